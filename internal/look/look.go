// Package look names the snakes that can be worn, and says which of them could be taken for each other.
// Each front end decides how to show them.
package look

import (
	"fmt"
	"slices"

	"snakegame/internal/locale"
)

// Look is a snake's colours and markings. It belongs to a seat, and not to the snake's place in the scene.
type Look uint8

// The looks. Seats that choose none take the first eight in order. Replays store the values, so a new look goes last.
const (
	Diamond Look = iota
	Dotty
	Sweetheart
	Ziggy
	Bandit
	Bubbles
	Baron
	Dragon

	Rival // the computer's immortal snake, which no player wears

	Daisy
	Koi
	Firefly
	Frost
	Jewel
	Ember
	Sunrise
	Bumble
	Tiger
	Shadow
	Candy
	Rainbow
	Harlequin
	Plume

	Count // of them all
)

// hues are the colours that a look may be taken for. There are enough that a full game always has one to spare.
type hues uint16

const (
	blue hues = 1 << iota
	orange
	pink
	yellow
	red
	white
	brown
	teal
	purple
	green
	black
)

var looks = [Count]struct {
	id   string
	name locale.Message
	hues hues
}{
	Diamond:    {"diamond", "snake|Diamond", blue},
	Dotty:      {"dotty", "snake|Dotty", orange},
	Sweetheart: {"sweetheart", "snake|Sweetheart", pink},
	Ziggy:      {"ziggy", "snake|Ziggy", yellow},
	Bandit:     {"bandit", "snake|Bandit", red},
	Bubbles:    {"bubbles", "snake|Bubbles", white},
	Baron:      {"baron", "snake|Baron", brown},
	Dragon:     {"dragon", "snake|Dragon", teal},
	Rival:      {"rival", "snake|Rival", purple},
	Daisy:      {"daisy", "snake|Daisy", green},
	Koi:        {"koi", "snake|Koi", white},
	Firefly:    {"firefly", "snake|Firefly", black},
	Frost:      {"frost", "snake|Frost", blue},
	Jewel:      {"jewel", "snake|Jewel", red},
	Ember:      {"ember", "snake|Ember", red},
	Sunrise:    {"sunrise", "snake|Sunrise", red},
	Bumble:     {"bumble", "snake|Bumble", yellow},
	Tiger:      {"tiger", "snake|Tiger", orange},
	Shadow:     {"shadow", "snake|Shadow", black},
	Candy:      {"candy", "snake|Candy", pink | white},
	Rainbow:    {"rainbow", "snake|Rainbow", green},
	Harlequin:  {"harlequin", "snake|Harlequin", red},
	Plume:      {"plume", "snake|Plume", teal},
}

// Wearable returns every look that a player can have.
func Wearable() (all []Look) {
	for l := range Count {
		if l != Rival {
			all = append(all, l)
		}
	}
	return all
}

// Starters returns the looks that need no earning, the default first.
func Starters() []Look { return []Look{Diamond, Dotty, Sweetheart, Dragon} }

// ID returns what files call the look. It never changes.
func (l Look) ID() string { return looks[l].id }

// Name returns what players call the look.
func (l Look) Name() locale.Message { return looks[l].name }

// Resembles reports whether two looks are too alike to be in one game. Each resembles itself.
func (l Look) Resembles(other Look) bool { return looks[l].hues&looks[other].hues != 0 }

// Parse returns the wearable look that has an ID, or else the default and false.
func Parse(id string) (Look, bool) {
	all := Wearable()
	i := slices.IndexFunc(all, func(l Look) bool { return l.ID() == id })
	return all[max(i, 0)], i >= 0
}

// MarshalText writes the ID.
func (l Look) MarshalText() ([]byte, error) {
	if l >= Count {
		return nil, fmt.Errorf("there is no look %d", l)
	}
	return []byte(l.ID()), nil
}

// UnmarshalText reads an ID. One that is unknown may be a later version's, so it gives the default rather than spoil its file.
func (l *Look) UnmarshalText(id []byte) error {
	*l, _ = Parse(string(id))
	return nil
}
