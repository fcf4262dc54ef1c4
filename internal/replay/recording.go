package replay

import (
	"crypto/rand"
	"errors"
	"fmt"

	"snakegame/game"
	"snakegame/internal/textfile"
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

// Write stores the recording, which ends at the present state of its world.
func (r *Recording) Write(path string, world *game.World) error {
	if r.overflow || world.Tick > maxTicks {
		return fmt.Errorf("cannot save %s: %w", path, errTooLong)
	}
	r.Ticks, r.ending = world.Tick, endingOf(world)
	return textfile.Write(path, r.format())
}

// Load reads a replay or a saved game, without playing it. To go on with one,
// take the world from Verify and keep calling Record. The error for a missing
// file matches fs.ErrNotExist.
func Load(path string) (*Recording, error) {
	text, err := textfile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	r, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("cannot play %s: %w", path, err)
	}
	return r, nil
}
