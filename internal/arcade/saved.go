package arcade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

const notSaved = "the game is not saved: "

var errNoSave = errors.New("there is no saved game; to save one, pause it and choose to save")

// Save keeps an unfinished round in a file of its own, for Resume.
func (h *Host) Save(round *play.Round) error {
	place := h.places.Saved.Join(safeName(h.recording.ID) + replayExtension)
	if h.savedAt != "" {
		place = folders.At(h.savedAt)
	}
	err := errFinished
	if !slices.Contains(finishedGames(h.places), h.recording.ID) {
		err = h.writeReplay(place, round.World)
	}
	if err != nil {
		h.warn(notSaved + err.Error())
		return err
	}
	// A try that failed is no news now, and an earlier round's rank would read as this one's.
	h.warnings = slices.DeleteFunc(h.warnings, func(warning string) bool { return strings.HasPrefix(warning, notSaved) })
	h.standings = nil
	h.outcomes = append(h.outcomes, outcome("Game saved", round))
	h.notes = []string{`"SnakeGame resume" goes on with it.`}
	h.keepReplay(round.World)
	return nil
}

// Resume deals the newest saved game. Its file stays until the game is
// finished, so a game that is killed can be resumed again.
func (h *Host) Resume() (*play.Round, error) {
	paths, err := savedFiles(h.places)
	if err != nil {
		return nil, err
	}
	finished := finishedGames(h.places)
	for _, path := range paths {
		recording, err := replay.Load(path)
		if err == nil && slices.Contains(finished, recording.ID) {
			h.warn(fmt.Sprintf("%s is passed over: %v", path, errFinished))
			continue
		}
		if err == nil {
			var round *play.Round
			if round, err = h.resume(recording, path); err == nil {
				return round, nil
			}
			err = fmt.Errorf("cannot resume %s: %w", path, err)
		}
		h.warn(err.Error())
	}
	return nil, errNoSave
}

func (h *Host) resume(recording *replay.Recording, path string) (*play.Round, error) {
	world, err := recording.Verify()
	if err != nil {
		return nil, err
	}
	if world.Over() {
		return nil, errors.New("it is the replay of a game that has ended")
	}
	return h.seat(world, recording, path)
}

// HasSavedGame reports whether there is a game to resume.
func HasSavedGame(places folders.Places) bool {
	paths, _ := savedFiles(places)
	finished := finishedGames(places)
	return slices.ContainsFunc(paths, func(path string) bool {
		recording, err := replay.Load(path)
		return err == nil && !slices.Contains(finished, recording.ID)
	})
}

// savedFiles returns the paths of the saved games, newest first.
func savedFiles(places folders.Places) ([]string, error) {
	folder, err := places.Saved.Path()
	if err != nil {
		return nil, fmt.Errorf("cannot look for a saved game: %w", err)
	}
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot look for a saved game: %w", err)
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(info.Name(), replayExtension) {
			files = append(files, info)
		}
	}
	slices.SortStableFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var paths []string
	for _, file := range files {
		paths = append(paths, filepath.Join(folder, file.Name()))
	}
	return paths, nil
}
