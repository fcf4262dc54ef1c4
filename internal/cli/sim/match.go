package sim

import (
	"context"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/play"
	"snakegame/internal/store/replay"
)

// match is one game and those who play it.
type match struct {
	world  *game.World
	pilots []game.Pilot
	names  []string
	// goesOn is asked before each tick.
	goesOn func(*game.Scene) bool
}

func (o Options) newMatch(seed uint64) (*match, error) {
	world, err := game.New(o.Rules, seed)
	if err != nil {
		return nil, err
	}
	m := &match{world: world, goesOn: newWatchdog(&world.Scene).progressing}
	if o.MaxTicks > 0 {
		m.goesOn = func(*game.Scene) bool { return true }
	}
	for i, snake := range world.Snakes {
		var steerer game.Pilot
		name := o.Pilot
		switch {
		case snake == world.Rival():
			name = play.RivalName
			steerer, err = ai.NewRival(o.Rival, seed)
		case i == 0 && o.Script != nil:
			keys := &typist{items: o.Script.items}
			name, steerer, m.goesOn = scriptName, keys, keys.press
		default:
			steerer, err = ai.NewPilot(o.Pilot, seed)
		}
		if err != nil {
			return nil, err
		}
		m.pilots, m.names = append(m.pilots, steerer), append(m.names, name)
	}
	return m, nil
}

// play plays one game. Watch is shown tick 0, and each tick that has events.
func (o Options) play(ctx context.Context, seed uint64, watch func(*game.Scene) error) (replay.Result, error) {
	m, err := o.newMatch(seed)
	if err != nil {
		return replay.Result{}, err
	}
	var recording *replay.Recording
	if o.Record != "" {
		recording = replay.New(o.Rules, seed, replay.Details{
			Label: o.Label, LevelID: o.LevelID, Rival: o.Rival, Pilot: m.names[0], Names: m.names,
		})
	}

	world := m.world
	err = watch(&world.Scene)
	for err == nil && !world.Over() && (o.MaxTicks == 0 || world.Tick < o.MaxTicks) && m.goesOn(&world.Scene) {
		events := world.Step(m.pilots...)
		if world.Tick == 0 {
			break // no pilot has a first move
		}
		if len(events) == 0 {
			continue
		}
		if recording != nil {
			recording.Record(world.Tick, events)
		}
		if err = ctx.Err(); err == nil {
			err = watch(&world.Scene)
		}
	}
	if err == nil && recording != nil {
		err = recording.Write(o.Record, world)
	}
	return replay.ResultOf(seed, world), err
}
