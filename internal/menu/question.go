package menu

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// A question has choices, which are numbered from 1.
type question struct {
	label, heading string
	choices        []choice
}

type choice struct{ word, description string }

var speeds = question{"Speed", "How fast?", []choice{
	{"slow", "time to think, for half the points"},
	{"normal", "a steady pace"},
	{"fast", "quick fingers, for double the points"},
}}

var modes = question{"Mode", "Who shares the garden?", []choice{
	{"computer", "a rival snake races you to the food"},
	{"peacock", "a peacock struts about, and its touch is deadly"},
	{"both", "the rival and the peacock at once"},
	{"basic", "just you and the food"},
}}

// ParseSpeed returns the speed that a number or a word stands for, in any
// letter case and with stray spaces. Its error lists the choices.
func ParseSpeed(answer string) (string, error) { return speeds.parse(answer) }

// ParseMode is ParseSpeed for a mode.
func ParseMode(answer string) (string, error) { return modes.parse(answer) }

func (q question) parse(answer string) (string, error) {
	// East Asian keyboards type full-width digits.
	answer = strings.TrimSpace(width.Fold.String(answer))
	for i, c := range q.choices {
		if answer == strconv.Itoa(i+1) || strings.EqualFold(answer, c.word) {
			return c.word, nil
		}
	}
	return "", fmt.Errorf("%.32q is not a %s; choose %s", answer, strings.ToLower(q.label), q.listChoices())
}

// listChoices returns "1 slow, 2 normal or 3 fast".
func (q question) listChoices() string {
	numbered := make([]string, len(q.choices))
	for i, c := range q.choices {
		numbered[i] = fmt.Sprintf("%d %s", i+1, c.word)
	}
	last := len(numbered) - 1
	return strings.Join(numbered[:last], ", ") + " or " + numbered[last]
}
