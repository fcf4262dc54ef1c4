package store

import (
	"maps"
	"slices"
	"strings"
	"time"

	"snakegame/internal/locale"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

// mergeFinished puts the backup's games before this ledger's own, so that they are the first to be forgotten.
func (r *restoring) mergeFinished() {
	if r.from.finished == nil {
		return
	}
	before, _ := r.SavedGames()
	r.write(r.Places.Finished, func(path string) error {
		return r.Storage.Update(path, ledgerBytes, func(old string) (string, error) {
			ids, known := strings.Fields(old), map[string]bool{}
			for _, id := range ids {
				known[id] = true
			}
			missing := slices.DeleteFunc(slices.Clone(r.from.finished), func(id string) bool { return known[id] })
			if len(missing) == 0 {
				return "", storage.ErrUnchanged
			}
			return formatLedger(append(missing, ids...)), nil
		})
	})
	if after, _ := r.SavedGames(); len(after) < len(before) {
		r.Notes = append(r.Notes, locale.N("{count} saved game was finished elsewhere, so it no longer waits here.",
			"{count} saved games were finished elsewhere, so they no longer wait here.", len(before)-len(after)))
	}
}

func (r *restoring) mergeScores() {
	if r.from.scores == "" {
		return
	}
	paths, err := r.ScorePaths()
	if r.fail(err); err != nil {
		return
	}
	var imported scores.Imported
	if r.write(folders.At(paths[0]), func(path string) error {
		return r.updateScores(path, &r.Notes, func(draft *scores.Draft) (err error) {
			if imported, err = draft.AddMissing(scoresPart, storage.TextOf(r.from.scores)); err == nil && imported.Added == 0 {
				return storage.ErrUnchanged
			}
			return err
		})
	}) {
		r.Gains[GainedScores] = imported.Added
		r.Games, _ = r.Scores()
	}
}

// mergeProgress is given the ids that the backup's own levels have here, where those differ.
func (r *restoring) mergeProgress(renamed map[string]string) {
	if len(r.from.progress.Levels) == 0 {
		return
	}
	before, _ := r.LevelResults()
	mergeJSON(r, r.Places.Progress, func(file *progress) (changes int) {
		old := maps.Clone(file.Levels)
		for try := range r.from.progress.tries {
			// Under its old id it shows only if the level here is of the same edition.
			if file.add(try); renamed[try.ID] != "" {
				try.ID = renamed[try.ID]
				file.add(try)
			}
		}
		if maps.Equal(old, file.Levels) {
			return 0
		}
		return 1
	})
	after, _ := r.LevelResults()
	for id, result := range after {
		if earlier, played := before[id]; !played || result != earlier {
			r.Gains[GainedLevelResults]++
		}
		if level.BuiltIn(id) != nil { // as the home screen counts them
			r.Gains[GainedStars] += max(0, result.Stars()-before[id].Stars())
		}
	}
}

// tries yields each result with its level and edition, the first edition of a level before the others.
func (file progress) tries(yield func(levelTry) bool) {
	for _, key := range slices.Sorted(maps.Keys(file.Levels)) {
		try := levelTry{ID: key, Edition: file.Editions[key], Result: file.Levels[key]}
		if id, edition, later := strings.Cut(key, "/"); later && file.Editions[id] != "" {
			try.ID, try.Edition = id, edition
		}
		if !yield(try) {
			return
		}
	}
}

func (r *restoring) mergeDailies() {
	if len(r.from.dailies.Days) == 0 {
		return
	}
	r.Gains[GainedDailies] = mergeJSON(r, r.Places.Daily, func(file *dailies) int {
		if file.Format = jsonFormat; file.Days == nil {
			file.Days = daily.History{}
		}
		return file.Days.Merge(r.from.dailies.Days)
	})
}

// mergeContests takes the larger of two counts. Their sum would count twice the races that both have.
func (r *restoring) mergeContests() {
	if len(r.from.contests.Rivals) == 0 {
		return
	}
	r.Gains[GainedContests] = mergeJSON(r, r.Places.Contests, func(file *contests) (races int) {
		if file.Format = jsonFormat; file.Rivals == nil {
			file.Rivals = map[string]ContestRecord{}
		}
		for rival, theirs := range r.from.contests.Rivals {
			ours := file.Rivals[rival]
			both := ContestRecord{max(ours.Wins, theirs.Wins), max(ours.Losses, theirs.Losses)}
			file.Rivals[rival], races = both, races+both.Wins-ours.Wins+both.Losses-ours.Losses
		}
		return races
	})
}

func (r *restoring) mergeEarned() {
	if snakes := r.from.earned.Snakes; len(snakes) > 0 {
		mergeJSON(r, r.Places.Earned, func(file *earned) int { return len(file.add(snakes...)) })
	}
}

// earnedSnakes counts those that are kept and those that the results have earned, which two homes may do only together.
func (r *restoring) earnedSnakes() int {
	c, _ := r.Collection(r.Games, time.Now())
	return len(c.Kept) + len(c.Unkept())
}
