package game

import (
	"fmt"
	"math"
	"slices"

	"snakegame/entities"
)

// placePeacock starts the peacock on one of the places farthest from the players, and reports whether it found room.
func (w *World) placePeacock(seating stream) bool {
	w.Peacock = &entities.Peacock{Side: peacockSide(w.Board.Width, w.Board.Height)}
	corners := w.peacockStarts()
	if len(corners) == 0 {
		return w.Rules.Players > 1 && w.seatRoundPeacock(seating)
	}
	w.Peacock.Corner = corners[w.peacockChance.IntN(len(corners))]
	return true
}

// peacockStarts returns the corners at which the peacock is whole on the board and well clear of the players.
func (s *Scene) peacockStarts() []entities.Point {
	board, side := s.Board, s.Peacock.Side
	clearances := make([]int, board.Cells())
	for i := range clearances {
		if corner := board.Point(i); board.Contains(corner.Add(entities.Point{X: side - 1, Y: side - 1})) {
			clearances[i] = math.MaxInt
			for _, player := range s.Players() {
				clearances[i] = min(clearances[i], s.rangeOfPeacock(corner, player.Head()))
			}
		}
	}
	var corners []entities.Point
	enough := max(safeRange, slices.Max(clearances)*2/3)
	for i, clearance := range clearances {
		if clearance >= enough {
			corners = append(corners, board.Point(i))
		}
	}
	return corners
}

// rangeOfPeacock returns how far p is from a peacock that stands whole on the board at a corner, a diagonal step counting as one.
func (s *Scene) rangeOfPeacock(corner, p entities.Point) int {
	last := corner.Add(entities.Point{X: s.Peacock.Side - 1, Y: s.Peacock.Side - 1})
	facing := entities.Point{X: min(max(p.X, corner.X), last.X), Y: min(max(p.Y, corner.Y), last.Y)}
	columns, rows := s.Board.Gap(p, facing)
	// Across a wrapped edge, the far side of the square may be the nearer.
	toCornerX, toCornerY := s.Board.Gap(p, corner)
	toLastX, toLastY := s.Board.Gap(p, last)
	return max(min(columns, toCornerX, toLastX), min(rows, toCornerY, toLastY))
}

// seatRoundPeacock gives the peacock the middle of the board, and seats the players afresh round it.
// It reports whether no two heads then touch.
func (w *World) seatRoundPeacock(seating stream) bool {
	w.Peacock.Corner = entities.Point{X: (w.Board.Width - w.Peacock.Side) / 2, Y: (w.Board.Height - w.Peacock.Side) / 2}
	clear := slices.DeleteFunc(slices.Clone(w.floor), func(p entities.Point) bool {
		return w.rangeOfPeacock(w.Peacock.Corner, p) < safeRange || w.inDeadEnd(p)
	})
	if len(clear) == 0 {
		return false
	}
	w.ringed = true
	w.seatCrowd(seating, clear)
	return !slices.ContainsFunc(w.Snakes, func(player *Contestant) bool { return w.distanceToOthers(player, player.Head()) < 2 })
}

// noRoomForPeacock lays out ever larger boards until it can name one with room.
func (r Rules) noRoomForPeacock() error {
	needed := r
	needed.Mode, needed.Level = Basic, nil
	for {
		needed.Width++
		needed.Height++
		trial, err := New(needed, 0)
		if err != nil {
			return err
		}
		if trial.placePeacock(stream{}) {
			return fmt.Errorf("the %dx%d board is too small to start the peacock clear of the players: it needs %dx%d, or choose mode basic or computer",
				r.Width, r.Height, needed.Width, needed.Height)
		}
	}
}
