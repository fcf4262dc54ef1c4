package pathfind_test

import (
	"fmt"

	"snakegame/entities"
	"snakegame/pathfind"
)

func ExampleFinder_Path() {
	finder := pathfind.New(entities.NewBoard(8, 4, true))
	fmt.Println(finder.Path(pathfind.Walk{From: entities.Point{X: 1, Y: 2}}, entities.Point{X: 6, Y: 2}))
	// Output: [{0 2} {7 2} {6 2}] true
}

// A snake can head for a cell under its own body, if its tail will have left by then.
func ExampleWalk() {
	board := entities.NewBoard(4, 4, false)
	snake := entities.NewSnake(board, entities.Point{})
	for _, d := range []entities.Direction{entities.Right, entities.Right, entities.Down} {
		snake.Advance(snake.Head().Add(d.Offset()), d, 4)
	}
	walk := pathfind.Walk{
		From:    snake.Head(),
		Heading: snake.Heading(),
		Opens: func(p entities.Point) int {
			if segment, covered := snake.Segment(p); covered {
				return snake.Len() - segment
			}
			return 0
		},
	}
	fmt.Println(pathfind.New(board).Path(walk, entities.Point{X: 1, Y: 0}))
	// Output: [{1 1} {1 0}] true
}

func ExampleFinder_Flood() {
	finder := pathfind.New(entities.NewBoard(5, 1, false, entities.Point{X: 3}))
	fmt.Println(finder.Flood(pathfind.Walk{}))
	// Output: [{1 0} {2 0}]
}
