package cli

import (
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"snakegame/internal/input"

	"github.com/spf13/cobra"
)

func (a *cli) manCommand() *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: "print the man page", Hidden: true, Args: takes(0, 0),
		Run: func(cmd *cobra.Command, _ []string) { printManPage(a.out, cmd.Root()) },
	}
}

var (
	manFiles = section{"FILES", []item{
		{"$XDG_CONFIG_HOME/snakegame/config.toml", "settings; the config command prints an example"},
		{"$XDG_DATA_HOME/snakegame/", "scores.txt, your own levels, what was chosen on screen, the best result on each level and replays of personal bests"},
		{"$XDG_STATE_HOME/snakegame/", "the last answers, the last replay and saved games"},
		{"./scores.txt", "the score file instead, if it starts with the format line"},
	}}
	manVariables = section{"ENVIRONMENT", []item{
		{"NO_COLOR", "no colours in the terminal"},
		{"SNAKEGAME_RENDERER", "gpu or software: how the window is shown under X11"},
	}}
	manStatuses = section{"EXIT STATUS", []item{
		{fmt.Sprint(succeeded), "a game ran, won or lost"},
		{fmt.Sprint(failed), "any failure but the next"},
		{fmt.Sprint(misused), "a wrong option, value or answer"},
	}}
)

// sourceDate is when the commit that was built was made, or now if the build does not say.
func sourceDate() time.Time {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, s := range build.Settings {
			if date, err := time.Parse(time.RFC3339, s.Value); s.Key == "vcs.time" && err == nil {
				return date
			}
		}
	}
	return time.Now()
}

func printManPage(out io.Writer, root *cobra.Command) {
	fmt.Fprintf(out, ".TH SNAKEGAME 6 %s \"%s %s\" Games\n", sourceDate().Format(time.DateOnly), program, version)
	fmt.Fprintf(out, ".SH NAME\n%s \\- %s\n", program, roff(root.Short))
	fmt.Fprintf(out, ".SH SYNOPSIS\n%s\n", roff(root.UseLine()))
	fmt.Fprintf(out, ".SH DESCRIPTION\n%s\n.SH OPTIONS\n", roff(description(root)))
	var explained []item
	for _, s := range append(optionSections(root), aboutSection(root)) {
		s.printRoff(out, ".SS")
		explained = append(explained, s.items...)
	}
	fmt.Fprintln(out, ".SH COMMANDS")
	printManCommands(out, root, explained)

	keys := section{title: "KEYS"}
	for _, binding := range input.DefaultKeys() {
		keys.items = append(keys.items, item{binding.Name, strings.Join(binding.Keys, ", ")})
	}
	for _, s := range []section{keys, manVariables, manFiles, manStatuses} {
		s.printRoff(out, ".SH")
	}
	fmt.Fprintf(out, ".SH EXAMPLES\n.nf\n%s\n.fi\n", roff(root.Example))
}

// printManCommands only names the options that are explained already.
func printManCommands(out io.Writer, parent *cobra.Command, explained []item) {
	for _, cmd := range visibleCommands(parent) {
		fmt.Fprintf(out, ".SS %s\n%s\n", roff(cmd.UseLine()), roff(description(cmd)))
		var shared []string
		for _, s := range optionSections(cmd) {
			for _, entry := range s.items {
				if slices.Contains(explained, entry) {
					shared = append(shared, strings.Fields(entry.term)[0])
				} else {
					entry.printRoff(out)
				}
			}
		}
		if len(shared) > 0 {
			fmt.Fprintf(out, ".PP\nOptions as above: %s.\n", roff(strings.Join(shared, ", ")))
		}
		if cmd.Name() != "completion" {
			printManCommands(out, cmd, explained)
		}
	}
}

func (s section) printRoff(out io.Writer, heading string) {
	fmt.Fprintln(out, heading, roff(s.title))
	for _, entry := range s.items {
		entry.printRoff(out)
	}
}

func (i item) printRoff(out io.Writer) {
	fmt.Fprintf(out, ".TP\n\\fB%s\\fR\n%s\n", roff(i.term), roff(i.meaning))
}

var roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, `"`, `\(dq`, "'", `\(aq`, "\n\n", "\n.PP\n", "\n.", "\n\\&.")

// roff escapes text, and starts a paragraph at each blank line.
func roff(text string) string { return roffEscapes.Replace("\n" + text)[1:] }
