package menu

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

// A question has choices, which are numbered from 1.
type question[Word ~string] struct {
	label, heading string
	choices        []Word
	summaries      map[Word]string
}

var (
	speeds = question[game.Speed]{"Speed", "How fast?", game.Speeds(), match.SpeedSummaries}
	modes  = question[game.Mode]{"Mode", "Who shares the garden?", game.Modes(), match.ModeSummaries}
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
	return "", fmt.Errorf("%.32q is not a %s; choose %s", answer, strings.ToLower(q.label), q.listChoices())
}

// listChoices returns "1 slow, 2 normal or 3 fast".
func (q question[Word]) listChoices() string {
	numbered := make([]string, len(q.choices))
	for i, word := range q.choices {
		numbered[i] = fmt.Sprintf("%d %s", i+1, word)
	}
	return text.Either(numbered)
}
