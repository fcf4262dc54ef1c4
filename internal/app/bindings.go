package app

import (
	"cmp"
	"maps"
	"slices"

	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// bindable is an action whose key can be chosen on screen.
type bindable struct {
	name       string
	label      locale.Message
	windowOnly bool
}

var bindables = []bindable{
	{"up", "Steer up", false}, {"down", "Steer down", false}, {"left", "Steer left", false}, {"right", "Steer right", false},
	{"up2", "Second player up", false}, {"down2", "Second player down", false},
	{"left2", "Second player left", false}, {"right2", "Second player right", false},
	{"up3", "Third player up", false}, {"down3", "Third player down", false},
	{"left3", "Third player left", false}, {"right3", "Third player right", false},
	{"up4", "Fourth player up", false}, {"down4", "Fourth player down", false},
	{"left4", "Fourth player left", false}, {"right4", "Fourth player right", false},
	{"pause", "Pause", false}, {"again", "Play again", false}, {"watch", "Watch replay", false}, {"next-level", "Next level", false},
	{"mode", "Change mode", false}, {"speed", "Change speed", false}, {"save", "Save and quit", false},
	{"home", "Home", false}, {"quit", "Quit", false},
	{"faster", "Watch faster", false}, {"slower", "Watch slower", false}, {"path", "Show the pilot's path", false},
	{"mute", "Sound on and off", true}, {"fullscreen", "Full screen", true}, {"pad", "On-screen joystick", true},
}

// menuActions keep their keys in menus whatever they are bound to, so they are not offered.
var menuActions = []bindable{{"confirm", "Confirm", false}, {"back", "Back", false}, {"next-button", "Next button", false}}

func actionLabel(name string) locale.Value {
	all := slices.Concat(bindables, menuActions)
	return locale.Text("action", locale.T(all[slices.IndexFunc(all, func(b bindable) bool { return b.name == name })].label))
}

func openBindings(player *profile.Profile, stack *screen.Stack) {
	footnote := locale.T("Menus always take the arrows, Enter and Esc.")
	stack.OpenList(func() menu.Page {
		p, keys := menu.List(locale.T("Keys")), stack.Devices.Printed()
		for _, b := range bindables {
			if stack.Host.Windowed || !b.windowOnly {
				labels := keys.Labels(keys[slices.Index(keys.Names(), b.name)].Input)
				item := view.Item{Kind: view.Record, Label: locale.T(b.label), Value: cmp.Or(locale.List(labels...), locale.T("No key"))}
				p.Add(menu.Control{Item: item, Press: func() { openCapture(player, stack, b, &footnote) }})
			}
		}
		p.Footnote = footnote
		p.Add(stack.BackButton(), menu.Button("Reset keys", view.Again, input.Nothing, func() {
			player.Preferences.Keys, footnote = player.Configured.Keys, locale.T("The keys are as they were at first.")
			player.Remember(func(r *store.Remembered) { r.Keys = nil })
		}))
		return p
	})
}

// capture is the screen that waits for the new key of an action.
type capture struct {
	*screen.List
	profile *profile.Profile
	devices *menu.Devices
	action  string
	done    func(news string) // is told what became of the keys
}

func openCapture(player *profile.Profile, stack *screen.Stack, b bindable, news *string) {
	stack.Open(&capture{stack.NewList(func() menu.Page {
		p := menu.List(locale.T(b.label))
		p.Lines, p.AwaitsKey = []string{locale.T("Press the key that you want for it.")}, true
		p.Add(menu.Button("Cancel", view.Back, input.Back, stack.Back))
		return p
	}), player, stack.Devices, b.name, func(told string) { *news = told; stack.Back() }})
}

func (*capture) Keys() screen.KeyUse { return screen.KeyUse{Menu: true, Typing: true} }

func (c *capture) Handle(in input.Input) {
	switch {
	case in.Key == "" || in.Key == "escape":
		c.List.Handle(in)
	case in.Repeat:
	case in.Key == "enter":
		c.Problem = locale.T("Enter is kept for pressing buttons. Try another key.")
	default:
		if err := c.bind(in); err != nil {
			c.Problem = locale.T("That key cannot be used. Try another.")
		}
	}
}

// bind gives the action its new key. Another action that loses its last key by that gets the old ones in exchange,
// unless they steered and it does not: a hand that went to an arrow by habit could then quit.
func (c *capture) bind(in input.Input) error {
	before, keys := c.profile.Preferences.Keys, c.profile.Preferences.Keys.Clone()
	old := before[slices.Index(before.Names(), c.action)]
	if err := keys.Bind(c.action, []string{in.KeyToBind(old.Input.Action)}); err != nil {
		return err
	}
	printed := c.devices.Layout.Relabel(keys)
	changed, news := map[string][]string{}, locale.T("{action} is now {key}.", actionLabel(c.action), locale.Text("key", printed.Label(old.Input)))
	for i, binding := range keys {
		switch lostAll := len(binding.Keys) == 0 && len(before[i].Keys) > 0; {
		case lostAll && (len(old.Keys) == 0 || old.Input.Action == input.Steer && binding.Input.Action != input.Steer):
			news = locale.Sentences(news, locale.T("{action} has no key now.", actionLabel(binding.Name)))
		case lostAll:
			binding.Keys = old.Keys
			news = locale.Sentences(news, locale.T("{action} takes {keys} in exchange.", actionLabel(binding.Name), locale.Text("keys", locale.List(c.devices.Printed().Labels(old.Input)...))))
		case binding.Name != c.action && len(binding.Keys) < len(before[i].Keys):
			news = locale.Sentences(news, locale.T("{action} keeps {keys}.", actionLabel(binding.Name), locale.Text("keys", locale.List(printed.Labels(binding.Input)...))))
		}
		if !slices.Equal(binding.Keys, before[i].Keys) {
			changed[binding.Name] = binding.Keys
		}
	}
	c.profile.SetPreference(func(r *store.Remembered) {
		if r.Keys == nil {
			r.Keys = map[string][]string{}
		}
		maps.Copy(r.Keys, changed)
	})
	c.done(news)
	return nil
}
