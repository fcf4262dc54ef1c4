package sim

import (
	"context"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

// play plays one game. Watch is shown tick 0, and each tick that has events.
func (o Options) play(ctx context.Context, seed uint64, watch func(*game.Scene) error) (match.Result, error) {
	spec := o.Spec
	spec.Seed = seed
	world, pilots, err := spec.Start()
	if err != nil {
		return match.Result{}, err
	}
	defer match.DismissOutsideBots(pilots, &world.Scene)
	goesOn := newWatchdog(&world.Scene).progressing
	if o.MaxTicks > 0 {
		goesOn = func(*game.Scene) bool { return true }
	}
	if o.Script != nil {
		keys := &typist{items: o.Script.items}
		spec.Players, pilots[0], goesOn = spec.Players.PilotedBy(scriptName, ""), keys, keys.press
	}
	if o.Model != "" {
		if pilots[0], err = ai.NewHuman(o.Model, seed); err != nil {
			return match.Result{}, err
		}
		spec.Players = spec.Players.PilotedBy(o.Model, "")
	}
	var recording *replay.Recording
	if o.Record != "" {
		recording = replay.New(spec)
	}

	err = watch(&world.Scene)
	for err == nil && !world.Over() && (o.MaxTicks == 0 || world.Tick < o.MaxTicks) && goesOn(&world.Scene) {
		events := world.Step(pilots...)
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
		err = recording.Write(storage.Disk, o.Record, world)
	}
	if err != nil {
		return match.Result{}, err
	}
	return withAttendance(spec.Result(world), pilots)
}
