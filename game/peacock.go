package game

import (
	"fmt"
	"math"
	"slices"

	"snakegame/entities"
)

// PeacockPeriod is the number of ticks between the peacock's steps.
const PeacockPeriod = TicksPerSecond

var eightWays = [...]entities.Point{
	{X: 0, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 0}, {X: 1, Y: 1},
	{X: 0, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: 0}, {X: -1, Y: -1},
}

func peacockSide(width, height int) int { return max(2, min(width, height)/5) }

// placePeacock starts the peacock on one of the places farthest from the players.
func (w *World) placePeacock() error {
	corners := w.peacockStarts()
	if len(corners) == 0 {
		return w.Rules.noRoomForPeacock()
	}
	w.Peacock = &entities.Peacock{
		Corner: corners[w.peacockChance.IntN(len(corners))],
		Side:   peacockSide(w.Board.Width, w.Board.Height),
	}
	return nil
}

// peacockStarts returns the corners at which the peacock is whole on the board and well clear of the players.
func (s *Scene) peacockStarts() []entities.Point {
	board := s.Board
	side := peacockSide(board.Width, board.Height)
	clearance := func(corner entities.Point) int {
		last, nearest := corner.Add(entities.Point{X: side - 1, Y: side - 1}), math.MaxInt
		if !board.Contains(last) {
			return 0
		}
		for _, player := range s.Players() {
			head := player.Head()
			facing := entities.Point{X: min(max(head.X, corner.X), last.X), Y: min(max(head.Y, corner.Y), last.Y)}
			columns, rows := board.Gap(head, facing)
			// Across a wrapped edge, the far side of the square may be the nearer.
			toCornerX, toCornerY := board.Gap(head, corner)
			toLastX, toLastY := board.Gap(head, last)
			nearest = min(nearest, max(min(columns, toCornerX, toLastX), min(rows, toCornerY, toLastY)))
		}
		return nearest
	}
	farthest := 0
	for i := range board.Cells() {
		farthest = max(farthest, clearance(board.Point(i)))
	}
	var corners []entities.Point
	for i := range board.Cells() {
		if clearance(board.Point(i)) >= max(safeRange, farthest*2/3) {
			corners = append(corners, board.Point(i))
		}
	}
	return corners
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
		if len(trial.peacockStarts()) > 0 {
			return fmt.Errorf("the %dx%d board is too small to start the peacock clear of the players: it needs %dx%d, or choose mode basic or computer",
				r.Width, r.Height, needed.Width, needed.Height)
		}
	}
}

// peacockDue reports whether the peacock steps in the tick being decided.
func (w *World) peacockDue() bool { return w.Peacock != nil && (w.Tick+1)%PeacockPeriod == 0 }

// wishPeacockSteps notes the steps that the peacock would like to show next, best first.
func (w *World) wishPeacockSteps(peacock entities.Peacock) {
	if w.Rules.FairPeacock {
		w.peacockWishes = w.stalkingSteps(peacock)
	} else {
		w.peacockWishes = []entities.Point{w.wildStep(peacock)}
	}
}

// showPeacockStep comes last in a tick, so that fairness is judged by what the players then see.
func (w *World) showPeacockStep() {
	switch {
	case !w.onPeacockBeat():
	case w.Rules.FairPeacock:
		w.Peacock.Next = w.firstFairStep(w.peacockWishes)
	default:
		w.Peacock.Next = w.peacockWishes[0]
	}
}

// wildStep keeps the peacock's way half the time, so that it roams the board rather than dithers.
func (w *World) wildStep(peacock entities.Peacock) entities.Point {
	steps := w.stepsOnBoard(peacock)
	if w.peacockChance.IntN(2) == 0 && slices.Contains(steps, peacock.Next) {
		return peacock.Next
	}
	return steps[w.peacockChance.IntN(len(steps))]
}

func (w *World) stepsOnBoard(peacock entities.Peacock) []entities.Point {
	farCorner := peacock.Corner.Add(entities.Point{X: peacock.Side - 1, Y: peacock.Side - 1})
	var steps []entities.Point
	for _, step := range eightWays {
		if w.Board.Wrap || w.Board.Contains(peacock.Corner.Add(step)) && w.Board.Contains(farCorner.Add(step)) {
			steps = append(steps, step)
		}
	}
	return steps
}

func (w *World) onPeacockBeat() bool { return w.Peacock != nil && w.Tick%PeacockPeriod == 0 }

func (w *World) walkPeacock() {
	if !w.onPeacockBeat() || w.Peacock.Next == (entities.Point{}) {
		return
	}
	*w.Peacock = w.Peacock.Stepped(w.Board)
	w.emit(Event{Kind: PeacockStepped, At: w.Peacock.Corner})
}

func (w *World) underPeacock(p entities.Point) bool {
	return w.Peacock != nil && w.Peacock.Covers(w.Board, p)
}

// touchPeacock kills the players that the peacock touches. Unless it has just stepped,
// only a head can have come to touch it.
func (w *World) touchPeacock() {
	for i, player := range w.Players() {
		segments := 1
		if w.onPeacockBeat() {
			segments = player.Len()
		}
		for segment := 0; segment < segments && player.Outcome == Playing; segment++ {
			if p := player.At(segment); w.underPeacock(p) && !w.Hole(player, segment) && !w.parryPeacock(i, p) {
				w.kill(i, HitPeacock, p)
			}
		}
	}
}
