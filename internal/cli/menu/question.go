package menu

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
)

// A question has choices, each of which can be given by one key, or by its word in English or in the player's language.
type question[Word ~string] struct {
	label, heading locale.Message
	refusal        locale.Message // of an {answer} that is none of the {choices}
	choices        []Word
	term           func(Word) terms.Term
	keys           string
}

var (
	// Gentle has a letter, so that no number that a script answers means anything new.
	speeds = question[match.SpeedStep]{"Speed", "How fast?", "{answer} is not a speed; choose {choices}", match.SpeedSteps(), match.SpeedStep.Term, "g123"}
	modes  = question[game.Mode]{"Mode", "Who shares the garden?", "{answer} is not a mode; choose {choices}", game.Modes(), modeTerm, "1234"}
)

func modeTerm(mode game.Mode) terms.Term { return terms.Modes[mode] }

// ParseSpeed returns the speed that a number or a word stands for, in any
// letter case and with stray spaces. Its error lists the choices.
func ParseSpeed(answer string) (match.SpeedStep, error) { return speeds.parse(answer) }

// ParseMode is ParseSpeed for a mode.
func ParseMode(answer string) (game.Mode, error) { return modes.parse(answer) }

func (q question[Word]) key(choice int) string { return q.keys[choice : choice+1] }

func (q question[Word]) name(choice Word) string { return locale.T(q.term(choice).Name) }

func (q question[Word]) parse(answer string) (Word, error) {
	// East Asian keyboards type full-width digits.
	answer = strings.TrimSpace(width.Fold.String(answer))
	for i, word := range q.choices {
		if strings.EqualFold(answer, q.key(i)) || strings.EqualFold(answer, string(word)) || strings.EqualFold(answer, q.name(word)) {
			return word, nil
		}
	}
	return "", errors.New(locale.T(q.refusal, locale.Text("answer", fmt.Sprintf("%.32q", answer)), locale.Text("choices", q.listChoices())))
}

// listChoices returns "gentle, 1 slow, 2 normal or 3 fast".
func (q question[Word]) listChoices() string {
	numbered := make([]string, len(q.choices))
	for i, word := range q.choices {
		if numbered[i] = q.name(word); !strings.HasPrefix(q.name(word), q.key(i)) {
			numbered[i] = q.key(i) + " " + q.name(word)
		}
	}
	return locale.Either(numbered...)
}
