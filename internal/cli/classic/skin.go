package classic

import (
	"fmt"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// origin is the board's first cell on the screen: under the status line, inside the walls.
var origin = entities.Point{X: 1, Y: 2}

// lastCorner returns the last column and row of the screen, where the walls meet.
func lastCorner(rules game.Rules) entities.Point {
	return origin.Add(entities.Point{X: rules.Width, Y: rules.Height})
}

var heads = [...]string{entities.None: "+", entities.Up: "^", entities.Right: ">", entities.Down: "v", entities.Left: "<"}

// skin is the original's screen, in the colours that the player chose.
type skin struct{}

func (skin) Needs(v *view.View) cells.Size {
	last := lastCorner(v.Board.Scene.Rules)
	return cells.Size{Columns: last.X + 1, Rows: last.Y + 1}
}

func (skin) Paint(canvas *cells.Canvas, v *view.View) {
	scene, text := v.Board.Scene, cells.Ink{Fore: cells.White, Back: cells.Black}
	put := func(at entities.Point, glyph string, ink cells.Ink) {
		canvas.Text(origin.X+at.X, origin.Y+at.Y, glyph, ink)
	}
	canvas.Clear(text)
	canvas.Text(0, 0, statusLine(scene), text)

	wall := cells.Ink{Fore: cells.Cyan}.Painted(v.Preferences.Colors[theme.Wall])
	for y := -1; y <= scene.Board.Height; y++ {
		for x := -1; x <= scene.Board.Width; x++ {
			if at := (entities.Point{X: x, Y: y}); scene.Board.Blocked(at) {
				put(at, "#", wall)
			}
		}
	}
	if v.Board.Phase == view.Paused {
		put(entities.Point{Y: -1}, " paused ", text)
	}

	bug := cells.Ink{Fore: cells.White}.Painted(v.Preferences.Colors[theme.Food])
	for _, food := range v.Board.Foods {
		put(food.At, "*", bug)
	}
	if scene.Bonus() != nil {
		put(scene.Bonus().At, "$", bug)
	}
	snake, body := scene.Players()[0], cells.Ink{Fore: cells.Green}.Painted(v.Preferences.Colors[theme.Body])
	for segment := 1; segment < snake.Len(); segment++ {
		put(snake.At(segment), "o", body)
	}
	put(snake.Head(), heads[snake.Heading()], cells.Ink{Fore: cells.Red}.Painted(v.Preferences.Colors[theme.Head]))
}

func statusLine(scene *game.Scene) string {
	snake := scene.Players()[0]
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
