package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/ui"
)

func (a *cli) doctorCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "doctor", Short: "check the terminal, the display and the files", Args: takes(0, 0),
		Long: `Says what the terminal, the display and the sound card can do and where the
game's files are, with advice wherever something is amiss. It exits with 1
if a file of results cannot be read.`,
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
	files := examineFiles(a.store(r))
	a.printFindings("Files", append([]ui.Finding{settings}, files.findings...))
	if files.unreadable != nil {
		return fmt.Errorf("the results in %s cannot be read", strings.Join(files.unreadable, " and "))
	}
	return nil
}

// checkup is what doctor has found of the player's files.
type checkup struct {
	findings   []ui.Finding
	unreadable []string // the files of results among them
}

func examineFiles(files store.Store) (c checkup) {
	places := files.Places
	paths, err := files.ScorePaths()
	if err != nil {
		c.add("Scores", places.Scores)
	}
	for _, path := range paths {
		table, err := scores.Select(files.Storage, []string{path}, scores.Least)
		if c.addResults("Scores", folders.At(path), err); err == nil {
			c.findings[len(c.findings)-1].Advice = strings.Join(table.Warnings(), "\n")
		}
	}
	c.add("Your choices", places.Preferences, errorOf(files.Remembered()))
	c.add("Your levels", places.Levels, errorOf(files.Levels())...)
	c.addResults("Level results", places.Progress, errorOf(files.LevelResults()))
	c.addResults("Daily results", places.Daily, errorOf(files.Dailies()))
	c.addResults("Contests", places.Contests, errorOf(files.Contests()))
	c.addResults("Scored games", places.Finished, files.CheckLedger())
	c.addResults("Ended games", places.Ended, files.CheckEnded())
	c.add("Ghosts", places.Ghosts)
	c.add("Best replays", places.Bests, errorOf(files.Bests())...)
	c.add("Last replay", places.LastReplay)
	c.add("Saved games", places.Saved, errorOf(files.SavedGames())...)
	return c
}

func errorOf[Value, Problem any](_ Value, problem Problem) Problem { return problem }

func (c *checkup) add(topic string, place folders.Place, problems ...error) {
	found := finding(topic, place)
	if err := errors.Join(problems...); err != nil {
		found.Advice = err.Error()
	}
	c.findings = append(c.findings, found)
}

func (c *checkup) addResults(topic string, place folders.Place, problem error) {
	c.add(topic, place, problem)
	if path, err := place.Path(); err == nil && problem != nil {
		c.unreadable = append(c.unreadable, path)
	}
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
