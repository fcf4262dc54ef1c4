package classic

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"snakegame/game"
)

// variable is one of the original's settings, and the rule that it sets.
type variable struct {
	name     string
	standard int
	onOrOff  bool
	set      func(rules *game.Rules, value int)
}

var variables = []variable{
	{name: "WAIT", standard: 231, set: (*game.Rules).SetWait},
	{name: "WALLS", standard: 1, onOrOff: true, set: func(r *game.Rules, n int) { r.Wrap = n == 1 }},
	{name: "EVADE", standard: 300, set: func(r *game.Rules, n int) { r.Evade = n }},
	{name: "SIZE", standard: 5, set: func(r *game.Rules, n int) { r.Size = n }},
	{name: "GROW", standard: 5, set: func(r *game.Rules, n int) { r.Grow = n }},
	{name: "MAXSIZE", standard: 997, set: func(r *game.Rules, n int) { r.MaxSize = n }},
	{name: "SHED", standard: 0, set: func(r *game.Rules, n int) { r.Shed = n }},
	{name: "SHEDS", standard: 5, set: func(r *game.Rules, n int) { r.Sheds = n }},
	{name: "CANNIBAL", standard: 0, onOrOff: true, set: func(r *game.Rules, n int) { r.Cannibal = n == 1 }},
}

// environment looks a variable up, as os.LookupEnv does.
type environment func(name string) (string, bool)

// number returns a variable's value, or standard if it is unset or empty.
func (env environment) number(name string, standard int) (int, error) {
	text, _ := env(name)
	if text = strings.TrimSpace(text); text == "" {
		return standard, nil
	}
	value, err := strconv.Atoi(text)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s=%.40s has too many digits: unset it for the usual %d", name, text, standard)
	case err != nil:
		return 0, fmt.Errorf("%s must be a whole number, not %.40q: unset it for the usual %d", name, text, standard)
	}
	return value, nil
}

// apply sets the rule that a variable stands for.
func (env environment) apply(v variable, rules *game.Rules) error {
	value, err := env.number(v.name, v.standard)
	if err != nil {
		return err
	}
	if v.onOrOff && value != 0 && value != 1 {
		return fmt.Errorf("%s must be 0 or 1, not %d", v.name, value)
	}
	v.set(rules, value)
	return nil
}

// side returns the width or height of the screen to play on.
func (env environment) side(name string, ofTerminal int) (int, error) {
	const least = 10
	side, err := env.number(name, max(ofTerminal, least))
	if err == nil && side < least {
		err = fmt.Errorf("%s must be at least %d, not %d: unset it to use the whole terminal", name, least, side)
	}
	return side, err
}

// blame adds to a refusal the name of the variable that alone brings it about, if one does.
func (env environment) blame(refusal error) error {
	for _, v := range variables {
		rules := defaults
		if env.apply(v, &rules) != nil {
			continue
		}
		if err := rules.Validate(); err != nil && err.Error() == refusal.Error() {
			return fmt.Errorf("%s: %w", v.name, refusal)
		}
	}
	return refusal
}
