package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"snakegame/internal/text"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const (
	pageWidth = 79
	termWidth = 24
)

// A section of the help or the man page explains some terms.
type section struct {
	title string
	items []item
}

type item struct{ term, meaning string }

func visibleCommands(cmd *cobra.Command) []*cobra.Command {
	return slices.DeleteFunc(slices.Clone(cmd.Commands()), func(sub *cobra.Command) bool { return !sub.IsAvailableCommand() })
}

// optionSections returns a command's options under their groups' titles.
func optionSections(cmd *cobra.Command) []section {
	var sections []section
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		o, ours := flag.Value.(flagValue)
		if !ours || flag.Hidden {
			return
		}
		if len(sections) == 0 || sections[len(sections)-1].title != o.group {
			sections = append(sections, section{title: o.group})
		}
		last := &sections[len(sections)-1]
		last.items = append(last.items, o.item())
	})
	return sections
}

func (o *option) item() item {
	entry := item{strings.TrimSpace("--" + o.name + " " + o.value), o.usage}
	if o.value == "" && o.byDefault == "true" {
		entry.term += "=true|false"
	}
	if o.byDefault != "" {
		entry.meaning += " (default: " + o.byDefault + ")"
	}
	return entry
}

func aboutSection(cmd *cobra.Command) section {
	about := section{"About", []item{{"-h, --help", "show this help; every command has its own"}}}
	if !cmd.HasParent() {
		about.items = append(about.items, item{"-v, --version", "show the version"})
	}
	return about
}

func printHelp(cmd *cobra.Command, _ []string) {
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "Usage: %s\n\n%s\n", cmd.UseLine(), description(cmd))
	commands := section{title: "Commands"}
	for _, sub := range visibleCommands(cmd) {
		commands.items = append(commands.items, item{strings.TrimSuffix(sub.Use, " [options]"), sub.Short})
	}
	for _, s := range slices.Concat([]section{commands}, optionSections(cmd), []section{aboutSection(cmd)}) {
		s.print(out)
	}
	if cmd.Example != "" {
		fmt.Fprintf(out, "\nExamples:\n  %s\n", strings.ReplaceAll(cmd.Example, "\n", "\n  "))
	}
}

func description(cmd *cobra.Command) string {
	if cmd.Long != "" {
		return strings.TrimSpace(cmd.Long)
	}
	return text.Title(cmd.Short) + "."
}

func (s section) print(out io.Writer) {
	if len(s.items) > 0 {
		fmt.Fprintf(out, "\n%s:\n", s.title)
	}
	for _, entry := range s.items {
		term := entry.term
		if len(term) > termWidth {
			fmt.Fprintf(out, "  %s\n", term)
			term = ""
		}
		for _, line := range wrap(entry.meaning, pageWidth-termWidth-4) {
			fmt.Fprintf(out, "  %-*s  %s\n", termWidth, term, line)
			term = ""
		}
	}
}

func wrap(paragraph string, width int) []string {
	return text.Wrap(paragraph, func(line string) bool { return uniseg.StringWidth(line) <= width })
}
