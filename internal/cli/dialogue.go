package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"snakegame/game"
	"snakegame/internal/arcade"
	"snakegame/internal/cli/menu"
	"snakegame/internal/text"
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
	answers := menu.LoadAnswers(path)
	switch {
	case r.noMenu && answers.Name == text.DefaultName:
		r.names[0] = cmp.Or(r.names[0], loginName())
	case !r.noMenu && r.hasGaps():
		err := a.askForGaps(r, &answers)
		if errors.Is(err, menu.ErrEndOfInput) || errors.Is(err, menu.ErrBadInput) {
			err = mistake{err}
		}
		if err != nil {
			return answers, err
		}
	}
	r.names = [2]string{cmp.Or(r.names[0], answers.Name), cmp.Or(r.names[1], answers.SecondName)}
	r.speed, r.mode = cmp.Or(r.speed, answers.Speed), cmp.Or(r.mode, answers.Mode)
	return answers, nil
}

func (r *request) hasGaps() bool {
	return r.speed == "" || r.mode == "" || slices.Contains(r.names[:r.people()], "")
}

// people returns how many players need a name.
func (r *request) people() int {
	if r.pilot != "" {
		return 0
	}
	return r.rules.Players
}

// askForGaps offers the last answers as defaults, and replaces them with the new ones.
func (a *app) askForGaps(r *request, answers *menu.Answers) (err error) {
	a.greet()
	dialogue := menu.New(a.in, a.out, a.typing)
	labels := []string{"Your name"}
	if r.people() == 2 {
		labels = []string{"First player's name", "Second player's name"}
	}
	names := []*string{&answers.Name, &answers.SecondName}
	for i, name := range names[:r.people()] {
		if r.names[i] == "" {
			if *name, err = dialogue.Name(labels[i], *name); err != nil {
				return err
			}
		}
	}
	if r.speed == "" {
		if answers.Speed, err = dialogue.Speed(answers.Speed); err != nil {
			return err
		}
	}
	if r.mode == "" {
		answers.Mode, err = a.askMode(dialogue, r.gameRules(), answers.Mode)
	}
	return err
}

// askMode lets a person choose again if the board has no room for a mode.
func (a *app) askMode(dialogue *menu.Menu, rules game.Rules, fallback game.Mode) (_ game.Mode, err error) {
	for {
		if rules.Mode, err = dialogue.Mode(fallback); err != nil {
			return "", err
		}
		unplayable := rules.Validate()
		switch {
		case unplayable == nil:
			return rules.Mode, nil
		case !a.typing:
			return "", mistake{unplayable}
		}
		a.warn(unplayable.Error())
		fallback = game.Basic
	}
}

func (a *app) greet() {
	fmt.Fprintf(a.out, banner, program)
	if arcade.HasSavedGame(a.places) {
		fmt.Fprintf(a.out, "  You have a saved game: \"%s resume\" goes on with it.\n", program)
	}
	fmt.Fprintln(a.out)
}

func loginName() string {
	return text.CleanName(cmp.Or(os.Getenv("USER"), os.Getenv("LOGNAME"), os.Getenv("USERNAME")))
}

// remember stores the menu's answers. Forgetting them is no reason to trouble the player.
func (a *app) remember(answers menu.Answers) {
	if path, err := a.places.Answers.Path(); err == nil && answers != menu.LoadAnswers(path) {
		_ = answers.Store(path)
	}
}
