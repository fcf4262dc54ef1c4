package arcade

import (
	"errors"
	"os"
	"slices"
	"strings"

	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

// The ledger lists the ids of the saved games that were resumed and finished,
// one a line. It forgets the oldest beyond ledgerGames.
const (
	ledgerGames = 10_000
	ledgerBytes = 1 << 20
)

var errFinished = errors.New("the game was finished and scored before")

// once calls score unless the round is a saved game that has been finished
// before. The ledger's lock keeps two resumes of one game from both passing.
func (h *Host) once(score func() error) error {
	if h.savedAt == "" {
		return score()
	}
	path, err := h.places.Finished.Path()
	if err != nil {
		return err
	}
	scored := false
	err = storage.Update(path, ledgerBytes, func(old string) (string, error) {
		ids := strings.Fields(old)
		if slices.Contains(ids, h.recording.ID) {
			return "", errFinished
		}
		if err := score(); err != nil {
			return "", err
		}
		scored, ids = true, append(ids, h.recording.ID)
		return strings.Join(ids[max(0, len(ids)-ledgerGames):], "\n") + "\n", nil
	})
	if !scored {
		return err
	}
	if err != nil {
		h.warn(err.Error())
	}
	os.Remove(h.savedAt) // If it stays, the ledger has it passed over.
	return nil
}

// finishedGames is for a quick look; only once has the last word.
func finishedGames(places folders.Places) []string {
	path, _ := places.Finished.Path()
	text, _ := storage.Read(path, ledgerBytes)
	return strings.Fields(text)
}
