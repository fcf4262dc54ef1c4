// Package viewtest helps the front ends' tests to make views with no screens behind them.
package viewtest

import (
	"flag"
	"testing"

	"snakegame/internal/view"
)

// Seat gives a board's first players to people and the others to bots, and as many of them as there are tags a tag each.
func Seat(board *view.Board, people int, tags ...string) {
	plain := view.Board{Scene: board.Scene}
	board.Seats = nil
	for i := range board.Scene.Snakes {
		seat := plain.Seat(i)
		if seat.Local = seat.Local && i < people; i < len(tags) {
			seat.Tag = tags[i]
		}
		board.Seats = append(board.Seats, seat)
	}
}

// ShowFoods has a board show its scene's ordinary foods.
func ShowFoods(board *view.Board) {
	board.Foods = nil
	for food := range board.Scene.Foods() {
		if food != board.Scene.Bonus() {
			board.Foods = append(board.Foods, *food)
		}
	}
}

// Main runs a package's tests with a fixed seed for the properties, which -rapid.seed overrides.
func Main(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
