package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

// mostListed bounds how many files of a folder are read for a list.
const mostListed = 200

// Recorded is a replay or a saved game, read but not yet verified.
type Recorded struct {
	*replay.Recording
	Path     string
	Modified time.Time
}

// CheckRecord says why a replay could not be kept in the Record file, before a game is played for it.
func (s Store) CheckRecord() error {
	if s.Record == "" {
		return nil
	}
	return replay.CheckTarget(s.Storage, s.Record)
}

// LastReplay returns the recording of the last game, or nil if there has been none.
func (s Store) LastReplay() (*replay.Recording, error) {
	path, err := s.Places.LastReplay.Path()
	if err != nil {
		return nil, fmt.Errorf("cannot look for the last game: %w, or name a replay file", err)
	}
	recording, err := replay.Load(s.Storage, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return recording, err
}

// keepReplay stores the game as the last one, and in the file that was asked for.
func (s Store) keepReplay(g *Game, r *Receipt) {
	if err := s.writeReplay(s.Places.LastReplay, g); err != nil {
		r.Warnings = append(r.Warnings, "the last game is not recorded: "+err.Error())
	}
	if s.Record == "" {
		return
	}
	if err := s.writeReplay(folders.At(s.Record), g); err != nil {
		r.Failures = append(r.Failures, err)
		return
	}
	r.Notes = append(r.Notes, "Replay: "+s.Record)
}

func (s Store) writeReplay(place folders.Place, g *Game) error {
	path, err := place.Path()
	if err != nil {
		return err
	}
	return g.Write(s.Storage, path, g.World)
}

// replaceReplay is writeReplay for a place that may hold something which must not be lost.
func (s Store) replaceReplay(place folders.Place, g *Game) error {
	path, err := place.Path()
	if err != nil {
		return err
	}
	if err := replay.CheckTarget(s.Storage, path); err != nil {
		return err
	}
	return g.Write(s.Storage, path, g.World)
}

// recordings reads the replays in a folder, newest first, with an error for each that it cannot.
func (s Store) recordings(place folders.Place) (all []Recorded, problems []error) {
	folder, err := place.Path()
	if err != nil {
		return nil, []error{err}
	}
	entries, err := s.Storage.List(folder)
	if err != nil {
		return nil, []error{err}
	}
	entries = slices.DeleteFunc(entries, func(e storage.Entry) bool { return !strings.HasSuffix(e.Name, replayExtension) })
	slices.SortStableFunc(entries, func(a, b storage.Entry) int { return b.Modified.Compare(a.Modified) })
	for _, entry := range entries[:min(len(entries), mostListed)] {
		path := filepath.Join(folder, entry.Name)
		if recording, err := replay.Load(s.Storage, path); err != nil {
			problems = append(problems, err)
		} else {
			all = append(all, Recorded{recording, path, entry.Modified})
		}
	}
	return all, problems
}
