package replay

import (
	"errors"
	"fmt"
	"strings"

	"snakegame/entities"
	"snakegame/game"
)

var errMismatch = errors.New("the replay does not match what was recorded")

// tapePilot steers a snake as it was steered before.
type tapePilot struct {
	input
	asked int
}

func (p *tapePilot) Steer(*game.Scene, int) entities.Direction {
	p.asked++
	return entities.Direction(strings.IndexByte(turnMarks, p.turns.at(p.asked-1)))
}

func (p *tapePilot) Prompts(scene *game.Scene) bool { return p.prompts.at(scene.Tick) == promptMark }

// Start returns the game at tick 0, and the pilots that play it again.
func (r *Recording) Start() (*game.World, []game.Pilot) {
	world, err := game.New(r.Rules, r.Seed)
	if err != nil {
		panic(err) // Load checks the rules, and New is given those of a game that exists.
	}
	pilots := make([]game.Pilot, len(world.Snakes))
	for i := range pilots {
		pilots[i] = &tapePilot{input: r.inputs[i]}
	}
	return world, pilots
}

// Verify plays the recording to its end and returns the world as it then
// stands, with an error if that is not how the recorded game stood.
func (r *Recording) Verify() (*game.World, error) {
	world, pilots := r.Start()
	// Recording it afresh shows at once when a game claims more ticks than it has turns for.
	replayed := New(r.Rules, r.Seed, r.Details)
	for world.Tick < r.Ticks && !world.Over() && !replayed.outlasts(r) {
		events := world.Step(pilots...)
		if world.Tick == 0 {
			break // nobody gave a first direction
		}
		replayed.Record(world.Tick, events)
	}
	played := endingOf(world)
	switch {
	case played.result != r.ending.result || world.Tick != r.Ticks:
		return world, fmt.Errorf("%w: it ends at tick %d with %q, not at tick %d with %.80q",
			errMismatch, world.Tick, played.result, r.Ticks, r.ending.result)
	case played.position != r.ending.position:
		return world, fmt.Errorf("%w: it ends in another position", errMismatch)
	case replayed.outlasts(r) || r.outlasts(replayed):
		return world, fmt.Errorf("%w: its turns do not fit its length", errMismatch)
	}
	return world, nil
}

// outlasts reports whether any tape of r is longer than the same one of other.
func (r *Recording) outlasts(other *Recording) bool {
	for i := range r.inputs {
		mine, theirs := &r.inputs[i], &other.inputs[i]
		if mine.turns.length() > theirs.turns.length() || mine.prompts.length() > theirs.prompts.length() {
			return true
		}
	}
	return false
}
