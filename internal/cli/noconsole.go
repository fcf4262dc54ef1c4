package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakegame/internal/ui"
	"snakegame/internal/view"
)

// consoleProgram stands beside the program that has no console, in the Windows zip.
const consoleProgram = program + "-console.exe"

// lockPatience is how long a player who cannot be asked is kept waiting for a locked file.
const lockPatience = 5 * time.Second

// MainWithoutConsole is Main for a program that is started by a double click. It opens the
// home screen, and gives alert what would have gone to standard error. Alert returns once that has been read.
func MainWithoutConsole(window Screen, alert func(message string)) int {
	return newCLI(window).runWithoutConsole(os.Args[1:], alert)
}

// runWithoutConsole gathers the complaints, so that there is at most one alert before the window and one after it.
func (a *cli) runWithoutConsole(args []string, alert func(string)) int {
	var complaints strings.Builder
	flush := func() {
		if complaints.Len() > 0 {
			alert(strings.TrimSpace(complaints.String()))
			complaints.Reset()
		}
	}
	a.noConsole, a.typing = true, false
	a.in, a.out, a.errOut = strings.NewReader(""), io.Discard, &complaints
	a.sleep = func(time.Duration) {} // an alert stands until it is answered

	open, opened := a.window.Open, false
	a.window.Open = func(prefs view.Preferences) (ui.FrontEnd, error) {
		flush()
		opened = true
		return open(prefs)
	}
	status := a.run(clickedCommand(args))
	if !opened && len(args) > 0 {
		a.warn("this program only opens the window. For commands and --help, run " + consoleProgram + " in a command prompt")
	}
	flush()
	return status
}

// clickedCommand watches a replay that was dropped on the program, and lets a shortcut name
// a command that opens the window. Any other arguments are options of the home screen.
func clickedCommand(args []string) []string {
	switch {
	case len(args) == 1 && !strings.HasPrefix(args[0], "-") && strings.EqualFold(filepath.Ext(args[0]), ".replay"):
		return []string{"replay", args[0]}
	case len(args) > 0 && slices.Contains([]string{"home", "daily", "resume", "replay"}, strings.ToLower(args[0])):
		return args
	}
	return append([]string{"home"}, args...)
}
