package play

import (
	"cmp"

	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// card returns the page of a round that is not running.
func (r *round) card() menu.Page {
	switch {
	case r.stage.Phase != view.Ready:
		return r.pauseCard()
	case r.showsMore:
		return r.moreCard()
	}
	return r.prompt()
}

// prompt says how to start, and leaves the whole board in view.
func (r *round) prompt() menu.Page {
	p := strip(r.readyTitle(), menu.Button("More", view.Settings, input.Pause, r.toggleMore), menu.Button("Home", view.Home, input.Back, r.goHome))
	p.Lines, p.Keys = describe.Aims(r.game.Spec, &r.stage.World.Scene), r.keyHelp()
	p.Lines = append(p.Lines, locale.Sentence(terms.Pace(r.game.Rules)))
	return p
}

func (r *round) toggleMore() { r.showsMore, r.menu = !r.showsMore, menu.New(r.devices, menu.NoFocus) }

// change sets the round up afresh, under the same page.
func (r *round) change(spec match.Spec) {
	r.series.again(spec)
	if next, ok := r.series.Stack.Top().(*round); ok {
		next.showsMore, next.menu = r.showsMore, r.menu
	}
}

// moreCard has all that the prompt may have no room for.
func (r *round) moreCard() menu.Page {
	p, spec := menu.Card(r.readyTitle()), r.game.Spec
	p.Lines, p.Keys = describe.Aims(spec, &r.stage.World.Scene), r.keyHelp()
	if r.byKeys() {
		p.Keys = append(p.Keys, view.KeyHelp{Keys: []string{r.devices.KeyFor(input.Input{Action: input.Pause})}, Label: locale.T("pause")})
	}
	buttons := append(r.series.modeAndSpeed(spec, r.change), r.series.levelsButton(spec, r.goHome)...)
	if spec.UnderWay() {
		buttons = append(buttons, menu.Button("End the match", "", input.Nothing, func() {
			r.keeper.discard(r.game)
			r.series.Stack.Home()
		}))
	}
	p.Add(append(buttons, menu.Button("Back", view.Back, input.Back, r.toggleMore))...)
	return p
}

func (r *round) readyTitle() string {
	switch {
	case r.waitsForPartner():
		return locale.T("Waiting for {name}", locale.Text("name", r.game.ShownSeats()[r.undecided()].Name))
	case r.devices.Last == input.Touch:
		return locale.T("Swipe to start")
	case r.devices.Last == input.Mouse:
		return locale.T("Press a direction or drag to start")
	}
	return locale.T("Press a direction to start")
}

// keyHelp says what each person steers with.
func (r *round) keyHelp() (help []view.KeyHelp) {
	devices, people := r.devices, r.game.People()
	if people == 1 && r.byKeys() {
		return []view.KeyHelp{{Keys: devices.SteeringKeys(0), Label: locale.T("or")}, {Keys: devices.SteeringKeys(1), Label: locale.T("steer")}}
	} else if people == 1 {
		return nil
	}
	for person, seat := range r.game.ShownSeats()[:people] {
		c := r.seating.Of(person, devices.Last == input.Gamepad)
		if person < len(r.seating) {
			c = r.seating[person]
		}
		keys := []string{text.Title(devices.Name(c))}
		if !c.Gamepad && !devices.Swipes(c) {
			keys = devices.SteeringKeys(c.Number)
		}
		help = append(help, view.KeyHelp{Keys: keys, Label: seat.Name})
	}
	return help
}

func (r *round) byKeys() bool {
	return r.devices.Last != input.Gamepad && r.devices.Last != input.Touch
}

func (r *round) pauseCard() menu.Page {
	p := menu.Card(locale.T("Paused"))
	if p.Lines, p.Problem = describe.StandIns(r.game.Spec), cmp.Or(r.problem, r.checkpoints.problem); !r.stage.Skippable() {
		p.Lines = append(p.Lines, locale.T("Steer to go on."))
	}
	switch {
	case !r.game.Played():
		p.Footnote = locale.T("This game stays saved, unless you restart.")
	case r.game.Rounds > 1:
		p.Footnote = locale.T("Home saves the match, and Quit ends it. Restart keeps the tally.")
	default:
		p.Footnote = locale.T("Home saves this game. Restart and Quit end it.")
	}
	p.Add(menu.Button("Resume", view.Play, input.Pause, r.resume), menu.Button("Restart", view.Again, input.Again, func() {
		r.keeper.finish(r.game, nil)
		r.series.again(r.game.Next())
	}))
	p.Add(skipButton(r.stage)...)

	quit, canEnd := r.series.Exits.Quit, r.series.Stack.Host.Browser == nil
	waysOut := []menu.Control{menu.Button("Home", view.Home, input.Home, r.goHome)}
	if canEnd {
		waysOut = append(waysOut, menu.Button("Save and quit", "", input.Save, func() { r.save(quit) }))
	}
	if canEnd || r.game.Played() { // or it would do just what Home does
		waysOut = append(waysOut, menu.Button("Quit", "", input.Quit, quit))
	}
	p.Add(waysOut...)
	return p
}
