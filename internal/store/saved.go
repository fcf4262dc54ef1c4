package store

import (
	"errors"
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/store/folders"
)

// Save keeps an unfinished game in a file of its own, for Resume.
func (s Store) Save(g *Game) (Receipt, error) {
	place := s.Places.Saved.Join(safeName(g.ID) + replayExtension)
	if g.savedAt != "" {
		place = folders.At(g.savedAt)
	}
	err := errFinished
	if !slices.Contains(s.finishedGames(), g.ID) {
		err = s.writeReplay(place, g)
	}
	if err != nil {
		return Receipt{}, fmt.Errorf("the game is not saved: %w", err)
	}
	r := Receipt{Notes: []string{`"SnakeGame resume" goes on with it.`}}
	s.keepReplay(g, &r)
	return r, nil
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
	return &Game{save.Recording, world, save.Path}, pilots, nil
}
