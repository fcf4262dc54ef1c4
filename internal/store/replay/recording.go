package replay

import (
	"crypto/rand"
	"errors"

	"snakegame/game"
)

const (
	maxTicks  = 10_000_000
	maxRuns   = 2_000_000
	maxBytes  = 16 << 20 // twice the longest replay, which an editor may save as UTF-16
	maxSnakes = 3
	idLength  = 16
)

var errTooLong = errors.New("the game is too long to record: the limits are 10,000,000 ticks and 2,000,000 changes of course")

// Details is what a game needs beside its rules to be shown, resumed and scored.
type Details struct {
	Label   string   // what the score table calls the rules
	LevelID string   // the name by which the level was chosen, if there is one
	Rival   string   // the level of the computer's snake
	Pilot   string   // the pilot that steered the players, or "" for people
	Names   []string // of the snakes, in order
}

// Recording is a game as far as it has been played.
type Recording struct {
	Details
	ID    string // random, and the same however often the game is saved and resumed
	Rules game.Rules
	Seed  uint64
	Ticks int // where it ended when it was last written or loaded

	inputs   [maxSnakes]input
	overflow bool
	ending   ending
}

// input is all that one snake's pilot told the game.
type input struct{ turns, prompts tape }

// New begins to record the game that game.New makes of rules and seed.
func New(rules game.Rules, seed uint64, details Details) *Recording {
	return &Recording{Details: details, ID: rand.Text()[:idLength], Rules: rules, Seed: seed}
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
