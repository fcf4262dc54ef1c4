package play

import (
	"fmt"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/text"
)

// RivalName is what the computer's snake is called.
const RivalName = "Computer"

// Caption returns a title for the window or terminal, with the scores.
func (f *Frame) Caption() string {
	return "SnakeGame - " + Scores(f.Scene, f.Names) + [...]string{Paused: " - paused", Over: " - game over"}[f.Phase]
}

// Speed says how fast the first player goes.
func (f *Frame) Speed() string {
	switch rules := f.Scene.Rules; {
	case rules.Pace == game.PerKey:
		return "a move a key"
	case rules.Pace == game.Fixed && rules.Wait == 0:
		return "flat out"
	case rules.Pace == game.Fixed:
		return fmt.Sprintf("%d ms a move", rules.Wait)
	}
	return fmt.Sprintf("%s %.1f/s", f.Scene.Rules.Speed, f.Scene.CellsPerSecond(0))
}

// Sizes lists the players' sizes. One who has shrunk away has size 0.
func (f *Frame) Sizes() string {
	var sizes []string
	for _, player := range f.Scene.Players() {
		sizes = append(sizes, strconv.Itoa(max(player.Size, 0)))
	}
	return strings.Join(sizes, ",")
}

// Scores lists every snake's name and score.
func Scores(scene *game.Scene, names []string) string {
	var parts []string
	for i, snake := range scene.Snakes {
		parts = append(parts, names[i]+" "+text.Score(snake.Score))
	}
	return strings.Join(parts, ", ")
}

// Verdict says in a few words how a game ended.
func Verdict(scene *game.Scene, names []string) string {
	winner, won := scene.Winner()
	switch {
	case !scene.Over():
		return "Game stopped"
	case scene.Rules.Players == 2 && won:
		return names[winner] + " wins!"
	case scene.Rules.Players == 2:
		return "A draw"
	}
	return verdicts[scene.Snakes[0].Outcome]
}

var verdicts = map[game.Outcome]string{
	game.Won:        "You win!",
	game.HitWall:    "You hit a wall",
	game.HitSelf:    "You bit yourself",
	game.HitPeacock: "The peacock got you",
	game.HitSnake:   "You ran into the other snake",
}
