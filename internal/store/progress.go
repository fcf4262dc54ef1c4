package store

import (
	"maps"
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

// progress is the file of results on levels:
//
//	{"format": 1, "levels": {"lawn": {"best": 12.5, "won": true, "stars": 2, "milliseconds": {"normal": 24150}}}}
type progress struct {
	versioned
	Levels   map[string]LevelResult `json:"levels"`
	Editions map[string]string      `json:"editions,omitempty"` // of the player's own levels: the one whose result is under the plain id
}

// LevelResult is the best that a person has done on a level.
type LevelResult struct {
	Best   float64 `json:"best"`
	Won    bool    `json:"won"`
	Custom bool    `json:"custom,omitempty"` // it has only been played with the rules changed

	TimedStars int       `json:"stars,omitempty"` // 0 for a level that was won before there were stars
	Times      BestTimes `json:"milliseconds,omitzero"`
}

// BestTimes are the quickest wins at each speed, in milliseconds, and 0 where there is none.
type BestTimes struct {
	Slow   int64 `json:"slow,omitempty"`
	Normal int64 `json:"normal,omitempty"`
	Fast   int64 `json:"fast,omitempty"`
}

func (t *BestTimes) at(speed game.Speed) *int64 {
	switch speed {
	case game.Slow:
		return &t.Slow
	case game.Fast:
		return &t.Fast
	}
	return &t.Normal
}

// Time returns the quickest win at a speed, or 0.
func (r LevelResult) Time(speed game.Speed) time.Duration {
	const longest = math.MaxInt64 / time.Millisecond
	return min(max(0, time.Duration(*r.Times.at(speed))), longest) * time.Millisecond
}

// Stars returns the most that any win has earned.
func (r LevelResult) Stars() int {
	if !r.Won || r.Custom {
		return 0
	}
	return min(max(r.TimedStars, 1), level.MostStars)
}

// ratedBy works the stars out again from the best times, since a player may change the star times of their own level.
func (r LevelResult) ratedBy(times level.StarTimes) LevelResult {
	if r.Times != (BestTimes{}) {
		r.TimedStars = 0
	}
	for _, speed := range game.Speeds() {
		if best := r.Time(speed); best > 0 {
			r.TimedStars = max(r.TimedStars, times.At(speed).Earned(best))
		}
	}
	return r
}

func (r LevelResult) String() string {
	text := "best " + text.Score(r.Best)
	if r.Won {
		text += ", won"
	}
	if r.Custom {
		text += " (custom rules)"
	}
	return text
}

// merged prefers any result under a level's own rules to one under others.
func (r LevelResult) merged(other LevelResult) LevelResult {
	switch {
	case r.Custom == other.Custom:
		r.Best, r.Won, r.TimedStars = max(r.Best, other.Best), r.Won || other.Won, max(r.TimedStars, other.TimedStars)
		for _, speed := range game.Speeds() {
			if theirs := other.Time(speed); theirs > 0 && (r.Time(speed) == 0 || theirs < r.Time(speed)) {
				*r.Times.at(speed) = theirs.Milliseconds()
			}
		}
	case r.Custom:
		return other
	}
	return r
}

// LevelResults returns the results on the levels that have been played as they now are, by their ids.
func (s Store) LevelResults() (map[string]LevelResult, error) {
	file, err := readJSON[progress](s, s.Places.Progress, jsonBytes)
	results := maps.Clone(file.Levels)
	for _, l := range s.ownLevels() {
		delete(results, l.ID)
		if result, played := file.Levels[file.keyOf(l.ID, l.Edition())]; played {
			results[l.ID] = result.ratedBy(l.Stars)
		}
	}
	return results, err
}

// LevelNews is what a game changed in the results on its level. It is empty unless the game earned a star.
type LevelNews struct {
	Stars     int
	StarTimes level.StarTimes // at the game's speed
	Before    LevelResult
	Kept      bool // false if the file could not be written
}

type levelTry struct {
	ID      string      `json:"id"`
	Edition string      `json:"edition,omitempty"`
	Result  LevelResult `json:"result"`
}

// levelTry is nil unless the game is played on a level.
func (g *Game) levelTry() *levelTry {
	spec := g.onLevel()
	if spec.LevelID == "" {
		return nil
	}
	result := LevelResult{Won: reachedGoal(g.World), Custom: !spec.EarnsStars()}
	for _, player := range g.World.Players() {
		result.Best = max(result.Best, player.Score)
	}
	if taken := match.Elapsed(&g.World.Scene); result.Stars() > 0 {
		result.TimedStars = spec.StarTimes().Earned(taken)
		if !spec.Rules.Gentle && (spec.TimeTrial() || level.BuiltIn(spec.LevelID) == nil) {
			*result.Times.at(spec.Rules.Speed) = taken.Milliseconds()
		}
	}
	return &levelTry{spec.LevelID, editionOf(spec), result}
}

func (f *finishing) keepProgress() {
	try := f.game.Level
	if try == nil {
		return
	}
	f.keep(f.Places.Progress, levelNotRemembered, func(path string) error {
		before, err := addProgress(f.own(), path, *try)
		if try.Result.Times == (BestTimes{}) {
			before.Times = BestTimes{} // a gentle run, or one on another seed, is not measured against the trial's
		}
		if try.Result.Stars() > 0 {
			f.receipt.Level = LevelNews{Before: before, Kept: err == nil}
		}
		return err
	})
}

// addProgress returns the result as it stood before.
func addProgress(files storage.Storage, path string, try levelTry) (earlier LevelResult, err error) {
	err = updateJSON(files, path, func(file *progress) error {
		earlier = file.add(try)
		return nil
	})
	return earlier, err
}

// add merges a result in, and returns the one that stood before.
func (file *progress) add(try levelTry) (earlier LevelResult) {
	key, result := file.keyOf(try.ID, try.Edition), try.Result
	if key == try.ID {
		file.noteEdition(try.ID, try.Edition)
	}
	earlier, played := file.Levels[key]
	if played {
		result = result.merged(earlier)
	}
	if file.Levels == nil {
		file.Levels = map[string]LevelResult{}
	}
	file.Format, file.Levels[key] = jsonFormat, result
	return earlier
}
