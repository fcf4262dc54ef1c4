package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"snakegame/game"
	"snakegame/internal/arcade"
	"snakegame/internal/menu"
	"snakegame/internal/scores"
)

const banner = `
  ~~~~~~:>  %[1]s

  Other games: see "%[1]s presets" and "%[1]s levels".
  To choose your rival, give --rival easy, normal or hard.
`

// askMenu fills in the names, the speed and the mode, where no option has.
// It returns the answers to remember.
func (a *app) askMenu(r *request) (menu.Answers, error) {
	path, _ := a.places.Answers.Path()
	last := menu.LoadAnswers(path)
	dialogue, greeted := menu.New(a.in, a.out), false

	var failure error
	answer := func(given string, usual *string, ask func(usual string) (string, error)) string {
		if given == "" && !r.noMenu && failure == nil {
			if !greeted {
				a.greet()
			}
			greeted = true
			*usual, failure = ask(*usual)
		}
		return cmp.Or(given, *usual)
	}
	nameOf := func(label string) func(string) (string, error) {
		return func(usual string) (string, error) { return dialogue.Name(label, usual) }
	}

	if r.noMenu && last.Name == scores.DefaultName {
		r.names[0] = cmp.Or(r.names[0], loginName())
	}
	switch {
	case r.pilot != "":
	case r.rules.Players == 1:
		r.names[0] = answer(r.names[0], &last.Name, nameOf("Your name"))
	default:
		r.names[0] = answer(r.names[0], &last.Name, nameOf("First player's name"))
		r.names[1] = answer(r.names[1], &last.SecondName, nameOf("Second player's name"))
	}
	r.speed = game.Speed(answer(string(r.speed), &last.Speed, dialogue.Speed))
	r.mode = game.Mode(answer(string(r.mode), &last.Mode, dialogue.Mode))

	if errors.Is(failure, menu.ErrEndOfInput) || errors.Is(failure, menu.ErrBadInput) {
		failure = mistake{failure}
	}
	return last, failure
}

func (a *app) greet() {
	fmt.Fprintf(a.out, banner, program)
	if arcade.HasSavedGame(a.places) {
		fmt.Fprintf(a.out, "  You have a saved game: \"%s resume\" goes on with it.\n", program)
	}
	fmt.Fprintln(a.out)
}

func loginName() string {
	return scores.CleanName(cmp.Or(os.Getenv("USER"), os.Getenv("LOGNAME"), os.Getenv("USERNAME")))
}

// remember stores the menu's answers. Forgetting them is no reason to trouble the player.
func (a *app) remember(answers menu.Answers) {
	if path, err := a.places.Answers.Path(); err == nil && answers != menu.LoadAnswers(path) {
		_ = answers.Store(path)
	}
}

// readingTime is how long a warning stands when nobody can answer it.
const readingTime = 2 * time.Second

// warnOfFlashing makes sure of being seen before the game covers the console.
func (a *app) warnOfFlashing(r *request) error {
	if !r.prefs.AllowFlashing {
		return nil
	}
	a.warn("WARNING: --allow-flashing lets the picture strobe, which can bring on\nseizures in people with photosensitive epilepsy.")
	if !a.typing {
		a.sleep(readingTime)
		return nil
	}
	fmt.Fprint(a.errOut, "Press Enter to go on, or Ctrl-C to stop: ")
	for key := []byte{0}; key[0] != '\n'; {
		if _, err := io.ReadFull(a.in, key); err != nil {
			fmt.Fprintln(a.errOut)
			return mistakef("the warning was not answered; press Enter at it, or leave out --allow-flashing")
		}
	}
	return nil
}
