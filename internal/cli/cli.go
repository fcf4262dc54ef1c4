// Package cli is the command line: it turns options, settings and the menu's
// answers into games, and prints what came of them.
package cli

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/term"

	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/text"
	"snakegame/internal/ui/terminal"
)

const program = "SnakeGame"

// version stands only here: the packages ask the program for it. VERSION=1.2.3 has make set another.
var version = "2.0.0"

// The exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// cli is one run of the program, and the world outside it.
type cli struct {
	in               io.Reader
	out, errOut      io.Writer
	rawOut, rawErr   io.Writer // the same streams, for what draws on a terminal and quotes nobody's text
	typing           bool      // in is a terminal
	noConsole        bool      // errOut is shown in message boxes, and out nowhere
	window, terminal Screen
	windowIsFar      bool // it would open on a screen that the player is not at
	places           folders.Places
	languages        locale.Library
	sleep            func(time.Duration)
	own              ownServer

	given      []setting        // the options on the command line, in order
	headless   bool             // the game has no clock, as in sim
	remembered store.Remembered // read with the settings
	warnings   []string         // all so far
}

// Main runs the program on the main goroutine and returns its exit status.
func Main(window Screen) int { return newCLI(window).run(os.Args[1:]) }

func newCLI(window Screen) *cli {
	// net/http logs whatever an outside bot sends unasked, which would spoil the terminal's picture. Nothing of ours uses the log.
	log.SetOutput(io.Discard)
	return &cli{
		in: os.Stdin, out: os.Stdout, errOut: os.Stderr,
		typing:      isTerminal(os.Stdin),
		window:      window,
		terminal:    Screen{Check: terminal.Check, Open: terminal.Open, Describe: terminal.Describe, CheckLanguage: checkTerminalLanguage},
		windowIsFar: windowIsFar(runtime.GOOS, os.Getenv),
		places:      folders.Find(),
		languages:   languages.Library(),
		sleep:       time.Sleep,
		own:         ownServer{addresses: networkAddresses},
	}
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (a *cli) run(args []string) int {
	a.rawOut, a.rawErr, a.out, a.errOut = a.out, a.errOut, text.Harmless(a.out), text.Harmless(a.errOut)
	err := withoutPanic(func() error {
		root := a.commands()
		root.SetArgs(joinSwitchValues(args))
		return root.Execute()
	})
	if err == nil {
		return succeeded
	}
	a.warn(err.Error())
	if _, ok := errors.AsType[mistake](err); ok {
		return misused
	}
	return failed
}

// withoutPanic turns a panic into an error. By then the deferred calls below
// it have given the screen back.
func withoutPanic(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			summary, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
			err = fmt.Errorf("a fault in the game stopped it (%s); please report it, with the command that you ran", summary)
		}
	}()
	return do()
}

func (a *cli) warn(messages ...string) {
	a.warnings = append(a.warnings, messages...)
	for _, message := range messages {
		if a.noConsole {
			fmt.Fprintf(a.errOut, "%s\n\n", locale.Sentence(message))
		} else {
			fmt.Fprintf(a.errOut, "%s: %s\n", program, message)
		}
	}
}

// A mistake is a wrong option, value or answer.
type mistake struct{ error }

func mistakef(format string, values ...any) error { return mistake{fmt.Errorf(format, values...)} }
