package menu

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
)

// A question has choices, which are numbered from 1.
type question[Word ~string] struct {
	label, heading locale.Message
	refusal        locale.Message // of an {answer} that is none of the {choices}
	choices        []Word
	terms          map[Word]terms.Term
}

var (
	speeds = question[game.Speed]{"Speed", "How fast?", "{answer} is not a speed; choose {choices}", game.Speeds(), terms.Speeds}
	modes  = question[game.Mode]{"Mode", "Who shares the garden?", "{answer} is not a mode; choose {choices}", game.Modes(), terms.Modes}
)

// ParseSpeed returns the speed that a number or a word stands for, in any
// letter case and with stray spaces. Its error lists the choices.
func ParseSpeed(answer string) (game.Speed, error) { return speeds.parse(answer) }

// ParseMode is ParseSpeed for a mode.
func ParseMode(answer string) (game.Mode, error) { return modes.parse(answer) }

func (q question[Word]) parse(answer string) (Word, error) {
	// East Asian keyboards type full-width digits.
	answer = strings.TrimSpace(width.Fold.String(answer))
	for i, word := range q.choices {
		if answer == strconv.Itoa(i+1) || strings.EqualFold(answer, string(word)) {
			return word, nil
		}
	}
	return "", errors.New(locale.T(q.refusal, locale.Text("answer", fmt.Sprintf("%.32q", answer)), locale.Text("choices", q.listChoices())))
}

// listChoices returns "1 slow, 2 normal or 3 fast".
func (q question[Word]) listChoices() string {
	numbered := make([]string, len(q.choices))
	for i, word := range q.choices {
		numbered[i] = fmt.Sprintf("%d %s", i+1, word)
	}
	return locale.Either(numbered...)
}
