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
		for received := range signals {
			action := input.SaveAndExit
			if received == os.Interrupt {
				action = input.Interrupt
			}
			select {
			case interrupts <- action:
			default: // an earlier one has yet to be acted on
			}
		}
	}()
	return interrupts, func() {
		signal.Stop(signals)
		close(signals)
	}
}
