package replay

import (
	"errors"
	"math/rand/v2"
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
)

// MaxBytes is twice the longest replay, which an editor may save as UTF-16.
const MaxBytes = 16 << 20

const (
	maxTicks = 10_000_000
	maxRuns  = 2_000_000
	idLength = 16
)

var errTooLong = errors.New("the game is too long to record: the limits are 10,000,000 ticks and 2,000,000 changes of course")

// Recording is a game as far as it has been played.
type Recording struct {
	match.Spec
	ID    string // random, and the same however often the game is saved and resumed
	Ticks int    // where it ended when it was last written or loaded

	inputs   []input // for each snake
	overflow bool
	ending   ending
	claimed  target // how the first player stood then, in a game against the clock
}

// input is all that one snake's pilot told the game.
type input struct{ turns, prompts tape }

// newID need not be secret, and crypto/rand would add much to the web page.
func newID() string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	id := make([]byte, idLength)
	for i := range id {
		id[i] = letters[rand.IntN(len(letters))]
	}
	return string(id)
}

// New begins to record a match.
func New(spec match.Spec) *Recording {
	return &Recording{Spec: spec, ID: newID(), inputs: make([]input, len(spec.Seats()))}
}

// Clone returns a copy that further recording leaves alone.
func (r *Recording) Clone() *Recording {
	clone := Recording{Spec: r.Spec, ID: r.ID, overflow: r.overflow}
	for _, in := range r.inputs {
		clone.inputs = append(clone.inputs, input{slices.Clone(in.turns), slices.Clone(in.prompts)})
	}
	return &clone
}

// Record takes the events of a step, and the world's tick after it. Once a game
// is past the limits it keeps nothing, and Write says so.
func (r *Recording) Record(tick int, events []game.Event) {
	if r.overflow = r.overflow || tick > maxTicks; r.overflow {
		return
	}
	for _, event := range events {
		in := &r.inputs[event.Snake]
		switch event.Kind {
		case game.Steered:
			in.turns.add(turnMarks[event.Direction], 1)
		case game.Prompted:
			in.prompts.add(noMark, tick-1-in.prompts.length())
			in.prompts.add(promptMark, 1)
		}
	}
	r.overflow = r.runs() > maxRuns
}

func (r *Recording) runs() int {
	runs := 0
	for _, in := range r.inputs {
		runs += len(in.turns) + len(in.prompts)
	}
	return runs
}
