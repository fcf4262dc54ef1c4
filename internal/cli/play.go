package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"snakegame/internal/app"
	"snakegame/internal/online/socket"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

func (a *cli) playGame(r *request, _ []string) error {
	return a.sit(r, func(screens *app.App) error {
		if err := screens.PlayAsAsked(); err != nil {
			return mistake{err}
		}
		return nil
	})
}

func (a *cli) homeCommand() *cobra.Command {
	groups := gameGroups()
	for i := range groups {
		groups[i].options = slices.DeleteFunc(slices.Clone(groups[i].options), func(o *option) bool { return o == levelOption || o == noMenuOption })
	}
	groups[0].title = "Who plays, and how"
	return a.accept(&cobra.Command{
		Use: "home [options]", Short: "open the home screen, which leads to everything", Args: takes(0, 0),
		Long: `Opens the home screen and asks nothing. Games, levels, scores, replays, saved
games and settings are all there. Options set what Play offers first.`,
		RunE: a.withRequest(func(r *request, _ []string) error {
			r.noMenu = true
			return a.sit(r, func(screens *app.App) error {
				screens.Home()
				return nil
			})
		}),
	}, groups...)
}

func (a *cli) resumeCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "resume [options]", Short: "go on with the saved game", Args: takes(0, 0),
		Long: `Brings back the newest saved game, paused. A game is saved from the pause
screen, and by itself every five seconds, so a crash costs little of it.`,
		RunE: a.withRequest(a.resume),
	}, lookGroup, filesGroup)
}

// resume passes over the saved games that cannot be resumed, and says so.
func (a *cli) resume(r *request, _ []string) error {
	saves, problems := a.store(r).SavedGames()
	for _, problem := range problems {
		a.warn(problem.Error())
	}
	for _, save := range saves {
		game, pilots, err := a.store(r).Resume(save.Path)
		if err != nil {
			a.warn(err.Error())
			continue
		}
		r.noMenu = true
		return a.sit(r, func(screens *app.App) error {
			screens.Resume(game, pilots)
			return nil
		})
	}
	if open := a.store(r).OpenGames(); len(open) > 0 {
		return fmt.Errorf("your saved game, %s, is open in another SnakeGame's window or terminal; play on there, or close that one first", open[0].Path)
	}
	return errors.New("there is no saved game; a game is saved when you pause it or close its window, and every five seconds")
}

// sit runs the screens, from the one that begin opens until the player leaves, and then reports.
// It checks all that it can before the menu, so that no answer is given in vain.
func (a *cli) sit(r *request, begin func(*app.App) error) error {
	screen, err := a.chooseScreen(r.ui)
	if err != nil {
		return err
	}
	defer a.closeOutsideBots(r)
	options := app.Options{Store: a.store(r), Remembered: a.remembered, Preferences: r.prefs, Configured: r.configured, Windowed: screen.Windowed}
	options.Languages = a.speak(r.prefs.Language, screen)
	defer a.own.close()
	options.Online = app.Online{Dial: socket.Dial, Server: r.server, ServeNetwork: func() (string, error) { return a.own.start(ownNetwork) }}
	end := a.newLeaving()
	options.Store.Storage, options.Wait = end.files(), end.wait
	if options.Scores, err = a.checkFiles(r, options.Store); err != nil {
		return err
	}
	aboutFiles := a.warnings
	if err := a.warnOfFlashing(r); err != nil {
		return err
	}
	answers, err := a.askMenu(r)
	if err != nil {
		return err
	}
	options.Setup = r.setup()
	if a.choosesWhatToPlay() {
		options.Remembered.Play = nil
	}
	options.Online.Login = r.login
	screens := app.New(options)
	if !a.noConsole { // or they have had an alert of their own
		for _, warning := range aboutFiles {
			screens.Warn(warning)
		}
	}
	if err := begin(screens); err != nil {
		return err
	}
	screens.KeepAnswers(answers)
	a.makeLevelsFolder()

	interrupts, stop := catchSignals()
	defer stop()
	ordered, release := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP) // the screens take these for a closed window
	defer release()
	if err := screen.show(screens, interrupts); err != nil {
		return err
	}
	end.interrupts = interrupts
	report := screens.Close()
	defer a.outstayGuests(ordered, interrupts)
	defer end.printShareLine(report)
	return end.report(report, options.Store)
}

// checkFiles reads the scores, and says beforehand what could not be kept. Only a file
// that the command line names can stop the game.
func (a *cli) checkFiles(r *request, files store.Store) (*scores.Table, error) {
	paths, _ := files.ScorePaths() // with no home folder the game is still played
	table, err := files.Scores()
	for _, path := range paths {
		if r.record != "" && path != os.DevNull && storage.SameFile(path, r.record) {
			return nil, mistakef("--record names the score file, %s; give the replay a file of its own", path)
		}
		if err == nil && r.Pilot == "" {
			err = storage.CheckWritable(path)
		}
	}
	if err != nil && r.Pilot == "" && has(a.given, scoresOption) {
		return nil, err
	} else if err != nil && paths != nil {
		a.warn(err.Error())
	}
	return table, files.CheckRecord()
}

// choosesWhatToPlay reports whether the command line sets anything that the Play screen remembers, or another rule.
func (a *cli) choosesWhatToPlay() bool {
	return has(a.given, slices.DeleteFunc(slices.Concat(playGroup.options, partyGroup.options, rulesGroup.options), func(o *option) bool { return o == seedOption })...)
}
