// Package store keeps what comes of playing: scores, replays, saved games, results
// on levels and the player's choices. It holds no state of its own and prints nothing.
package store

import (
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/levels"
	"snakegame/internal/store/storage"
)

// Store is the places of one player's files in a Storage.
type Store struct {
	Storage storage.Storage
	Places  folders.Places
	Record  string // a file for the replay of the latest round, or ""

	ScoreFile   string // a score file that the player has named, which stands alone, or ""
	LocalScores string // or else one in the current folder, which gets each game too, or ""

	BackupFolders []string // where the screens look for backups; they keep theirs in the first
}

// Levels returns every level, and an error for each of the player's own that cannot be played or has an unknown key.
func (s Store) Levels() ([]*level.Level, []error) {
	folder, _ := s.Places.Levels.Path()
	return levels.List(s.Storage, folder)
}
