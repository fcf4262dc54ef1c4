package cli

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"snakegame/internal/ai"
	"snakegame/internal/cli/sim"
)

const simPilot = "auto"

// simRequest is the part of a request that only sim has.
type simRequest struct {
	games, jobs, maxTicks int
	script                *sim.Script
	model                 string
	trace, bodies         bool
}

var simGroup = group{"Simulation", []*option{
	option{name: "games", value: "G", usage: "play this many, from the seed upwards", byDefault: "1"}.
		anyNumber(func(r *request) *int { return &r.sim.games }),
	option{name: "jobs", usage: "play this many games at once; unless given, one on each core, or one at a time with --bot"}.
		between(1, sim.MaxJobs, func(r *request) *int { return &r.sim.jobs }),
	option{name: "max-ticks", value: "T", usage: "stop a game after this many ticks, of which a second has 60; unless given, when it makes no more progress"}.
		between(1, math.MaxInt, func(r *request) *int { return &r.sim.maxTicks }),
	{name: "moves", value: "SCRIPT", usage: "steer in place of a pilot, with one item before each move: U, D, L, R, a dot for no key, or several keys as [UL]",
		set: func(r *request, text string) (err error) {
			r.sim.script, err = sim.ParseScript(text)
			return err
		}},
	option{name: "model", usage: "steer by the model of a human player, at this grade of skill, in place of a pilot"}.
		oneOf(ai.HumanSkills, func(r *request, grade string) { r.sim.model = grade }),
	option{name: "json", usage: "print a line of JSON for each game, in place of the summary"}.
		onOff(func(r *request) *bool { return &r.json }),
	option{name: "trace", usage: "print a line of JSON for each tick of one game on which something moved"}.
		onOff(func(r *request) *bool { return &r.sim.trace }),
	option{name: "bodies", usage: "add every snake's cells to a trace"}.
		onOff(func(r *request) *bool { return &r.sim.bodies }),
	speedOption("how fast the snakes move: gentle, slow, normal or fast; normal unless given"),
	modeOption("who shares the garden: computer (a rival snake), peacock, both or basic (nobody); basic unless given"),
	recordOption,
}}

func (a *cli) simCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "sim [options]", Short: "play with no screen, as fast as possible", Args: takes(0, 0),
		Long: `Plays with no screen and stores no score. The pilot is auto unless another is
given. The settings file is not read, so the same options give the same games
on any machine.`,
		Example: `SnakeGame sim --preset fill --board 10x10 --games 1000 --seed 1
SnakeGame sim --seed 7 --moves 'RRU.[LD]' --trace`,
		RunE: a.simulate,
	}, simGroup, playGroup, partyGroup, rulesGroup)
}

func (a *cli) simulate(*cobra.Command, []string) error {
	a.headless = true
	r, err := a.resolve(nil)
	if err != nil {
		return err
	}
	defer a.closeOutsideBots(r)
	a.warnOfIgnoredKeys(r)
	if r.sim.script != nil && r.Pilot != "" && r.Rules.Players == 1 {
		return mistakef("--moves steers in place of a pilot; give --moves or --pilot, not both")
	}
	if r.sim.model != "" && (r.sim.script != nil || r.Pilot != "" && r.Rules.Players == 1) {
		return mistakef("--model steers in place of a pilot or a script; give only one of --model, --moves and --pilot")
	}
	r.Pilot = cmp.Or(r.Pilot, simPilot)
	options := sim.Options{Spec: r.spec(), Games: r.sim.games, Jobs: r.sim.jobs, MaxTicks: r.sim.maxTicks, Script: r.sim.script, Model: r.sim.model, Record: r.record, Bodies: r.sim.bodies}
	switch {
	case r.sim.trace:
		options.Output = sim.Trace
	case r.json:
		options.Output = sim.JSON
	}
	// On a terminal JSON lines show the progress, and a bar would run into them.
	if isTerminal(a.rawErr) && !(r.json && isTerminal(a.rawOut)) {
		options.Progress = a.rawErr
	}
	if err := options.Validate(); err != nil {
		return mistake{err}
	}
	if err := a.store(r).CheckRecord(); err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := sim.Run(ctx, a.rawOut, options); !errors.Is(err, context.Canceled) {
		return err
	}
	return errors.New("interrupted before every game was played")
}
