package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snakegame/internal/text"
)

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows starts the game like any other
}

// commands returns the tree of commands.
func (a *cli) commands() *cobra.Command {
	root := a.accept(&cobra.Command{
		Use: program + " [command] [options]", Short: "the snake game, with a rival and a peacock",
		Long: `Steer a snake to the food, race the computer's snake, and keep clear of the
peacock. With no command it asks for a name, a speed and a mode, then plays in
a window, or in the terminal if there is no display.

Arrows, WASD or hjkl steer. Space, Enter, Esc or Q pauses; Q again quits.`,
		Example: `SnakeGame home
SnakeGame --speed fast --mode both --rival hard
SnakeGame --players 2 --walls solid
SnakeGame --preset fill --board 10x10 --pilot auto
SnakeGame sim --preset fill --board 10x10 --games 100`,
		Args: takes(0, 0), RunE: a.withRequest(a.playGame),
		SilenceErrors: true, SilenceUsage: true,
	}, gameGroups()...)
	root.AddCommand(
		a.homeCommand(), a.hostCommand(), a.joinCommand(), a.serveCommand(), a.dailyCommand(), a.resumeCommand(), a.scoresCommand(), a.presetsCommand(), a.levelsCommand(), a.replayCommand(),
		a.classicCommand(), a.simCommand(), a.exportCommand(), a.importCommand(), a.configCommand(), a.doctorCommand(), a.manCommand(),
	)
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.errOut)
	root.SetHelpFunc(printHelp)
	root.SetFlagErrorFunc(explainFlagError)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(text.OptionName(name))
	})
	addVersion(root)
	addCompletion(root)
	a.finish(root)
	return root
}

// addVersion does without cobra's own, whose wording only a template can change.
// Any use of a template makes the linker keep every exported method, which adds megabytes.
func addVersion(root *cobra.Command) {
	asked, check, play := root.Flags().BoolP("version", "v", false, "show the version"), root.Args, root.RunE
	root.Args = cobra.ArbitraryArgs
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *asked {
			cmd.Println(program, version)
			return nil
		}
		if err := check(cmd, args); err != nil {
			return err
		}
		return play(cmd, args)
	}
}

// finish gives every command what they all share.
func (a *cli) finish(cmd *cobra.Command) {
	cmd.DisableFlagsInUseLine = true
	var missing group
	for _, o := range hiddenGroup.options {
		if cmd.Flags().Lookup(o.name) == nil {
			missing.options = append(missing.options, o)
		}
	}
	a.accept(cmd, missing)
	for _, sub := range cmd.Commands() {
		a.finish(sub)
	}
}
