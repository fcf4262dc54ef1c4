package store

import (
	"errors"
	"slices"
	"time"

	"snakegame/internal/match/reward"
	"snakegame/internal/store/scores"
)

// earned is the file of the snakes that the player has earned, which are theirs for good:
//
//	{"format": 1, "snakes": ["daisy", "koi"]}
type earned struct {
	versioned
	Snakes []string `json:"snakes"` // those of a later version stay
}

// add returns the snakes that the file lacked.
func (file *earned) add(snakes ...string) (added []string) {
	for _, snake := range snakes {
		if !slices.Contains(file.Snakes, snake) {
			file.Snakes, added = append(file.Snakes, snake), append(added, snake)
		}
	}
	file.Format = jsonFormat
	return added
}

// Collection returns what the player has done and earned, as far as the files can be read. The games may be nil.
func (s Store) Collection(games *scores.Table, now time.Time) (reward.Collection, error) {
	file, err := readJSON[earned](s, s.Places.Earned, jsonBytes)
	c := reward.Collection{Record: reward.Record{Stars: map[string]int{}}, Kept: file.Snakes}
	// The screens that show these files say what is wrong with them.
	levels, _ := readJSON[progress](s, s.Places.Progress, jsonBytes)
	c.Dailies, _ = s.Dailies()
	races, _ := s.Contests()
	for id, result := range levels.Levels {
		c.Stars[id] = result.Stars()
	}
	_, c.BestStreak = c.Dailies.Streaks(now)
	for rival, record := range races {
		if record.Wins > 0 {
			c.Outraced = append(c.Outraced, rival)
		}
	}
	if games != nil {
		c.Longest = games.Longest
	}
	return c, err
}

// KeepCollection is Collection, but also keeps the snakes that earlier releases' games have earned, so that no later game takes the credit.
func (s Store) KeepCollection(games *scores.Table, now time.Time) (reward.Collection, error) {
	c, err := s.Collection(games, now)
	path, nowhere := s.Places.Earned.Path()
	if due := c.Unkept(); len(due) > 0 && errors.Join(err, nowhere) == nil {
		_ = updateJSON(s.Storage, path, func(file *earned) error { file.add(due...); return nil }) // they are still owned, by the record
	}
	return c, err
}

// keepEarned follows the writes of the stars and the streak, which it reads.
func (f *finishing) keepEarned() {
	e := f.game
	if e.Rows == nil && e.Daily == nil && e.Earned == nil {
		return
	}
	c, _ := f.Collection(f.receipt.Table, e.At) // the write reports a damaged file
	due := c.Unkept(e.Earned...)
	if len(due) == 0 {
		return
	}
	f.keep(f.Places.Earned, snakeNotKept, func(path string) error {
		var added []string
		err := updateJSON(f.own(), path, func(file *earned) error { added = file.add(due...); return nil })
		if err == nil {
			f.receipt.Earned = slices.DeleteFunc(c.Rewards(), func(r reward.Reward) bool { return !slices.Contains(added, r.Look.ID()) })
		}
		return err
	})
}
