// Package describe puts a match into words and figures: its status bar, its aims and its result.
// It changes nothing, and knows nothing of screens or keys.
package describe

import (
	"math"
	"slices"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// Status returns the bar above a board. Best is the first player's mark to beat, or zero.
func Status(spec match.Spec, board *view.Board, best match.Mark) *view.Status {
	scene, objective := board.Scene, spec.Objective()
	status := &view.Status{Details: details(spec), Scores: scoresOf(spec, scene, 1)}
	status.Best, status.NewBest = toBeat(spec, scene, best)
	if objective.Kind == match.FirstToFoods {
		addRace(status, scene, objective.Target)
	} else {
		addLength(status, spec, board)
	}
	if objective.Timed() && !spec.IsParty() {
		if status.Clock = locale.Clock(match.Elapsed(scene)); objective.Measure(scene, 0).Reached {
			status.Clock = locale.Stopwatch(match.Elapsed(scene))
		}
	}
	if board.Phase != view.Over {
		addPowers(status, scene)
	}
	if scene.Rules.Players > 1 {
		addRounds(status, spec, scene)
	}
	return status
}

// toBeat names a friend's challenge, or else the player's own best.
func toBeat(spec match.Spec, scene *game.Scene, best match.Mark) (words string, beaten bool) {
	switch own := (match.Challenge{Judge: spec.Objective(), Target: best}); {
	case spec.Challenge.Beaten(scene):
		return locale.T("Challenge beaten!"), true
	case spec.Challenge.Given():
		return challengeTarget(spec), false
	case own.Beaten(scene):
		return locale.T("New best!"), true
	case own.Given():
		return locale.T("Best {best}", locale.Text("best", own.Words())), false
	}
	return "", false
}

func details(spec match.Spec) []string {
	var rounds, rival string
	if spec.Rounds > 1 {
		rounds = locale.N("First to {count} round", "First to {count} rounds", spec.Rounds)
	}
	if spec.Objective().Kind == match.FirstToFoods && spec.Rules.Mode.HasRival() { // beating it is the point
		rival = locale.Title(terms.Rivals[spec.Rival].Full)
	}
	all := []string{spec.Title(), rounds, rival, text.Title(terms.Mix(spec.Rules.Twists)), text.Title(terms.Pace(spec.Rules))}
	return slices.DeleteFunc(all, func(detail string) bool { return detail == "" })
}

// scoresOf gives each snake's figure, counted so far of the way up.
func scoresOf(spec match.Spec, scene *game.Scene, counted float64) (all []view.Score) {
	for i, seat := range spec.ShownSeats() {
		score, amount := view.Score{Name: seat.Name, Look: seat.Look}, spec.Objective().Counted(scene.Snakes[i])
		if counted < 1 {
			amount = math.Floor(amount * counted)
		}
		if hasFigures(spec) {
			score.Points = locale.Number(amount)
		}
		score.Hearts.Won, score.Hearts.Of = scene.Hearts(scene.Snakes[i])
		all = append(all, score)
	}
	return all
}

func addRace(status *view.Status, scene *game.Scene, foods int) {
	status.Length, status.HasGoal = locale.N("First to {count} food", "First to {count} foods", foods), true
	for _, player := range scene.Players() {
		status.Progress = max(status.Progress, float64(player.Eaten)/float64(foods))
	}
}

// addLength gives the goal too, where a player might reach it. One who has shrunk away has length 0,
// and what shears have cut off still counts.
func addLength(status *view.Status, spec match.Spec, board *view.Board) {
	scene, measured := board.Scene, board.People()
	if scene.Rules.Players == 2 { // the longer wins head on, even against a bot
		measured = scene.Players()
	}
	var lengths []string
	for _, player := range measured {
		lengths = append(lengths, locale.Number(max(player.Size+player.Shorn, 0)))
		status.Progress = max(status.Progress, min(1, float64(player.Size+player.Shorn)/float64(scene.Goal)))
	}
	all := locale.Text("lengths", locale.All(lengths...))
	switch status.HasGoal = lengths != nil && (scene.Rules.MaxSize > 0 || spec.Label == "fill"); {
	case lengths == nil: // nobody plays at this screen
	case status.HasGoal:
		status.Length = locale.T("Length {lengths} of {goal}", all, locale.Int("goal", scene.Goal))
	case !spec.IsParty() || len(board.People()) == 1: // or it is a row of numbers that nobody can match to a snake
		status.Length = locale.T("Length {lengths}", all)
	}
}

func addPowers(status *view.Status, scene *game.Scene) {
	rate := scene.Rules.TickRate()
	for i, player := range scene.Players() {
		for _, power := range game.Powers() {
			if left := scene.TicksLeft(player, power); left > 0 {
				status.Powers = append(status.Powers, view.Power{
					Picture: view.PowerPicture(power), Name: locale.Title(terms.Powers[power].Name), Snake: i,
					Seconds: (left + rate - 1) / rate, Left: float64(left) / float64(power.Ticks()),
				})
			}
		}
	}
}

// Scoreline says how a game stands, for a title bar: "Ann 3, Bo 1", or in a party "3 of 6 alive".
func Scoreline(spec match.Spec, scene *game.Scene) string {
	if !hasFigures(spec) {
		return locale.List(alive(scene), roundWinners(spec))
	}
	return dated(spec, figures(spec, scene))
}

// figures gives every snake's name and figure.
func figures(spec match.Spec, scene *game.Scene) (list string) {
	for i, seat := range spec.ShownSeats() {
		list = locale.List(list, figure(seat.Name, spec.Objective().Counted(scene.Snakes[i])))
	}
	return list
}

func figure[Kind int | float64](name string, number Kind) string {
	return locale.T("{name} {figure}", locale.Text("name", name), locale.Text("figure", locale.Number(number)))
}
