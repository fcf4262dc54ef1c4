package store

import (
	"errors"
	"slices"
	"strings"
)

// The ledger lists the ids of the games that had a save and were finished,
// one a line. It forgets the oldest beyond ledgerGames.
const (
	ledgerGames = 10_000
	ledgerBytes = 1 << 20
)

var errFinished = errors.New("the game was finished and scored before")

// once calls score unless the game is a saved game that has been finished
// before. The ledger's lock keeps two copies of one game from both passing.
func (s Store) once(g *Game, r *Receipt, score func() error) error {
	if g.savedAt == "" {
		return score()
	}
	path, err := s.Places.Finished.Path()
	if err != nil {
		return err
	}
	tried, scored := false, false
	err = s.Storage.Update(path, ledgerBytes, func(old string) (string, error) {
		ids := strings.Fields(old)
		if slices.Contains(ids, g.ID) {
			return "", errFinished
		}
		tried = true
		if err := score(); err != nil {
			return "", err
		}
		scored, ids = true, append(ids, g.ID)
		return strings.Join(ids[max(0, len(ids)-ledgerGames):], "\n") + "\n", nil
	})
	// A game that was never resumed has no other copy, so it does not need the ledger.
	if !tried && g.resumedAt < 0 && !errors.Is(err, errFinished) {
		if err := score(); err != nil {
			return err
		}
		scored = true
	}
	if !scored {
		return err
	}
	if err != nil {
		r.Warnings = append(r.Warnings, err.Error())
	}
	_ = s.Storage.Remove(g.savedAt) // If it stays, the ledger has it passed over.
	return nil
}

// finishedGames is for a quick look; only once has the last word.
func (s Store) finishedGames() []string {
	path, _ := s.Places.Finished.Path()
	text, _ := s.Storage.Read(path, ledgerBytes)
	return strings.Fields(text)
}
