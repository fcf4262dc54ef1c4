package menu

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"snakegame/game"
)

// A question has choices, which are numbered from 1.
type question[Word ~string] struct {
	label, heading string
	choices        []choice[Word]
}

type choice[Word ~string] struct {
	word        Word
	description string
}

var speeds = question[game.Speed]{"Speed", "How fast?", []choice[game.Speed]{
	{game.Slow, "time to think, for half the points"},
	{game.Normal, "a steady pace"},
	{game.Fast, "quick fingers, for double the points"},
}}

var modes = question[game.Mode]{"Mode", "Who shares the garden?", []choice[game.Mode]{
	{game.Computer, "a rival snake races you to the food"},
	{game.Peacock, "a peacock struts about, and its touch is deadly"},
	{game.Both, "the rival and the peacock at once"},
	{game.Basic, "just you and the food"},
}}

// ParseSpeed returns the speed that a number or a word stands for, in any
// letter case and with stray spaces. Its error lists the choices.
func ParseSpeed(answer string) (game.Speed, error) { return speeds.parse(answer) }

// ParseMode is ParseSpeed for a mode.
func ParseMode(answer string) (game.Mode, error) { return modes.parse(answer) }

func (q question[Word]) parse(answer string) (Word, error) {
	// East Asian keyboards type full-width digits.
	answer = strings.TrimSpace(width.Fold.String(answer))
	for i, c := range q.choices {
		if answer == strconv.Itoa(i+1) || strings.EqualFold(answer, string(c.word)) {
			return c.word, nil
		}
	}
	return "", fmt.Errorf("%.32q is not a %s; choose %s", answer, strings.ToLower(q.label), q.listChoices())
}

// listChoices returns "1 slow, 2 normal or 3 fast".
func (q question[Word]) listChoices() string {
	numbered := make([]string, len(q.choices))
	for i, c := range q.choices {
		numbered[i] = fmt.Sprintf("%d %s", i+1, c.word)
	}
	last := len(numbered) - 1
	return strings.Join(numbered[:last], ", ") + " or " + numbered[last]
}
