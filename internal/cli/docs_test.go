package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snakegame/internal/match/preset"
	"snakegame/internal/view/theme"
)

// manual returns the text of the README and of every page of the docs, by path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	engineering, err := filepath.Glob("../../docs/engineering/*.md")
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for _, path := range slices.Concat([]string{"../../README.md"}, paths, engineering) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

func matches(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheDocsHaveEveryCommandAndOptionAndNoOthers(t *testing.T) {
	var text string
	for _, page := range manual(t) {
		text += page
	}
	text = strings.ReplaceAll(text, "xcode-select --install", "") // another program's option
	documented, accepted := matches(`[\s\x60]--([a-z][a-z0-9-]*)`, text), []string{"help", "version"}
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(text, "`"+cmd.CommandPath()) {
			t.Errorf("the docs lack the command %s", cmd.CommandPath())
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			accepted = append(accepted, flag.Name)
			if !flag.Hidden && !slices.Contains(documented, flag.Name) {
				t.Errorf("the docs lack %s --%s", cmd.CommandPath(), flag.Name)
			}
		})
		for _, sub := range visibleCommands(cmd) {
			if sub.Name() != "completion" {
				visit(sub)
			}
		}
	}
	visit(new(cli).commands())
	for _, name := range documented {
		if !slices.Contains(accepted, name) {
			t.Errorf("the docs have --%s, which no command takes", name)
		}
	}
}

func TestTheDocsHaveEveryPresetAndTheme(t *testing.T) {
	pages := manual(t)
	for _, name := range preset.Names() {
		if !strings.Contains(pages["../../docs/presets.md"], "| `"+name+"` |") {
			t.Errorf("the docs lack the preset %s", name)
		}
	}
	for _, name := range theme.Names() {
		if !strings.Contains(pages["../../docs/settings.md"], "`"+string(name)+"`") {
			t.Errorf("the docs lack the theme %s", name)
		}
	}
}

// anchors spells a heading as a link names it.
var anchors = strings.NewReplacer(" ", "-", ",", "", ":", "", "'", "", "?", "", "`", "")

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, link := range matches(`\]\(([^):]+)\)`, page) {
			file, heading, _ := strings.Cut(link, "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			headings := anchors.Replace(strings.ToLower(pages[target]))
			if heading != "" && !strings.Contains(headings, "#-"+heading+"\n") {
				t.Errorf("%s links to no heading: %s", path, link)
			}
		}
	}
}
