package app

import (
	"cmp"
	"fmt"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/input"
)

// page returns the card of a round that is not running.
func (r *round) page() page {
	if r.phase == view.Ready {
		return r.readyCard()
	}
	return r.pauseCard()
}

func (r *round) readyCard() page {
	p := page{Page: view.Page{Title: "Press a direction to start", Lines: slices.Concat(aims(&r.world.Scene), starLines(r.game.Spec))}}
	seats := r.game.Seats()
	switch {
	case r.waitsForPartner():
		p.Title = "Waiting for " + seats[r.undecided()].Name
	case r.device == input.Touch:
		p.Title = "Swipe to start"
	case r.device == input.Mouse:
		p.Title = "Press a direction or drag to start"
	}
	if r.device != input.Gamepad && r.device != input.Touch {
		first, second := "or", "steer"
		if r.world.Rules.Players > 1 {
			first, second = seats[0].Name, seats[1].Name
		}
		p.Keys = []view.KeyHelp{r.steeringHelp(0, first), r.steeringHelp(1, second), r.keyHelp(input.Pause, "pause")}
	}
	p.add(append(r.modeAndSpeed(r.game.Spec, r.again), r.homeButton())...)
	return p
}

// aims says what wins and what kills, where that is not plain.
func aims(scene *game.Scene) (lines []string) {
	switch rules := scene.Rules; {
	case rules.Race > 0:
		lines = append(lines, fmt.Sprintf("Be the first to eat %s.", plural(rules.Race, "food")))
	case rules.Grow < 0 || rules.Shed > 0 && rules.Sheds < 0:
		lines = append(lines, fmt.Sprintf("Grow to %d or shrink away to win.", scene.Goal))
	case rules.MaxSize > 0:
		lines = append(lines, fmt.Sprintf("Grow to %d to win.", scene.Goal))
	}
	lines = append(lines, twistLines(scene.Rules.Twists)...)
	if scene.Peacock != nil {
		lines = append(lines, "Keep your whole body clear of the peacock.")
	}
	return lines
}

func (r *round) pauseCard() page {
	p := page{Page: view.Page{Title: "Paused", Lines: []string{"Steer to go on."}, Problem: cmp.Or(r.problem, r.checkpoints.problem), Footnote: "Home saves this game. Restart and Quit end it."}}
	if !r.game.Played() {
		p.Footnote = "This game stays saved, unless you restart."
	}
	p.add(
		r.button("Resume", view.Play, input.Pause, r.resume),
		r.button("Restart", view.Again, input.Again, func() {
			r.keep(r.game, nil)
			r.again(r.game.Next())
		}),
	)
	p.add(
		r.button("Home", view.Home, input.Home, r.goHome),
		r.button("Save and quit", "", input.Save, func() { r.save(r.quit) }),
		r.button("Quit", "", input.Quit, r.quit),
	)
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
