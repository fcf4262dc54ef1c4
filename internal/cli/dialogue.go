package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"snakegame/game"
	"snakegame/internal/cli/menu"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/text"
)

// askMenu fills in the names, the speed and the mode, where no option has.
// It returns the answers to remember.
func (a *cli) askMenu(r *request) (store.Answers, error) {
	answers := a.store(r).Answers()
	switch {
	case r.noMenu && answers.Name == text.DefaultName && r.Names[0] == "":
		r.Names[0], r.login = loginName(), loginName()
	case !r.noMenu && r.hasGaps():
		err := a.askForGaps(r, &answers)
		if errors.Is(err, menu.ErrEndOfInput) || errors.Is(err, menu.ErrBadInput) {
			err = mistake{err}
		}
		if err != nil {
			return answers, err
		}
	}
	for i, name := range answers.Names() {
		r.Names[i] = cmp.Or(r.Names[i], *name)
	}
	r.speed, r.mode = cmp.Or(r.speed, r.lastSpeed(answers)), cmp.Or(r.mode, answers.Mode)
	return answers, nil
}

// lastSpeed returns the speed that was last chosen. It is not the gentle one if the options rule that out.
func (r *request) lastSpeed(answers store.Answers) match.SpeedStep {
	ruledOut := r.gentleGiven && !r.Rules.Gentle || len(r.OutsideBots) > 0
	return match.StepOf(answers.Speed, answers.Gentle && !ruledOut)
}

func (r *request) hasGaps() bool {
	return r.speed == "" || r.mode == "" || slices.Contains(r.Names[:r.People()], "")
}

// askForGaps offers the last answers as defaults, and replaces them with the new ones.
func (a *cli) askForGaps(r *request, answers *store.Answers) (err error) {
	a.greet(r)
	dialogue := menu.New(a.in, a.out, a.typing)
	labels := []locale.Message{"Your name"}
	if r.People() > 1 {
		labels = []locale.Message{"First player's name", "Second player's name", "Third player's name", "Fourth player's name"}
	}
	names := answers.Names()
	for i, name := range names[:r.People()] {
		if r.Names[i] == "" {
			if *name, err = dialogue.Name(labels[i], *name); err != nil {
				return err
			}
		}
	}
	if r.speed == "" {
		if r.speed, err = dialogue.Speed(r.lastSpeed(*answers)); err != nil {
			return err
		}
		answers.Speed, answers.Gentle = r.speed.Rules()
	}
	if r.mode == "" {
		answers.Mode, err = a.askMode(dialogue, r.spec().Rules, answers.Mode)
	}
	return err
}

// askMode lets a person choose again if the board has no room for a mode.
func (a *cli) askMode(dialogue *menu.Menu, rules game.Rules, fallback game.Mode) (_ game.Mode, err error) {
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

func (a *cli) greet(r *request) {
	fmt.Fprintf(a.out, "\n  ~~~~~~:>  %s\n\n", program)
	fmt.Fprintln(a.out, " ", locale.T(`"SnakeGame home" has everything on screen: levels, parties, scores and more.`))
	fmt.Fprintln(a.out, " ", locale.T("To choose your rival, give --rival easy, normal or hard."))
	if saves, _ := a.store(r).SavedGames(); len(saves) > 0 {
		fmt.Fprintln(a.out, " ", locale.T(`You have a saved game: "SnakeGame resume" goes on with it.`))
	}
	fmt.Fprintln(a.out)
}

func loginName() string {
	return text.CleanName(cmp.Or(os.Getenv("USER"), os.Getenv("LOGNAME"), os.Getenv("USERNAME")))
}
