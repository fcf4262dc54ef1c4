// Package viewtest helps the front ends' tests to make views with no screens behind them.
package viewtest

import "snakegame/internal/view"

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
