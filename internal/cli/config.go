package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"snakegame/internal/input"
	"snakegame/internal/store/settings"
	"snakegame/internal/view/theme"
)

func (a *cli) configCommand() *cobra.Command {
	return &cobra.Command{
		Use: "config", Short: "print an example settings file", Args: takes(0, 0),
		Long: `Prints a config.toml with every setting explained and commented out. Save it
where its first lines say, and edit it. The game never writes that file.`,
		Run: func(*cobra.Command, []string) { a.printExampleSettings() },
	}
}

func (a *cli) printExampleSettings() {
	where := a.places.Settings.String()
	if where == "" {
		where = "snakegame/config.toml in your config folder"
	}
	fmt.Fprintf(a.out, "## Settings for %s. Save this file as\n## %s\n", program, where)
	printComment(a.out, "Remove the single # before a setting to use it. Options on the command line beat these. "+
		"The commands sim, classic and replay take no rules from here.")
	for _, g := range gameGroups() {
		fmt.Fprintf(a.out, "\n## ---- %s ----\n", g.title)
		for _, o := range g.options {
			if o != colorOption {
				fmt.Fprintln(a.out)
				o.printSetting(a.out)
			}
		}
	}

	fmt.Fprintf(a.out, "\n[%s]\n", settings.Colors)
	printComment(a.out, `"COLOUR" or "COLOUR/BACKGROUND", each a CSS colour name or #rrggbb.`)
	examples := [...]string{"teal", "yellow", "#44aa22", "white/red"}
	for i, part := range theme.Parts() {
		fmt.Fprintf(a.out, "# %s = %q\n", part, examples[i%len(examples)])
	}

	fmt.Fprintf(a.out, "\n[%s]\n", settings.Keys)
	printComment(a.out, "A key is its character, or a name such as space, enter, tab or f5. "+
		"The directions ending in 2 are the second player's, and steer a lone player too.")
	for _, binding := range input.DefaultKeys() {
		fmt.Fprintf(a.out, "# %s = [\"%s\"]\n", binding.Name, strings.Join(binding.Keys, `", "`))
	}
}

func (o *option) printSetting(out io.Writer) {
	usage, value := o.item().meaning, o.byDefault+o.example
	if strings.Contains(o.value, "|") {
		usage = strings.ReplaceAll(o.value, "|", " | ") + ": " + usage
	}
	if _, err := strconv.Atoi(value); err != nil && o.value != "" {
		value = strconv.Quote(value)
	} else if value == "" {
		value = "false"
	}
	printComment(out, usage)
	fmt.Fprintf(out, "# %s = %s\n", o.name, value)
}

func printComment(out io.Writer, text string) {
	for _, line := range wrap(text, pageWidth-len("## ")) {
		fmt.Fprintln(out, "##", line)
	}
}
