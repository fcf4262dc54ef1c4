package cli

import (
	"fmt"
	"sync/atomic"
	"time"

	"snakegame/internal/app/play"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/store/storage"
)

// leaving is the console once the screen is given back, while the last things are stored.
type leaving struct {
	*cli
	interrupts <-chan input.Action
	printed    int    // how many outcomes are on the console
	awaited    string // the locked file that the player was last told of

	locked chan string // files that the storage is waiting for
	gaveUp atomic.Bool
}

func (a *cli) newLeaving() *leaving { return &leaving{cli: a, locked: make(chan string)} }

// files returns a storage that tells l which locks it waits for.
func (l *leaving) files() storage.Files {
	return storage.Files{
		Waiting: func(path string) bool {
			select {
			case l.locked <- path:
			default: // the player has not left yet
			}
			return l.gaveUp.Load()
		},
	}
}

// wait returns when done is closed. If a lock is in the way, it prints the score at once and lets Ctrl-C end the wait.
// With no console nobody could end it, so it ends by itself.
func (l *leaving) wait(done <-chan struct{}, soFar play.Report) {
	if l.noConsole {
		defer time.AfterFunc(lockPatience, func() { l.gaveUp.Store(true) }).Stop()
		<-done
		return
	}
	for {
		select {
		case <-done:
			return
		case path := <-l.locked:
			if path != l.awaited && !l.gaveUp.Load() {
				l.printOutcomes(soFar)
				l.warn(waitingFor(path))
				l.awaited = path
			}
		case action := <-l.interrupts:
			if action == input.Interrupt && l.awaited != "" {
				l.gaveUp.Store(true)
			}
		}
	}
}

func waitingFor(path string) string {
	return fmt.Sprintf("waiting for another program, which has locked %s; Ctrl-C stops waiting", path)
}

// printShareLine is for the terminals that cannot copy, and the desktops whose clipboard empties when a program ends.
func (l *leaving) printShareLine(r play.Report) {
	if r.ShareLine != "" {
		fmt.Fprintf(l.out, "\n%s\n%s\n", locale.T("Your daily result, to share:"), r.ShareLine)
	}
}
