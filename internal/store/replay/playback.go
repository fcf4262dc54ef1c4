package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snakegame/entities"
	"snakegame/game"
)

const (
	// A playback keeps at most this many keyframes, and fewer if their snakes' boards would pass keyframeCells.
	maxKeyframes  = 400
	keyframeCells = 2_000_000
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

// keyframe is a recorded game at one tick.
type keyframe struct {
	world *game.World
	tapes []tapePilot
}

func (r *Recording) firstKeyframe() keyframe {
	world, err := game.New(r.Rules, r.Seed)
	if err != nil {
		panic(err) // Load checks the rules, and New is given those of a game that exists.
	}
	first := keyframe{world: world}
	for _, in := range r.inputs {
		first.tapes = append(first.tapes, tapePilot{input: in})
	}
	return first
}

func (k keyframe) clone() keyframe { return keyframe{k.world.Clone(), slices.Clone(k.tapes)} }

func (k keyframe) pilots() (pilots []game.Pilot) {
	for i := range k.tapes {
		pilots = append(pilots, &k.tapes[i])
	}
	return pilots
}

// Playback is a verified recording that can be shown from any tick.
type Playback struct {
	*Recording
	keyframes []keyframe
	spacing   int // ticks from one keyframe to the next
}

// Play verifies the recording, and keeps keyframes on the way so that seeking is quick.
func (r *Recording) Play() (*Playback, error) {
	count := min(maxKeyframes, 1+keyframeCells/(r.Rules.Width*r.Rules.Height*len(r.inputs)))
	p := &Playback{Recording: r, spacing: max(game.TicksPerSecond, r.Ticks/count+1)}
	_, err := r.verify(func(now keyframe) {
		if now.world.Tick%p.spacing == 0 {
			p.keyframes = append(p.keyframes, now.clone())
		}
	})
	return p, err
}

// At returns the game at the tick nearest to the one given, and the pilots that play it on from there.
func (p *Playback) At(tick int) (*game.World, []game.Pilot) {
	tick = min(max(tick, 0), p.Ticks)
	k := p.keyframes[tick/p.spacing].clone()
	pilots := k.pilots()
	for k.world.Tick < tick {
		k.world.Step(pilots...)
	}
	return k.world, pilots
}

// Verify plays the recording to its end and returns the world as it then
// stands, with an error if that is not how the recorded game stood.
func (r *Recording) Verify() (*game.World, error) { return r.verify(func(keyframe) {}) }

func (r *Recording) verify(visit func(keyframe)) (*game.World, error) {
	now := r.firstKeyframe()
	world, pilots := now.world, now.pilots()
	// Recording it afresh shows at once when a game claims more ticks than it has turns for.
	replayed := New(r.Spec)
	for visit(now); world.Tick < r.Ticks && !world.Over() && !replayed.outlasts(r); visit(now) {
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
