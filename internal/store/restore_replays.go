package store

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"snakegame/internal/locale"
	"snakegame/internal/store/archive"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

func (r *restoring) mergeReplays() {
	r.mergeRuns(r.Places.Ghosts, r.from.ghosts)
	r.mergeRuns(r.Places.Bests, r.from.bests)
	r.mergeSaves()
	for _, last := range r.from.last {
		r.mergeReplay(GainedReplays, r.Places.LastReplay, last, func(*replay.Recording) bool { return false })
	}
}

// shortestNameFirst puts a run before those that added their course to its name, and a save before a copy of it.
func shortestNameFirst(files []archive.File) []archive.File {
	return slices.SortedStableFunc(slices.Values(files), func(a, b archive.File) int { return len(a.Name) - len(b.Name) })
}

// mergeRuns keeps the better of two best runs, as the end of a game does.
func (r *restoring) mergeRuns(folder folders.Place, files []archive.File) {
	for _, file := range shortestNameFirst(files) {
		run, _ := replay.Parse(file.Text) // it has been checked
		name := strings.Replace(path.Base(file.Name), "."+courseOf(run.Rules)+replayExtension, replayExtension, 1)
		r.mergeReplay(GainedReplays, r.placeOfRun(folder, name, run.Rules), file, func(old *replay.Recording) bool {
			judge := finishing{game: &endedGame{}}
			return !slices.Equal(old.Format(), run.Format()) && judge.beats(run, old, ownerOf(run, name)) && r.plays(run, file)
		})
	}
}

// ownerOf returns the person after whom the file of a best is named, or "" for a ghost.
func ownerOf(run *replay.Recording, file string) string {
	for _, seat := range run.Seats() {
		if strings.HasPrefix(file, safeName(seat.Name)+".") {
			return seat.Name
		}
	}
	return ""
}

// mergeSaves leaves out the games that have ended in either place, and of two saves of one game keeps the one that has got further.
func (r *restoring) mergeSaves() {
	if r.from.saves == nil {
		return
	}
	if err := r.CheckLedger(); err != nil { // any of them may have ended
		r.fail(err)
		return
	}
	ended, merged := r.endedGames(), map[string]bool{}
	for _, file := range shortestNameFirst(r.from.saves) {
		save, _ := replay.Parse(file.Text) // it has been checked
		name := safeName(save.ID) + replayExtension
		// Every start plays a save that claims to be over, and would never be rid of a forged one.
		if merged[name] || ended(save.ID) || slices.Contains(r.from.finished, save.ID) || save.MayBeOver() && !r.plays(save, file) {
			continue
		}
		merged[name] = true
		place := r.Places.Saved.Join(name)
		path, _ := place.Path()
		if release, free := r.Storage.Claim(path); free { // or it is being played
			r.mergeReplay(GainedSaves, place, file, func(old *replay.Recording) bool {
				return cmp.Or(cmp.Compare(save.Claim().Target.Amount, old.Claim().Target.Amount), save.Ticks-old.Ticks) > 0 && r.plays(save, file)
			})
			release()
		}
	}
}

// mergeReplay gives the file its old date, so that what was played last still comes first in a list.
func (r *restoring) mergeReplay(gain Gain, place folders.Place, file archive.File, beats func(old *replay.Recording) bool) {
	r.write(place, func(path string) error {
		replaced, err := replay.Replace(r.own(), path, file.Text, beats)
		if replaced {
			r.Gains[gain]++
		}
		if replaced && file.Modified.Before(time.Now()) {
			_ = r.Storage.Backdate(path, file.Modified) // or it only seems newer than it is
		}
		return err
	})
}

// plays is asked wherever a forged replay could do harm, as by taking the place of another.
func (r *restoring) plays(run *replay.Recording, file archive.File) bool {
	_, err := run.Verify()
	if err != nil {
		r.Notes = append(r.Notes, locale.T("The backup's {file} does not play as it was recorded, so it is left out.", locale.Text("file", file.Name)))
	}
	return err == nil
}
