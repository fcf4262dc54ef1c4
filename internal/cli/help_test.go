package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snakegame/internal/ai"
)

func TestEveryOptionIsInItsCommandsHelpAndInTheManPage(t *testing.T) {
	m := newMachine(t)
	m.run(0, "man", "")
	page := m.out
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		m.run(0, strings.TrimPrefix(cmd.CommandPath(), program)+" --help", "")
		m.expect(page, roff(cmd.UseLine()))
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden {
				m.expect(m.out, "--"+flag.Name)
				m.expect(page, roff("--"+flag.Name))
			}
		})
		for line := range strings.Lines(m.out) {
			if len(line) > pageWidth+len("\n") {
				t.Errorf("too wide for a terminal: %s", line)
			}
		}
		for _, sub := range visibleCommands(cmd) {
			if sub.Name() != "completion" {
				check(sub)
			}
		}
	}
	check(new(cli).commands())
}

func TestTheHelpExplainsEveryTwistAndPilot(t *testing.T) {
	for name, explained := range map[string][]string{"twist": twistNames(), "pilot": ai.Pilots()} {
		for _, word := range explained {
			if !strings.Contains(findOption(name).usage, " "+word+" ") {
				t.Errorf("the help for --%s lacks %s", name, word)
			}
		}
	}
}

func TestTextCannotBecomeARoffRequest(t *testing.T) {
	if got, want := roff(".a\\b\n.c\n\n'd"), "\\&.a\\eb\n\\&.c\n.PP\n\\(aqd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
