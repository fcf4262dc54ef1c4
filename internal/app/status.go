package app

import (
	"fmt"
	"slices"
	"strconv"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// showMatch puts a stage and its status bar in a view. Best is the first player's score to beat, or 0.
func showMatch(v *view.View, s *stage, spec match.Spec, best float64) {
	s.bots = spec.Computers()
	v.Board = s.board()
	v.Caption, v.Moving = roundCaption(spec, v.Board), s.phase == view.Running
	scene := v.Board.Scene
	v.Status = &view.Status{Details: slices.DeleteFunc([]string{spec.Title(), rivalWords(spec), twistWords(scene.Rules.Twists), paceWords(scene.Rules)}, func(d string) bool { return d == "" })}
	for i, seat := range spec.Seats() {
		v.Status.Scores = append(v.Status.Scores, view.Score{Name: seat.Name, Look: v.Board.Seat(i).Look, Points: text.Score(tally(scene, i))})
	}
	if scene.Rules.Race > 0 || spec.IsParty() || spec.Daily != "" || spec.StarTimes().Given() {
		best = 0 // none of these is judged by points
	}
	if score := scene.Players()[0].Score; best > 0 && score > best {
		v.Status.Best, v.Status.NewBest = "New best!", true
	} else if best > 0 {
		v.Status.Best = "Best " + text.Score(best)
	}
	measured := v.Board.People()
	if scene.Rules.Players == 2 { // the longer wins head on, even against a bot
		measured = scene.Players()
	}
	describeLength(v.Status, scene, measured, spec.Label == "fill")
	describeRace(v.Status, scene)
	if s.phase != view.Over {
		describePowers(v.Status, scene)
	}
	if scene.Rules.Players > 1 {
		describeParty(v, spec)
	}
	if spec.LevelID != "" && !spec.IsParty() || spec.Daily != "" {
		v.Status.Clock = playingTime(scene.Tick, scene.Rules)
	}
	if s.ghost != nil {
		v.Status.Lead, v.Status.Ahead = s.ghost.lead(scene)
	}
}

// tally returns what counts for a snake: its foods in a race, and otherwise its points.
func tally(scene *game.Scene, snake int) float64 {
	if scene.Rules.Race > 0 {
		return float64(scene.Snakes[snake].Eaten)
	}
	return scene.Snakes[snake].Score
}

// rivalWords names the rival's level in a race, where beating it is the point.
func rivalWords(spec match.Spec) string {
	if spec.Rules.Race == 0 || !spec.Rules.Mode.HasRival() {
		return ""
	}
	return text.Title(spec.Rival) + " rival"
}

func describeRace(status *view.Status, scene *game.Scene) {
	foods := scene.Rules.Race
	if foods == 0 {
		return
	}
	status.Length, status.HasGoal, status.Progress = "First to "+text.Count(foods, "food"), true, 0
	for _, player := range scene.Players() {
		status.Progress = max(status.Progress, float64(player.Eaten)/float64(foods))
	}
}

func describePowers(status *view.Status, scene *game.Scene) {
	rate := scene.Rules.TickRate()
	for i, player := range scene.Players() {
		for _, power := range powers {
			if left := scene.TicksLeft(player, power); left > 0 {
				status.Powers = append(status.Powers, view.Power{
					Picture: view.PowerPicture(power), Name: text.Title(power.String()), Snake: i,
					Seconds: (left + rate - 1) / rate, Left: float64(left) / float64(power.Ticks()),
				})
			}
		}
	}
}

// describeLength gives the goal too, where a player might reach it. One who has shrunk away has length 0,
// and what shears have cut off still counts.
func describeLength(status *view.Status, scene *game.Scene, people []*game.Contestant, fillsTheBoard bool) {
	var lengths []string
	for _, player := range people {
		lengths = append(lengths, strconv.Itoa(max(player.Size+player.Shorn, 0)))
		status.Progress = max(status.Progress, min(1, float64(player.Size+player.Shorn)/float64(scene.Goal)))
	}
	status.Length = "Length " + text.All(lengths)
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
