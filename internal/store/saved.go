package store

import (
	"errors"
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

// ResumeAdvice tells the console what to do with a saved game.
const ResumeAdvice = `"SnakeGame resume" goes on with it.`

// Save keeps an unfinished game in a file of its own, for Resume.
func (s Store) Save(g *Game) (Receipt, error) {
	err := errFinished
	if !slices.Contains(s.finishedGames(), g.ID) {
		err = s.keepSave(g, g)
	}
	if err != nil {
		return Receipt{}, fmt.Errorf("the game is not saved: %w", err)
	}
	s.Release(g)
	r := Receipt{Notes: []string{ResumeAdvice}}
	s.keepReplay(g, &r)
	return r, nil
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
	if err := s.writeReplay(place, state); err != nil {
		return err
	}
	if g.savedAt, _ = place.Path(); g.release == nil {
		s.claim(g)
	}
	return nil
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
// Those that are being played do not wait.
func (s Store) SavedGames() ([]Recorded, []error) {
	saves, problems := s.recordings(s.Places.Saved)
	finished := s.finishedGames()
	saves = slices.DeleteFunc(saves, func(save Recorded) bool {
		scored := slices.Contains(finished, save.ID)
		if scored {
			problems = append(problems, fmt.Errorf("%s is passed over: %w", save.Path, errFinished))
		}
		probe := &Game{savedAt: save.Path}
		defer s.Release(probe)
		return scored || !s.claim(probe)
	})
	return saves, problems
}

// Resume plays a saved game up to where it was left, and returns its pilots too.
// Its file stays until the game is finished, so a game that is killed can be resumed again.
func (s Store) Resume(path string) (*Game, []game.Pilot, error) {
	g := &Game{savedAt: path}
	pilots, err := s.reopen(g)
	if err != nil {
		s.Release(g)
		return nil, nil, fmt.Errorf("cannot resume %s: %w", path, err)
	}
	return g, pilots, nil
}

// reopen reads the file afresh, since the game may have gone on elsewhere after it was listed.
func (s Store) reopen(g *Game) (pilots []game.Pilot, err error) {
	if !s.claim(g) {
		return nil, errors.New("it is being played in another window")
	}
	if g.Recording, err = replay.Load(s.Storage, g.savedAt); err != nil {
		return nil, err
	}
	if g.World, err = g.Verify(); err != nil {
		return nil, err
	}
	if g.World.Over() {
		return nil, errors.New("it is the replay of a game that has ended")
	}
	g.resumedAt = playersMoves(g.World)
	return g.Pilots()
}
