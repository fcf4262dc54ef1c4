package classic

import (
	"fmt"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/ui/terminal"
	"snakegame/internal/ui/theme"
)

// origin is the board's first cell on the screen: under the status line, inside the walls.
var origin = entities.Point{X: 1, Y: 2}

// lastCorner returns the last column and row of the screen, where the walls meet.
func lastCorner(rules game.Rules) entities.Point {
	return origin.Add(entities.Point{X: rules.Width, Y: rules.Height})
}

var heads = [...]string{entities.None: "+", entities.Up: "^", entities.Right: ">", entities.Down: "v", entities.Left: "<"}

// skin is the original's screen, in the colours that the player chose.
type skin struct{ colors theme.Colors }

func (skin) Needs(scene *game.Scene) terminal.Size {
	last := lastCorner(scene.Rules)
	return terminal.Size{Columns: last.X + 1, Rows: last.Y + 1}
}

func (s skin) Paint(canvas *terminal.Canvas, frame *play.Frame) {
	scene, text := frame.Scene, terminal.Ink{Fore: terminal.White, Back: terminal.Black}
	put := func(at entities.Point, glyph string, ink terminal.Ink) {
		canvas.Text(origin.X+at.X, origin.Y+at.Y, glyph, ink)
	}
	canvas.Clear(text)
	canvas.Text(0, 0, statusLine(scene), text)

	wall := terminal.Ink{Fore: terminal.Cyan}.Painted(s.colors[theme.Wall])
	for y := -1; y <= scene.Board.Height; y++ {
		for x := -1; x <= scene.Board.Width; x++ {
			if at := (entities.Point{X: x, Y: y}); scene.Board.Blocked(at) {
				put(at, "#", wall)
			}
		}
	}
	if frame.Phase == play.Paused {
		put(entities.Point{Y: -1}, " paused ", text)
	}

	bug := terminal.Ink{Fore: terminal.White}.Painted(s.colors[theme.Food])
	if frame.Food != nil {
		put(frame.Food.At, "*", bug)
	}
	if frame.Scene.Bonus != nil {
		put(frame.Scene.Bonus.At, "$", bug)
	}
	snake, body := scene.Snakes[0], terminal.Ink{Fore: terminal.Green}.Painted(s.colors[theme.Body])
	for segment := 1; segment < snake.Len(); segment++ {
		put(snake.At(segment), "o", body)
	}
	put(snake.Head(), heads[snake.Heading()], terminal.Ink{Fore: terminal.Red}.Painted(s.colors[theme.Head]))
}

func statusLine(scene *game.Scene) string {
	snake := scene.Snakes[0]
	head, size := snake.Head(), snake.Size
	switch {
	case snake.Outcome.Fatal():
		head = snake.Struck
	case snake.Outcome == game.Won:
		size = scene.Goal
	}
	head, last := head.Add(origin), lastCorner(scene.Rules)
	return fmt.Sprintf("X:%d/%d Y:%d/%d S:%d/%d B:%d", head.X, last.X, head.Y, last.Y, size, scene.Goal, snake.Eaten)
}
