package cli

import (
	"sync"

	"github.com/spf13/cobra"

	"snakegame/internal/arcade"
	"snakegame/internal/play"
)

// playGame checks all that it can before the menu, so that no answer is given in vain.
func (a *app) playGame(r *request, _ []string) error {
	screen, err := a.chooseScreen(r.ui)
	if err != nil {
		return err
	}
	host, err := a.openHost(r)
	if err != nil {
		return err
	}
	if err := a.warnOfFlashing(r); err != nil {
		return err
	}
	answers, err := a.askMenu(r)
	if err != nil {
		return err
	}
	first, err := host.Begin(r.setup())
	if err != nil {
		return mistake{err}
	}

	// Writing to the disk must not hold up the first frame.
	var storing sync.WaitGroup
	storing.Go(func() { a.remember(answers) })
	err = a.playRounds(screen, host, first, r)
	storing.Wait()

	if last := host.Choice(); last != (play.Choice{Mode: r.mode, Speed: r.speed}) {
		answers.Mode, answers.Speed = last.Mode, last.Speed
		a.remember(answers)
	}
	return err
}

func (a *app) resumeCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "resume [options]", Short: "go on with the saved game", Args: takes(0, 0),
		Long: `Brings back the newest saved game, paused. A game is saved from the pause
screen, or when the program is told to end in the middle of it.`,
		RunE: a.withRequest(a.resume),
	}, lookGroup, filesGroup)
}

func (a *app) resume(r *request, _ []string) error {
	host, err := a.openHost(r)
	if err != nil {
		return err
	}
	first, err := host.Resume()
	if err != nil {
		a.warn(host.Warnings()...)
		return err
	}
	screen, err := a.readyScreen(r)
	if err != nil {
		return err
	}
	return a.playRounds(screen, host, first, r)
}

func (a *app) openHost(r *request) (*arcade.Host, error) {
	places := a.places
	places.Scores = a.scoreFile(r)
	return arcade.Open(places, r.record)
}

// playRounds reports only once the screen is given back.
func (a *app) playRounds(screen Screen, host *arcade.Host, first *play.Round, r *request) error {
	if err := screen.show(host, first, r.prefs); err != nil {
		return err
	}
	host.Report(a.out)
	a.warn(host.Warnings()...)
	return host.Err()
}
