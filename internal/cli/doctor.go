package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/ui"
)

func (a *cli) doctorCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "doctor", Short: "check the terminal, the display and the files", Args: takes(0, 0),
		Long: `Says what the terminal, the display and the sound card can do and where the
game's files are, with advice wherever something is amiss.`,
		RunE: a.examine,
	}, group{"Options", []*option{scoresOption}})
}

func (a *cli) examine(cmd *cobra.Command, _ []string) error {
	r, err := a.resolve(nil)
	if err != nil {
		return err
	}
	settings := finding("Settings", a.places.Settings)
	kept, err := a.readSettings(cmd.Root())
	if err == nil {
		var configured *request
		if configured, err = a.resolve(kept); err == nil {
			r = configured
		}
	}
	if err != nil {
		settings.Advice = err.Error()
	}

	fmt.Fprintf(a.out, "%s %s (%s, %s/%s)\n", program, version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	a.printFindings("Terminal", a.terminal.Describe())
	a.printFindings("Window", a.describeWindow())
	a.printFindings("Files", []ui.Finding{
		settings,
		scoreFinding(a.scoreFile(r)),
		finding("Your choices", a.places.Preferences),
		finding("Your levels", a.places.Levels),
		finding("Level results", a.places.Progress),
		finding("Daily results", a.places.Daily),
		finding("Contests", a.places.Contests),
		finding("Ghosts", a.places.Ghosts),
		finding("Best replays", a.places.Bests),
		finding("Last replay", a.places.LastReplay),
		finding("Saved games", a.places.Saved),
	})
	return nil
}

func (a *cli) describeWindow() []ui.Finding {
	findings := a.window.Describe()
	if a.windowIsFar && a.window.Windowed {
		findings = append(findings, ui.Finding{Topic: "window", Value: "not used unless asked for", Advice: errFarWindow.Error()})
	}
	return findings
}

func finding(topic string, place folders.Place) ui.Finding {
	path, err := place.Path()
	if err != nil {
		return ui.Finding{Topic: topic, Value: "nowhere", Advice: err.Error()}
	}
	found := ui.Finding{Topic: topic, Value: path}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		found.Value += " (none yet)"
	} else if err != nil {
		found.Advice = err.Error()
	}
	return found
}

func scoreFinding(place folders.Place) ui.Finding {
	found := finding("Scores", place)
	if path, err := place.Path(); err == nil {
		if table, err := scores.Load(storage.Disk, path); err != nil {
			found.Advice = err.Error()
		} else {
			found.Advice = strings.Join(table.Warnings(), "\n")
		}
	}
	return found
}

func (a *cli) printFindings(title string, findings []ui.Finding) {
	const topicWidth = 15
	fmt.Fprintf(a.out, "\n%s\n", title)
	for _, found := range findings {
		fmt.Fprintf(a.out, "  %-*s %s\n", topicWidth, found.Topic, found.Value)
		for advice := range strings.Lines(found.Advice) {
			fmt.Fprintf(a.out, "  %*s ! %s\n", topicWidth, "", strings.TrimSpace(advice))
		}
	}
}
