package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

// showMatch puts a stage and its status bar in a view. Best is the first player's score to beat, or 0.
func showMatch(v *view.View, s *stage, spec match.Spec, best float64) {
	v.Board = s.board()
	v.Caption, v.Moving = roundCaption(spec, v.Board), s.phase == view.Running
	scene := v.Board.Scene
	v.Status = &view.Status{Details: slices.DeleteFunc([]string{spec.Title(), paceWords(scene.Rules)}, func(d string) bool { return d == "" })}
	for i, seat := range spec.Seats() {
		v.Status.Scores = append(v.Status.Scores, view.Score{Name: seat.Name, Points: text.Score(scene.Snakes[i].Score)})
	}
	if score := scene.Players()[0].Score; best > 0 && score > best {
		v.Status.Best, v.Status.NewBest = "New best!", true
	} else if best > 0 {
		v.Status.Best = "Best " + text.Score(best)
	}
	describeLength(v.Status, scene, spec.Label == "fill")
}

// describeLength gives the goal too, where a player might reach it. One who has shrunk away has length 0.
func describeLength(status *view.Status, scene *game.Scene, fillsTheBoard bool) {
	var lengths []string
	for _, player := range scene.Players() {
		lengths = append(lengths, strconv.Itoa(max(player.Size, 0)))
		status.Progress = max(status.Progress, min(1, float64(player.Size)/float64(scene.Goal)))
	}
	status.Length = "Length " + strings.Join(lengths, " and ")
	if status.HasGoal = scene.Rules.MaxSize > 0 || fillsTheBoard; status.HasGoal {
		status.Length += fmt.Sprint(" of ", scene.Goal)
	}
}

func paceWords(rules game.Rules) string {
	switch {
	case rules.Pace == game.PerKey:
		return "One move a key"
	case rules.Pace == game.Fixed && rules.Wait == 0:
		return "Flat out"
	case rules.Pace == game.Fixed:
		return fmt.Sprintf("A move every %g s", float64(rules.Wait)/1000)
	}
	return text.Title(string(rules.Speed)) + " speed"
}
