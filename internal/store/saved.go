package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

// ResumeAdvice tells the console what to do with a saved game.
const ResumeAdvice locale.Message = `"SnakeGame resume" goes on with it.`

// Save keeps an unfinished game in a file of its own, for Resume.
func (s Store) Save(g *Game) (Receipt, error) {
	err := errFinished
	if !s.endedGames()(g.ID) {
		err = s.keepSave(g, g)
	}
	if err != nil {
		return Receipt{}, fmt.Errorf("the game is not saved: %w", err)
	}
	s.Release(g)
	step := finishing{Store: s, game: &endedGame{Replay: string(g.Format()), RecordFile: s.Record}, refusals: map[string]error{}}
	step.receipt.Notes = []string{locale.T(ResumeAdvice)}
	step.receipt.fail(dayNotCounted, g.streakErr)
	step.keepLast()
	return step.receipt, nil
}

// Checkpoint copies a game as it stands, and returns the work of saving that copy. The game may go on meanwhile.
func (s Store) Checkpoint(g *Game) (save func() error) {
	copied := &Game{Recording: g.Clone(), World: g.World.Clone()}
	return func() error { return s.keepSave(g, copied) }
}

// keepSave writes a game's file, which stays until the game is finished.
// It reads nothing first, since a web page that is being closed gets no more answers.
func (s Store) keepSave(g, state *Game) error {
	place := s.Places.Saved.Join(safeName(g.ID) + replayExtension)
	if g.savedAt != "" {
		place = folders.At(g.savedAt)
	}
	path, err := place.Path()
	if err == nil {
		err = state.Write(s.Storage, path, state.World)
	}
	if err != nil {
		return err
	}
	if g.savedAt = path; g.release == nil {
		s.claim(g)
	}
	g.streakErr = s.keepStreak(state.Recording, time.Now())
	return nil
}

// keepSequel never replaces the save, which may have been played on since.
func (f *finishing) keepSequel() {
	if next := f.game.Sequel; next != nil {
		f.keep(f.Places.Saved.Join(safeName(next.ID)+replayExtension), sequelNotSaved, func(path string) error {
			_, err := replay.Replace(f.own(), path, next.Replay, func(*replay.Recording) bool { return false })
			return err
		})
	}
}

// claim keeps other programs from resuming a game while this one plays it.
func (s Store) claim(g *Game) bool {
	release, ok := s.Storage.Claim(g.savedAt)
	if ok {
		g.release = release
	}
	return ok
}

// Release lets a game that is no longer played be resumed from its file, if it has one.
func (s Store) Release(g *Game) {
	if g.release != nil {
		g.release()
		g.release = nil
	}
}

// Discard removes a saved game that will not be played on, and stores nothing of it.
func (s Store) Discard(g *Game) error {
	defer s.Release(g)
	if g.savedAt == "" {
		return nil
	}
	return s.Storage.Remove(g.savedAt)
}

// SavedGames returns the games that wait to be resumed, newest first, and an error for each that it passes over.
// Those that are being played do not wait, nor do those that have ended.
func (s Store) SavedGames() ([]Recorded, []error) {
	saves, problems := s.recordings(s.Places.Saved)
	ended := s.endedGames()
	return slices.DeleteFunc(saves, func(save Recorded) bool { return ended(save.ID) || s.inUse(save.Path) }), problems
}

// OpenGames returns the saved games that a program is playing, newest first.
func (s Store) OpenGames() []Recorded {
	saves, _ := s.recordings(s.Places.Saved)
	return slices.DeleteFunc(saves, func(save Recorded) bool { return !s.inUse(save.Path) })
}

func (s Store) inUse(path string) bool {
	release, ok := s.Storage.Claim(path)
	if ok {
		release()
	}
	return !ok
}

// removeSave also clears away the claim that a killed game leaves, by taking it and letting go.
func (s Store) removeSave(path string) error {
	s.inUse(path)
	return s.remove(path)
}

// recoverSaves sets damaged saves aside, and does what follows a save, for a program that got no further:
// it keeps the streak, and writes down the games whose last moment was saved.
func (s Store) recoverSaves(r *Receipt) {
	files, _ := s.replayFiles(s.Places.Saved) // Continue tells of any problem
	ended := s.endedGames()
	for _, save := range files {
		var err error
		if save.Recording, err = replay.Load(s.Storage, save.Path); isDamage(err) && !s.inUse(save.Path) {
			text, _ := s.Storage.Read(save.Path, replay.MaxBytes)
			_ = s.removeDamaged(save.Path, text, &r.Warnings)
		}
		if err != nil || ended(save.ID) {
			continue
		}
		if r.fail(dayNotCounted, s.keepStreak(save.Recording, save.Modified)); !save.MayBeOver() {
			continue
		}
		g := &Game{savedAt: save.Path}
		if s.reopen(g) == nil && g.World.Over() {
			_ = s.writeEnded(*s.describe(g, save.Modified)) // the save stays, for another try
		}
		s.Release(g)
	}
}

// Resume plays a saved game up to where it was left, and returns its pilots too.
// Its file stays until the game is finished, so a game that is killed can be resumed again.
func (s Store) Resume(path string) (*Game, []game.Pilot, error) {
	g := &Game{savedAt: path}
	var pilots []game.Pilot
	err := s.reopen(g)
	switch {
	case err != nil:
	case g.World.Over() || s.endedGames()(g.ID):
		err = errors.New("that game has ended")
	default:
		pilots, err = g.Pilots()
	}
	if err != nil {
		s.Release(g)
		return nil, nil, fmt.Errorf("cannot resume %s: %w", path, err)
	}
	return g, pilots, nil
}

// reopen reads the file afresh, since the game may have gone on elsewhere after it was listed.
func (s Store) reopen(g *Game) (err error) {
	if !s.claim(g) {
		return errors.New("it is being played in another window")
	}
	if g.Recording, err = replay.Load(s.Storage, g.savedAt); err != nil {
		return err
	}
	if g.World, err = g.Verify(); err != nil {
		return err
	}
	if g.resumedAt = playersMoves(g.World); g.LevelID != "" {
		g.levels, _ = s.Levels()
	}
	return nil
}
