package app

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// bindable is an action whose key can be chosen on screen.
type bindable struct {
	name, label string
	windowOnly  bool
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

func actionLabel(name string) string {
	if i := slices.IndexFunc(bindables, func(b bindable) bool { return b.name == name }); i >= 0 {
		return bindables[i].label
	}
	return text.Title(strings.ReplaceAll(name, "-", " "))
}

func (a *App) openBindings() {
	footnote := "Menus always take the arrows, Enter and Esc."
	a.open(a.newSheet(func() page {
		p, keys := sheetPage("Keys"), a.Preferences.Keys
		for _, b := range bindables {
			if a.Windowed || !b.windowOnly {
				labels := keys.Labels(keys[slices.Index(keys.Names(), b.name)].Input)
				item := view.Item{Kind: view.Record, Label: b.label, Value: cmp.Or(strings.Join(labels, ", "), "No key")}
				p.add(control{Item: item, press: func() { a.openCapture(b, func(news string) { footnote = news }) }})
			}
		}
		p.Footnote = footnote
		p.add(a.backButton(), a.button("Reset keys", view.Again, input.Nothing, func() {
			a.Preferences.Keys, footnote = a.Configured.Keys, "The keys are as they were at first."
			a.remember(func(r *store.Remembered) { r.Keys = nil })
		}))
		return p
	}))
}

// capture is the screen that waits for the new key of an action.
type capture struct {
	*sheet
	bindable
	tell func(news string) // says what became of the keys
}

func (a *App) openCapture(b bindable, tell func(string)) {
	a.open(&capture{a.newSheet(func() page {
		p := sheetPage(b.label)
		p.Lines = []string{"Press the key that you want for it."}
		p.add(a.button("Cancel", view.Back, input.Back, a.back))
		return p
	}), b, tell})
}

func (*capture) takesKeys() {}

func (c *capture) handle(in input.Input) {
	switch {
	case in.Key == "" || in.Key == "escape":
		c.sheet.handle(in)
	case in.Repeat:
	case in.Key == "enter":
		c.problem = "Enter is kept for pressing buttons. Try another key."
	default:
		if err := c.bind(in); err != nil {
			c.problem = "That key cannot be used. Try another."
		}
	}
}

// bind gives the action its new key. Another action that loses its last key by that gets the old ones in exchange.
func (c *capture) bind(in input.Input) error {
	before, keys := c.Preferences.Keys, c.Preferences.Keys.Clone()
	old := before[slices.Index(before.Names(), c.name)]
	if err := keys.Bind(c.name, []string{in.KeyToBind(old.Input.Action)}); err != nil {
		return err
	}
	changed, news := map[string][]string{}, c.label+" is now "+keys.Label(old.Input)+"."
	for i, binding := range keys {
		if len(binding.Keys) == 0 && len(before[i].Keys) > 0 {
			binding.Keys, news = old.Keys, news+" "+actionLabel(binding.Name)+" takes "+strings.Join(before.Labels(old.Input), ", ")+" in exchange."
		} else if binding.Name != c.name && len(binding.Keys) < len(before[i].Keys) {
			news += " " + actionLabel(binding.Name) + " keeps " + strings.Join(keys.Labels(binding.Input), ", ") + "."
		}
		if !slices.Equal(binding.Keys, before[i].Keys) {
			changed[binding.Name] = binding.Keys
		}
	}
	c.setPreference(func(r *store.Remembered) {
		if r.Keys == nil {
			r.Keys = map[string][]string{}
		}
		maps.Copy(r.Keys, changed)
	})
	c.tell(news)
	c.back()
	return nil
}
