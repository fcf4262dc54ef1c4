package entities_test

import (
	"fmt"

	"snakegame/entities"
)

func ExampleBoard_Step() {
	edge := entities.Point{X: 29, Y: 5}
	fmt.Println(entities.NewBoard(30, 20, true).Step(edge, entities.Right))
	fmt.Println(entities.NewBoard(30, 20, false).Step(edge, entities.Right))
	// Output:
	// {0 5} true
	// {30 5} false
}

func ExampleDirection_Opposite() {
	fmt.Println(entities.Up.Opposite(), entities.Left.Opposite(), entities.None.Opposite())
	// Output: D R .
}

// A snake gains one cell a move until it has the size it is due.
func ExampleSnake_Advance() {
	const size = 3
	board := entities.NewBoard(30, 20, true)
	snake := entities.NewSnake(board, entities.Point{X: 5, Y: 5})
	for range 3 {
		next, _ := board.Step(snake.Head(), entities.Right)
		snake.Advance(next, entities.Right, size)
		fmt.Println(snake.Len(), "cells from", snake.Tail(), "to", snake.Head())
	}
	// Output:
	// 2 cells from {5 5} to {6 5}
	// 3 cells from {5 5} to {7 5}
	// 3 cells from {6 5} to {8 5}
}

// On a board that wraps, the peacock may stand across an edge.
func ExamplePeacock_Covers() {
	board := entities.NewBoard(30, 20, true)
	peacock := entities.Peacock{Corner: entities.Point{X: 28, Y: 0}, Side: 4}
	fmt.Println(peacock.Covers(board, entities.Point{X: 1, Y: 3}), peacock.Covers(board, entities.Point{X: 2, Y: 3}))
	// Output: true false
}
