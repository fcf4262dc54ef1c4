package store

import (
	"errors"
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/store/folders"
)

// ResumeAdvice tells the console what to do with a saved game.
const ResumeAdvice = `"SnakeGame resume" goes on with it.`

// Save keeps an unfinished game in a file of its own, for Resume.
func (s Store) Save(g *Game) (Receipt, error) {
	if err := s.keepSave(g, g); err != nil {
		return Receipt{}, fmt.Errorf("the game is not saved: %w", err)
	}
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
func (s Store) keepSave(g, state *Game) error {
	if slices.Contains(s.finishedGames(), g.ID) {
		return errFinished
	}
	place := s.Places.Saved.Join(safeName(g.ID) + replayExtension)
	if g.savedAt != "" {
		place = folders.At(g.savedAt)
	}
	err := s.writeReplay(place, state)
	if err == nil {
		g.savedAt, _ = place.Path()
	}
	return err
}

// SavedGames returns the games that wait to be resumed, newest first, and an error for each that it passes over.
func (s Store) SavedGames() ([]Recorded, []error) {
	saves, problems := s.recordings(s.Places.Saved)
	finished := s.finishedGames()
	saves = slices.DeleteFunc(saves, func(save Recorded) bool {
		scored := slices.Contains(finished, save.ID)
		if scored {
			problems = append(problems, fmt.Errorf("%s is passed over: %w", save.Path, errFinished))
		}
		return scored
	})
	return saves, problems
}

// Resume plays a saved game up to where it was left, and returns its pilots too.
// Its file stays until the game is finished, so a game that is killed can be resumed again.
func (save Recorded) Resume() (*Game, []game.Pilot, error) {
	pilots, err := save.Pilots()
	var world *game.World
	if err == nil {
		world, err = save.Verify()
	}
	if err == nil && world.Over() {
		err = errors.New("it is the replay of a game that has ended")
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot resume %s: %w", save.Path, err)
	}
	return &Game{save.Recording, world, playersMoves(world), save.Path}, pilots, nil
}
