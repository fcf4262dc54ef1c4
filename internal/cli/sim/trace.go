package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"io"

	"snakegame/entities"
	"snakegame/game"
)

type cell [2]int

func cellOf(p entities.Point) cell { return cell{p.X, p.Y} }

type traceHeader struct {
	Board       [2]int `json:"board"`
	Walls       string `json:"walls"`
	PeacockSize int    `json:"peacock_size"`
	Blocks      []cell `json:"blocks"`
}

type traceTick struct {
	Tick    int          `json:"tick"`
	Snakes  []traceSnake `json:"snakes"`
	Food    []cell       `json:"food"`
	Peacock *cell        `json:"peacock"`

	NewBlocks []cell        `json:"new_blocks,omitempty"`
	PowerUp   *tracePowerUp `json:"power_up,omitempty"`
}

type tracePowerUp struct {
	Power string `json:"power"`
	At    cell   `json:"at"`
}

type traceSnake struct {
	Head   cell    `json:"head"`
	Cells  int     `json:"cells"`
	Size   int     `json:"size"`
	Score  float64 `json:"score"`
	Alive  bool    `json:"alive"`
	Hearts *int    `json:"hearts,omitempty"`
	Body   []cell  `json:"body,omitempty"`
}

// trace plays one game and prints a header, tick 0, each tick on which
// something moved, and the result. A fatal move counts, though it is not made.
func (o Options) trace(ctx context.Context, out io.Writer) error {
	lines := json.NewEncoder(out)
	var last motion
	var board *entities.Board
	result, err := o.play(ctx, o.Seed, func(scene *game.Scene) error {
		now := motionOf(scene)
		if scene.Tick == 0 {
			board = scene.Board
			if err := lines.Encode(headerOf(scene)); err != nil {
				return err
			}
		} else if now == last && !scene.Over() {
			return nil
		}
		tick := o.tickOf(scene)
		if scene.Board != board {
			tick.NewBlocks = blocksOf(scene.Board, board)
		}
		last, board = now, scene.Board
		return lines.Encode(tick)
	})
	if !reportable(err) {
		return err
	}
	return cmp.Or(lines.Encode(result), err)
}

// motion differs between two ticks if anything moved.
type motion struct {
	moves   int
	hearts  int
	peacock entities.Point
	powerUp *game.PowerUp
}

func motionOf(scene *game.Scene) motion {
	m := motion{powerUp: scene.PowerUp}
	for _, snake := range scene.Snakes {
		hearts, _ := scene.Hearts(snake)
		m.moves, m.hearts = m.moves+snake.Moves, m.hearts+hearts
	}
	if scene.Peacock != nil {
		m.peacock = scene.Peacock.Corner
	}
	return m
}

func headerOf(scene *game.Scene) traceHeader {
	board := scene.Board
	header := traceHeader{Board: [2]int{board.Width, board.Height}, Walls: "solid", Blocks: blocksOf(board, entities.NewBoard(board.Width, board.Height, board.Wrap))}
	if board.Wrap {
		header.Walls = "wrap"
	}
	if scene.Peacock != nil {
		header.PeacockSize = scene.Peacock.Side
	}
	return header
}

// blocksOf returns the walls of a board that an earlier one did not have.
func blocksOf(board, earlier *entities.Board) []cell {
	blocks := []cell{}
	for i := range board.Cells() {
		if p := board.Point(i); board.Blocked(p) && !earlier.Blocked(p) {
			blocks = append(blocks, cellOf(p))
		}
	}
	return blocks
}

func (o Options) tickOf(scene *game.Scene) traceTick {
	tick := traceTick{Tick: scene.Tick, Food: []cell{}}
	for _, snake := range scene.Snakes {
		traced := traceSnake{Head: cellOf(snake.Head()), Cells: snake.Len(), Size: snake.Size, Score: snake.Score, Alive: !snake.Outcome.Fatal()}
		if left, of := scene.Hearts(snake); of > 0 {
			traced.Hearts = &left
		}
		for segment := 0; o.Bodies && segment < snake.Len(); segment++ {
			traced.Body = append(traced.Body, cellOf(snake.At(segment)))
		}
		tick.Snakes = append(tick.Snakes, traced)
	}
	for food := range scene.Foods() {
		tick.Food = append(tick.Food, cellOf(food.At))
	}
	if scene.Peacock != nil {
		tick.Peacock = new(cellOf(scene.Peacock.Corner))
	}
	if scene.PowerUp != nil {
		tick.PowerUp = &tracePowerUp{scene.PowerUp.Power.String(), cellOf(scene.PowerUp.At)}
	}
	return tick
}
