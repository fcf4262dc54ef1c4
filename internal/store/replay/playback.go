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
	// Keyframes need be no closer than this many ticks, which take a few milliseconds to play.
	leastSpacing = 2000
	// A playback keeps at most this many keyframes, and fewer if their snakes' boards would pass keyframeCells.
	maxKeyframes  = 1000
	keyframeCells = 8_000_000
)

var errMismatch = errors.New("the replay does not match what was recorded")

// tapePilot steers a snake as it was steered before.
type tapePilot struct {
	turns, prompts cursor
	asked          int // times
	promptedAt     int // the tick of the last prompt
}

func (p *tapePilot) Steer(*game.Scene, int) entities.Direction {
	p.asked++
	return entities.Direction(strings.IndexByte(turnMarks, p.turns.at(p.asked-1)))
}

func (p *tapePilot) Prompts(scene *game.Scene) bool {
	prompts := p.prompts.at(scene.Tick) == promptMark
	if prompts {
		p.promptedAt = scene.Tick + 1
	}
	return prompts
}

func (*tapePilot) Recorded() {}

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
		first.tapes = append(first.tapes, tapePilot{turns: cursor{in.turns}, prompts: cursor{in.prompts}})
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
	return r.play(max(leastSpacing, r.Ticks/count+1))
}

func (r *Recording) play(spacing int) (*Playback, error) {
	p := &Playback{Recording: r, spacing: spacing}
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
	for visit(now); world.Tick < r.Ticks && !world.Over() && !r.outrunBy(now); visit(now) {
		if world.Step(pilots...); world.Tick == 0 {
			break // nobody gave a first direction
		}
	}
	played := endingOf(world)
	switch {
	case played.result != r.ending.result || world.Tick != r.Ticks:
		return world, fmt.Errorf("%w: it ends at tick %d with %q, not at tick %d with %.80q",
			errMismatch, world.Tick, played.result, r.Ticks, r.ending.result)
	case played.position != r.ending.position:
		return world, fmt.Errorf("%w: it ends in another position", errMismatch)
	case r.ending.state != "" && played.state != r.ending.state:
		return world, fmt.Errorf("%w: it ends with other walls, power-ups, timers or chances", errMismatch)
	case !r.usedUpBy(now):
		return world, fmt.Errorf("%w: its turns do not fit its length", errMismatch)
	}
	return world, nil
}

// outrunBy reports whether a game has asked for more turns than were recorded. That ends at once one that claims too many ticks.
func (r *Recording) outrunBy(now keyframe) bool {
	for i := range r.inputs {
		if now.tapes[i].asked > r.inputs[i].turns.length() {
			return true
		}
	}
	return false
}

// usedUpBy reports whether a game has come to the very end of every tape.
func (r *Recording) usedUpBy(now keyframe) bool {
	return slices.EqualFunc(r.inputs, now.tapes, func(in input, read tapePilot) bool {
		return read.asked == in.turns.length() && read.promptedAt == in.prompts.length()
	})
}
