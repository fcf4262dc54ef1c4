package app

import (
	"cmp"
	"fmt"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// page returns the card of a round that is not running.
func (r *round) page() page {
	if r.phase == view.Ready {
		return r.readyCard()
	}
	return r.pauseCard()
}

func (r *round) readyCard() page {
	p := page{Page: view.Page{Title: "Press a direction to start", Lines: slices.Concat(r.challengeLines(r.game.Spec), aims(&r.world.Scene), starLines(r.game.Spec), standInLines(r.game.Spec))}}
	seats := r.game.Seats()
	switch {
	case r.waitsForPartner():
		p.Title = "Waiting for " + seats[r.undecided()].Name
	case r.device == input.Touch:
		p.Title = "Swipe to start"
	case r.device == input.Mouse:
		p.Title = "Press a direction or drag to start"
	}
	if r.game.People() > 1 {
		p.Keys = r.seatingHelp()
	} else if r.device != input.Gamepad && r.device != input.Touch {
		p.Keys = []view.KeyHelp{r.steeringHelp(0, "or"), r.steeringHelp(1, "steer"), r.keyHelp(input.Pause, "pause")}
	}
	buttons := append(r.modeAndSpeed(r.game.Spec, r.again), r.levelsButton(r.game.Spec, r.goHome)...)
	if r.game.UnderWay() {
		buttons = append(buttons, r.button("End the match", "", input.Nothing, r.abandon))
	}
	p.add(append(buttons, r.button("Home", view.Home, input.Back, r.goHome))...)
	return p
}

// seatingHelp says what each of several people steers with.
func (r *round) seatingHelp() (help []view.KeyHelp) {
	for person, seat := range r.game.Seats()[:r.game.People()] {
		c := r.seating.Of(person, r.device == input.Gamepad)
		if person < len(r.seating) {
			c = r.seating[person]
		}
		if c.Gamepad || r.swipes(c) {
			help = append(help, view.KeyHelp{Keys: []string{text.Title(r.controllerName(c))}, Label: seat.Name})
		} else {
			help = append(help, r.steeringHelp(c.Number, seat.Name))
		}
	}
	if !r.game.IsParty() && r.device != input.Gamepad && r.device != input.Touch {
		help = append(help, r.keyHelp(input.Pause, "pause"))
	}
	return help
}

func (r *round) abandon() {
	var err error
	r.later(func() { err = r.Store.Discard(r.game) }, func() {
		if err != nil {
			r.report.warn("the match is still saved: " + err.Error())
		}
	})
	r.Home()
}

// aims says what wins and what kills, where that is not plain.
func aims(scene *game.Scene) (lines []string) {
	switch rules := scene.Rules; {
	case rules.Race > 0:
		lines = append(lines, fmt.Sprintf("Be the first to eat %s.", text.Count(rules.Race, "food")))
	case rules.Grow < 0 || rules.Shed > 0 && rules.Sheds < 0:
		lines = append(lines, fmt.Sprintf("Grow to %d or shrink away to win.", scene.Goal))
	case rules.MaxSize > 0:
		lines = append(lines, fmt.Sprintf("Grow to %d to win.", scene.Goal))
	}
	if scene.Rules.Players > 2 && lines == nil {
		lines = append(lines, "Be the last snake alive.")
	}
	if scene.Rules.Starve > 0 {
		lines = append(lines, fmt.Sprintf("Eat at least once in %s, or starve.", text.Count(scene.Rules.Starve, "move")))
	}
	lines = append(lines, twistLines(scene.Rules.Twists)...)
	if scene.Peacock != nil {
		lines = append(lines, "Keep your whole body clear of the peacock.")
	}
	return lines
}

func (r *round) pauseCard() page {
	p := page{Page: view.Page{Title: "Paused", Lines: standInLines(r.game.Spec), Problem: cmp.Or(r.problem, r.checkpoints.problem), Footnote: "Home saves this game. Restart and Quit end it."}}
	if !r.game.Skippable(&r.world.Scene) {
		p.Lines = append(p.Lines, "Steer to go on.")
	}
	if !r.game.Played() {
		p.Footnote = "This game stays saved, unless you restart."
	} else if r.game.Rounds > 1 {
		p.Footnote = "Home saves the match, and Quit ends it. Restart keeps the tally."
	}
	p.add(
		r.button("Resume", view.Play, input.Pause, r.resume),
		r.button("Restart", view.Again, input.Again, func() {
			r.keep(r.game, nil)
			r.again(r.after(r.game.Spec))
		}),
	)
	p.add(r.skipButton(r.game.Spec, r.stage)...)
	waysOut := []control{r.button("Home", view.Home, input.Home, r.goHome)}
	if r.Browser == nil {
		waysOut = append(waysOut, r.button("Save and quit", "", input.Save, func() { r.save(r.quit) }))
	}
	if r.Browser == nil || r.game.Played() { // or it would do just what Home does
		waysOut = append(waysOut, r.button("Quit", "", input.Quit, r.quit))
	}
	p.add(waysOut...)
	return p
}

func (a *App) keyHelp(action input.Action, label string) view.KeyHelp {
	return view.KeyHelp{Keys: []string{a.keyFor(input.Input{Action: action})}, Label: label}
}

func (a *App) steeringHelp(player int, label string) view.KeyHelp {
	help := view.KeyHelp{Label: label}
	for _, d := range [...]entities.Direction{entities.Up, entities.Left, entities.Down, entities.Right} {
		help.Keys = append(help.Keys, a.Preferences.Keys.Label(input.Steering(player, d)))
	}
	return help
}
