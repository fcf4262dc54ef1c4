package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snakegame/internal/text"
)

// findOption returns the option of a name, whichever command it belongs to, or nil.
func findOption(name string) *option {
	for _, g := range append(gameGroups(), simGroup, scoresGroup, replayGroup, group{options: []*option{watchOption, ownServerOption}}) {
		for _, o := range g.options {
			if o.name == text.OptionName(name) {
				return o
			}
		}
	}
	return nil
}

// joinSwitchValues reads "--bonus false" as "--bonus=false".
func joinSwitchValues(args []string) []string {
	joined := []string{}
	afterSwitch := false
	for _, arg := range args {
		if _, isValue := switchWords[strings.ToLower(arg)]; isValue && afterSwitch {
			joined[len(joined)-1] += "=" + arg
		} else {
			joined = append(joined, arg)
		}
		name, isOption := strings.CutPrefix(arg, "--")
		o := findOption(name)
		afterSwitch = isOption && o != nil && o.value == ""
	}
	return joined
}

// explainFlagError adds the likely fix to the parser's complaint.
func explainFlagError(cmd *cobra.Command, err error) error {
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		flag := missing.GetFlag()
		return mistakef("--%s needs a value: --%[1]s %s", flag.Name, flag.Value.Type())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return mistakef("%w; %s", err, seeHelp(cmd))
	}
	name, dashes := unknown.GetSpecifiedName(), "--"
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		name, _, _ = strings.Cut(letters, "=")
		dashes = "-"
	}
	if findOption(name) != nil && cmd.Flags().Lookup(name) == nil {
		return mistakef("--%s is not an option of %q; %s", text.OptionName(name), cmd.CommandPath(), seeHelp(cmd))
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	nearest := text.Nearest(text.OptionName(name), names)
	if opposite, negated := strings.CutPrefix(name, "no-"); negated && slices.Contains(names, opposite) {
		nearest = opposite + "=false"
	}
	return mistakef("unknown option %.40q: did you mean --%s? If not, %s", dashes+name, nearest, seeHelp(cmd))
}

// takes checks the number of a command's arguments.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return mistakef("something is missing: write %s", cmd.UseLine())
		case len(args) <= most:
			return nil
		case cmd.HasSubCommands():
			var names []string
			for _, sub := range visibleCommands(cmd) {
				names = append(names, sub.Name())
			}
			return mistakef("unknown command %.40q%s For the commands, %s", args[0], text.DidYouMean(args[0], names), seeHelp(cmd))
		}
		return mistakef("%.40q is one argument too many: write %s", args[most], cmd.UseLine())
	}
}

func seeHelp(cmd *cobra.Command) string { return "see \"" + cmd.CommandPath() + " --help\"" }
