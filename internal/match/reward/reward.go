// Package reward says how each snake is earned, and how far a player has come towards it.
package reward

import (
	"slices"
	"sort"

	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
)

// A garden asks for no more stars than the gentle game can give.
const gardenStars = 6

// Reward is one snake to earn.
type Reward struct {
	Look       look.Look
	Task       string
	Have, Need int
}

// Earned reports whether the task is done.
func (r Reward) Earned() bool { return r.Have >= r.Need }

// LastLevel returns the level that ends the campaign.
func LastLevel() *level.Level {
	levels := level.Campaign()
	return levels[len(levels)-1]
}

// Rewards returns them all, roughly in the order in which a player meets them.
func (r Record) Rewards() []Reward {
	gardens := level.Gardens(level.Campaign())
	stars := func(l look.Look, garden int, task locale.Message) Reward {
		return Reward{l, locale.T(task, locale.Int("stars", gardenStars)), r.StarsIn(gardens[garden].Levels), gardenStars}
	}
	length := func(l look.Look, length int) Reward {
		return Reward{l, locale.T("Grow to a length of {length}", locale.Int("length", length)), r.Longest, length}
	}
	streak := func(l look.Look, days int) Reward {
		return Reward{l, locale.N("Play the daily {count} day in a row", "Play the daily {count} days in a row", days), r.BestStreak, days}
	}
	once := func(l look.Look, task locale.Message, done bool) Reward {
		if done {
			return Reward{l, locale.T(task), 1, 1}
		}
		return Reward{l, locale.T(task), 0, 1}
	}
	return []Reward{
		length(look.Candy, 20),
		stars(look.Daisy, 0, "Win {stars} stars on the Lawn"),
		once(look.Bumble, "Win a race against the easy rival", r.hasOutraced("easy")),
		streak(look.Ember, 3),
		once(look.Harlequin, "Win a party", r.PartyWon),
		stars(look.Koi, 1, "Win {stars} stars in the Water Garden"),
		once(look.Tiger, "Win a race against the normal rival", r.hasOutraced("normal")),
		stars(look.Firefly, 2, "Win {stars} stars in the Orchard"),
		length(look.Rainbow, 50),
		streak(look.Sunrise, 7),
		stars(look.Frost, 3, "Win {stars} stars in the Winter Garden"),
		once(look.Shadow, "Win a race against the hard rival", r.hasOutraced("hard")),
		stars(look.Jewel, 4, "Win {stars} stars in the Palace"),
		once(look.Plume, "Win the last level", r.Stars[LastLevel().ID] > 0),
	}
}

// Earned returns the ids of the snakes whose tasks are done.
func (r Record) Earned() (ids []string) {
	for _, reward := range r.Rewards() {
		if reward.Earned() {
			ids = append(ids, reward.Look.ID())
		}
	}
	return ids
}

// Collection is a player's record, with the ids of the snakes that are theirs for good.
type Collection struct {
	Record
	Kept    []string
	Dailies daily.History // that the streak is counted from
}

// Owned returns the snakes that can be worn.
func (c Collection) Owned() []look.Look {
	owned := look.Starters()
	for _, reward := range c.Rewards() {
		if c.owns(reward) {
			owned = append(owned, reward.Look)
		}
	}
	return owned
}

// ToEarn returns the others, the nearest first.
func (c Collection) ToEarn() []Reward {
	left := slices.DeleteFunc(c.Rewards(), c.owns)
	sort.SliceStable(left, func(i, j int) bool { return left[i].Have*left[j].Need > left[j].Have*left[i].Need })
	return left
}

// Unkept returns the ids of the snakes that the record has earned, or that some game has, and that are not yet kept.
func (c Collection) Unkept(byGame ...string) []string {
	return slices.DeleteFunc(append(c.Earned(), byGame...), func(id string) bool { return slices.Contains(c.Kept, id) })
}

func (c Collection) owns(r Reward) bool { return r.Earned() || slices.Contains(c.Kept, r.Look.ID()) }
