package level

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

var leastGoal = preset.Baseline().Size + 1

// entry is a line of a level's file that gives a key a value.
type entry struct {
	key, value string
	line       int
}

// key is something that a level's file may say. An error from set follows the key's name.
type key struct {
	name string
	set  func(l *Level, value string) error
}

// plainKeys are nSnake's own, and the goal. Older files have them beside any keys that their authors made up.
var plainKeys = []key{
	{"name", func(l *Level, value string) error { l.Name = text.CleanKey(value); return nil }},
	{"author", ignore}, {"date", ignore}, {"comment", ignore}, {"version", ignore},
	{"goal", setGoal},
}

// campaignKeys came with the campaign.
var campaignKeys = []key{
	{"scenery", func(l *Level, value string) error { return choose((*Scenery)(&l.Scenery), value, Sceneries()) }},
	{"twists", setTwists},
	{"foods", setFoods},
	{"power-ups", setPowerUps},
	{"stars", func(l *Level, value string) (err error) { l.Stars, err = parseStarTimes(value); return err }},
	{"mode", func(l *Level, value string) error { return choose(&l.Mode, value, game.Modes()) }},
	{"rival", func(l *Level, value string) error { return choose(&l.Rival, value, ai.RivalLevels()) }},
	{"race", func(l *Level, value string) error { return count(&l.Race, value, 0, l.floor(), "") }},
}

// setKeys comes after the map, which bounds some values. Of two lines with one key, the later counts.
func (d *draft) setKeys(l *Level) *fault {
	keys := slices.Concat(plainKeys, campaignKeys)
	for _, k := range keys {
		if e := d.lastEntry(k); e.value != "" {
			if err := k.set(l, e.value); err != nil {
				return &fault{e.line, k.name + " " + err.Error()}
			}
		}
	}
	return d.checkUnknownKeys(l, keys)
}

func (d *draft) lastEntry(k key) entry {
	for _, e := range slices.Backward(d.entries) {
		if k.matches(e) {
			return e
		}
	}
	return entry{}
}

func (k key) matches(e entry) bool {
	return letters(e.key) == letters(k.name) || k.name == "twists" && letters(e.key) == "twist"
}

// letters reduces the spellings of a key to one.
func letters(key string) string { return joiners.Replace(strings.ToLower(key)) }

var joiners = strings.NewReplacer("-", "", "_", "", " ", "")

func ignore(*Level, string) error { return nil }

func setGoal(l *Level, value string) error {
	return count(&l.Goal, value, leastGoal, l.floor(), ", the floor cells of this map")
}

func setTwists(l *Level, value string) (err error) {
	if l.Twists, err = game.ParseTwists(value); err != nil {
		return fmt.Errorf("has a wrong name: %w", err)
	}
	return nil
}

func setFoods(l *Level, value string) error {
	var foods int
	err := count(&foods, value, 1, game.MaxFoods, "")
	l.ExtraFoods = foods - 1
	return err
}

func setPowerUps(l *Level, value string) error {
	on, known := map[string]bool{"on": true, "yes": true, "true": true, "1": true, "off": false, "no": false, "false": false, "0": false}[strings.ToLower(value)]
	if l.PowerUps = on; !known {
		return fmt.Errorf("must be on or off, not %.40q", value)
	}
	return nil
}

func count(field *int, value string, least, most int, why string) (err error) {
	if *field, err = strconv.Atoi(value); err != nil || *field < least || *field > most {
		return fmt.Errorf("must be a whole number from %d to %d%s, not %.40q", least, most, why, value)
	}
	return nil
}

func choose[Word ~string](field *Word, value string, choices []Word) error {
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(value, string(choice)) {
			*field = choice
			return nil
		}
		names = append(names, string(choice))
	}
	return fmt.Errorf("must be one of %s, not %.40q", strings.Join(names, ", "), value)
}
