package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// An option is described once, for the command line, the settings file, the
// help, the man page and completion.
type option struct {
	name      string
	value     string // what its value is called; "" for a switch
	usage     string
	byDefault string          // the default, if it is one value
	example   string          // a value for the example settings, if there is no default
	choices   func() []string // the values to complete
	widens    *option         // whose setting it takes, where a command has it in that one's place
	set       func(r *request, value string) error
}

// A group is options that are shown under one heading, or hidden if it has none.
type group struct {
	title   string
	options []*option
}

// A setting is a value for an option, from the command line or the settings file.
type setting struct {
	*option
	text  string
	blame func(error) error // adds where the value came from
}

// flagValue notes an option as given. Values are judged later, in layers.
type flagValue struct {
	*option
	cli   *cli
	group string
}

func (f flagValue) String() string { return "" }
func (f flagValue) Type() string   { return f.value }

func (f flagValue) Set(text string) error {
	blame := func(err error) error { return fmt.Errorf("--%s: %w", f.name, err) }
	f.cli.given = append(f.cli.given, setting{f.option, text, blame})
	return nil
}

// accept gives a command the options of these groups.
func (a *cli) accept(cmd *cobra.Command, groups ...group) *cobra.Command {
	cmd.Flags().SortFlags = false
	for _, g := range groups {
		for _, o := range g.options {
			flag := cmd.Flags().VarPF(flagValue{o, a, g.title}, o.name, "", o.usage)
			flag.Hidden = g.title == ""
			if o.value == "" {
				flag.NoOptDefVal = "true"
			}
			cmd.RegisterFlagCompletionFunc(o.name, o.complete)
		}
	}
	return cmd
}
