package store

import (
	"errors"

	"snakegame/internal/locale"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

// Restored says what came of a restore. Its texts are whole sentences.
type Restored struct {
	Gains    [gainKinds]int
	Choices  Remembered    // only those that it added
	Games    *scores.Table // as Store.Scores gives them afterwards
	Notes    []string
	Failures []error // what could not be stored; restoring again adds it
}

// Gain is a kind of thing that a restore adds or betters.
type Gain int

// The kinds of gain, in the order in which they are told.
const (
	GainedScores Gain = iota
	GainedStars
	GainedLevelResults
	GainedSnakes
	GainedDailies
	GainedContests
	GainedSaves
	GainedLevels
	GainedReplays
	GainedChoices
	gainKinds
)

// Words says that so many were gained: "3 stars".
func (g Gain) Words(count int) string {
	switch g {
	case GainedScores:
		return locale.N("{count} score", "{count} scores", count)
	case GainedStars:
		return locale.N("{count} star", "{count} stars", count)
	case GainedLevelResults:
		return locale.N("Your best on {count} level", "Your best on {count} levels", count)
	case GainedSnakes:
		return locale.N("{count} earned snake", "{count} earned snakes", count)
	case GainedDailies:
		return locale.N("{count} daily result", "{count} daily results", count)
	case GainedContests:
		return locale.N("{count} race against a rival", "{count} races against rivals", count)
	case GainedSaves:
		return locale.N("{count} saved game", "{count} saved games", count)
	case GainedLevels:
		return locale.N("{count} level of your own", "{count} levels of your own", count)
	case GainedReplays:
		return locale.N("{count} ghost or replay", "{count} ghosts and replays", count)
	}
	return locale.N("{count} name or choice", "{count} names and choices", count)
}

// Summary is the sentence that goes before the gains, or stands for them if there are none.
func (r *Restored) Summary() string {
	switch {
	case r.Gains != [gainKinds]int{}:
		return locale.T("Added to what you had:")
	case r.Failures != nil:
		return locale.T("Nothing was added.")
	}
	return locale.T("Nothing was added. You had everything in this backup already.")
}

// Restore merges a backup in, and keeps the better of any two things. Each of its writes may be repeated,
// so restoring again adds only what a kill or a failure has left out.
func (s Store) Restore(b *Backup) *Restored {
	r := &restoring{Store: s, from: b, Restored: Restored{Notes: append([]string(nil), b.warnings...)}}
	r.Games, _ = s.Scores() // what cannot be read counts for nothing, before a restore and after it
	snakes := r.earnedSnakes()
	r.mergeChoices()  // before the backup's games make this home a played one
	r.mergeFinished() // before the rest, or a game that is being played here could be counted beside its result
	r.mergeScores()
	r.mergeProgress(r.mergeLevels())
	r.mergeDailies()
	r.mergeContests()
	r.mergeEarned()
	r.Gains[GainedSnakes] = max(0, r.earnedSnakes()-snakes)
	r.mergeReplays()
	return &r.Restored
}

// restoring is a restore that is under way.
type restoring struct {
	Store
	Restored
	from *Backup
}

// own is the storage for the game's own files.
func (r *restoring) own() storage.Storage { return mending{r.Storage, &r.Notes} }

// write reports whether a file was written, and notes a failure.
func (r *restoring) write(place folders.Place, write func(path string) error) bool {
	path, err := place.Path()
	if err == nil {
		err = write(path)
	}
	r.fail(err)
	return err == nil
}

func (r *restoring) fail(cause error) {
	if cause == nil || errors.Is(cause, storage.ErrUnchanged) {
		return
	}
	sentence := locale.T("This is not restored: {cause}.", locale.Cause(cause))
	if last := len(r.Failures) - 1; last < 0 || r.Failures[last].Error() != sentence {
		r.Failures = append(r.Failures, errors.New(sentence))
	}
}

// mergeJSON writes a file if merge changes anything in it, and returns the number of such things.
func mergeJSON[File jsonFile](r *restoring, place folders.Place, merge func(*File) (changes int)) (changes int) {
	written := r.write(place, func(path string) error {
		return updateJSON(r.own(), path, func(file *File) error {
			if changes = merge(file); changes == 0 {
				return storage.ErrUnchanged
			}
			return nil
		})
	})
	if !written {
		return 0
	}
	return changes
}
