package cli

import (
	"os"
	"os/signal"
	"syscall"

	"snakegame/internal/input"
)

// catchSignals turns Ctrl-C into quitting, and an order to end into saving.
func catchSignals() (actions <-chan input.Action, stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT)
	interrupts := make(chan input.Action, 1)
	go func() {
		switch <-signals {
		case nil:
		case os.Interrupt:
			interrupts <- input.Close
		default:
			interrupts <- input.Shelve
		}
	}()
	return interrupts, func() {
		signal.Stop(signals)
		close(signals)
	}
}
