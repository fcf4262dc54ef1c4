package cli

import (
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"snakegame/game"
	"snakegame/internal/cli/classic"
)

func (a *cli) classicCommand() *cobra.Command {
	// These are copies of the options, so that the settings file does not reach them.
	rules := group{title: "Options that beat the variables"}
	for _, o := range slices.Concat(rulesGroup.options, []*option{seedOption}) {
		if o == peacockOption || o == gentleOption {
			continue // classic has no peacock and no hearts
		}
		plain := *o
		plain.byDefault = ""
		rules.options = append(rules.options, &plain)
	}
	return a.accept(&cobra.Command{
		Use: "classic [options]", Short: "the IOCCC 2020 snake, set by environment variables", Args: takes(0, 0),
		Long: `A stand-in for Cody Boone Ferguson's snake from the IOCCC of 2020, in the
terminal and with no menu. Its rules come from the variables WAIT (231),
WALLS (1 passable, 0 solid), EVADE (300), SIZE (5), GROW (5), MAXSIZE (997),
SHED (0), SHEDS (5), CANNIBAL (0), LINES and COLUMNS. The settings file gives
it only colours and keys.`,
		Example: "WALLS=0 GROW=10 SnakeGame classic\nWAIT=0 EVADE=1 CANNIBAL=1 MAXSIZE=10 SnakeGame classic",
		RunE:    a.playClassic,
	}, rules, group{"Look", []*option{colorOption, flashingOption}})
}

func (a *cli) playClassic(cmd *cobra.Command, _ []string) error {
	kept, err := a.readSettings(cmd)
	if err != nil {
		return err
	}
	r, err := a.layer(standard, kept)
	if err != nil {
		return mistake{err}
	}
	if r.ui == "window" {
		return mistakef("classic plays only in a terminal; leave out --ui window")
	}
	if err := a.warnOfFlashing(r); err != nil {
		return err
	}
	interrupts, stop := catchSignals()
	defer stop()
	err = classic.Play(classic.Options{
		LookupEnv: os.LookupEnv, Seed: r.Seed, Preferences: r.prefs, Interrupts: interrupts, Stdout: a.rawOut,
		Override: func(rules *game.Rules) error {
			overridden, err := a.layer(*rules, nil)
			if err == nil {
				*rules = overridden.Rules
			}
			return err
		},
	})
	if _, ok := errors.AsType[*classic.SettingError](err); ok {
		return mistake{err}
	}
	return err
}
