package match

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/text"
)

// MaxPeople is how many can play at one machine.
const MaxPeople = 4

var (
	botNames  = [game.MaxPlayers - 1]locale.Message{"Adder", "Boa", "Cobra", "Krait", "Mamba", "Python", "Viper"}
	kindNames = map[SeatKind]locale.Message{Pilot: "Pilot", OutsideBot: "Guest", Rival: "Computer"}
)

// Roster is seats in the order of their snakes. No method changes it: each returns another.
type Roster []Seat

// Count returns how many of the seats are of these kinds.
func (r Roster) Count(kinds ...SeatKind) (count int) {
	for _, seat := range r {
		if slices.Contains(kinds, seat.Kind) {
			count++
		}
	}
	return count
}

// With adds a seat after those of its kind, in the first look that can be told from the others'. If it has no name, it is given one.
func (r Roster) With(seat Seat) Roster {
	seat.Look, seat.Name = r.freeLook(), cmp.Or(seat.Name, r.nameFor(seat.Kind))
	added := append(slices.Clone(r), seat)
	sort.SliceStable(added, func(i, j int) bool { return added[i].Kind < added[j].Kind })
	return added
}

// Dress gives a seat a look. Any other seat that could be taken for it changes to one that is free, people choosing before bots.
func (r Roster) Dress(seat int, l look.Look) Roster {
	r = slices.Clone(r)
	r[seat].Look = l
	for i := range r {
		if i != seat && r[i].Look.Resembles(l) {
			r[i].Look = r.Without(i).freeLook()
		}
	}
	return r
}

// LookFor returns the look that is wanted, unless a seat could be taken for it, and then the first that is free.
func (r Roster) LookFor(wanted look.Look) look.Look {
	if r.resembles(wanted) {
		return r.freeLook()
	}
	return wanted
}

// Without takes one seat away.
func (r Roster) Without(snake int) Roster { return slices.Delete(slices.Clone(r), snake, snake+1) }

// Joined seats a person in the first look that no other person has, under the name that goes with that look.
// A bot that had the look makes way.
func (r Roster) Joined(names [MaxPeople]string, controller string) Roster {
	free := r[:r.Count(Person)].freeLook()
	if bot := r.wearing(free); bot >= 0 {
		r = r.Without(bot)
	}
	return r.With(Seat{Name: names[free], Controller: controller})
}

// FilledTo has bots of one level come, or the last of them go, until there are so many seats or only people.
func (r Roster) FilledTo(seats int, level string) Roster {
	for len(r) < seats {
		r = r.With(Seat{Kind: Bot})
	}
	r = slices.Clone(r[:max(seats, r.Count(Person))])
	for i := r.Count(Person); i < len(r); i++ {
		r[i].Skill = level
	}
	return r
}

// PilotedBy has a pilot steer for every person, and bots of one level for all the others unless that is "".
func (r Roster) PilotedBy(pilot, botLevel string) Roster {
	r = slices.Clone(r)
	for i, seat := range r {
		if seat.Local() {
			r[i].Kind, r[i].Skill = Pilot, pilot
		} else if botLevel != "" {
			r[i].Kind, r[i].Skill = Bot, botLevel
		}
	}
	return r
}

// Controllers returns what the people have chosen to steer with, as input.Seating writes it.
func (r Roster) Controllers() string {
	var chosen []string
	for _, seat := range r {
		chosen = append(chosen, seat.Controller)
	}
	return strings.TrimSpace(strings.Join(chosen, " "))
}

func (r Roster) wearing(l look.Look) int {
	return slices.IndexFunc(r, func(seat Seat) bool { return seat.Look == l })
}

// freeLook returns the first look that can be told apart from all who are seated.
// A game always has one to spare: only a roster that is too long to play falls back on the default.
func (r Roster) freeLook() look.Look {
	for _, l := range look.Wearable() {
		if !r.resembles(l) {
			return l
		}
	}
	return look.Diamond
}

func (r Roster) resembles(l look.Look) bool {
	return slices.ContainsFunc(r, func(seat Seat) bool { return seat.Look.Resembles(l) })
}

// nameFor returns a name in English, so that a match is the same in whatever language it was set up or loaded.
func (r Roster) nameFor(kind SeatKind) string {
	switch kind {
	case Pilot, OutsideBot:
		return numbered(string(kindNames[kind]), r.Count(kind))
	case Bot:
		for _, name := range botNames {
			if !slices.ContainsFunc(r, func(seat Seat) bool { return seat.Kind == Bot && seat.Name == string(name) }) {
				return string(name)
			}
		}
	}
	return DefaultName(r.Count(kind))
}

// toldApart numbers, in place, each seat that has the name of an earlier one.
func (r Roster) toldApart() Roster {
	for i, seat := range r {
		if slices.ContainsFunc(r[:i], func(earlier Seat) bool { return strings.EqualFold(earlier.Name, seat.Name) }) {
			r[i].Name = numbered(seat.Name, i)
		}
	}
	return r
}

// DefaultName returns what a person is called who gives no name. Scores are stored under it, so it is not translated.
func DefaultName(person int) string { return numbered(text.DefaultName, person) }

// ShownName returns a name as the screens say it: a DefaultName in the player's language, and any other as it is.
func ShownName(name string) string { return translated(name, "name of one who gave none|Player") }

// shownName is ShownName for any seat. A person who is called Boa stays so.
func (s Seat) shownName() string {
	if s.Kind == Bot {
		for _, name := range botNames {
			if s.Name == string(name) {
				return locale.T(name)
			}
		}
	} else if given, found := kindNames[s.Kind]; found {
		return ShownName(translated(s.Name, given))
	}
	return ShownName(s.Name)
}

// translated returns a name in the player's language if it is one that the game gives, with or without a number.
func translated(name string, given locale.Message) string {
	_, english := given.Parts()
	if !strings.HasPrefix(name, english) { // as with most, and this is asked in every frame
		return name
	}
	for index := range game.MaxPlayers {
		if name == numbered(english, index) {
			return numbered(locale.T(given), index)
		}
	}
	return name
}

// IsDefaultName reports whether a name is none that a person has chosen.
func IsDefaultName(name string) bool {
	for person := range game.MaxPlayers {
		if name == DefaultName(person) {
			return true
		}
	}
	return name == ""
}

func numbered(name string, index int) string {
	if index == 0 {
		return name
	}
	return name + " " + locale.Number(index+1)
}
