package game

import (
	"slices"

	"snakegame/entities"
)

// PeacockPeriod is the number of ticks between the peacock's steps.
const PeacockPeriod = TicksPerSecond

func peacockSide(width, height int) int { return max(2, min(width, height)/5) }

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
	case w.peacockDozes():
		w.Peacock.Next = entities.Point{}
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
	for _, step := range entities.Compass() {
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
