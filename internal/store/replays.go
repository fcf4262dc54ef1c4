package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

const (
	mostListed = 200         // bounds how many files of a folder are read for a list
	clockSkew  = time.Minute // is how far ahead a file server's clock may run
)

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

// keepReplays stores an ended game's replay wherever it belongs.
func (f *finishing) keepReplays() {
	if f.game.Replay == "" {
		return
	}
	f.keepLast()
	f.keepRound()
	if run, err := replay.Parse(f.game.Replay); err == nil { // or its record has been tampered with
		f.keepBests(run)
	}
}

// keepLast stores the replay as the last one, and in the file that was asked for.
func (f *finishing) keepLast() {
	e := f.game
	f.keep(f.Places.LastReplay, lastNotRecorded, func(path string) error { return f.Storage.Write(path, []byte(e.Replay)) })
	if e.RecordFile == "" {
		return
	}
	f.keep(folders.At(e.RecordFile), replayNotSaved, func(path string) error {
		replaced, err := replay.Replace(f.Storage, path, e.Replay, func(*replay.Recording) bool { return true })
		if replaced {
			f.receipt.note("Replay: {file}", locale.Text("file", path))
		}
		if f.absolute(f.Record) != f.absolute(path) {
			return nil // an earlier run asked for it and was told, so this was its last try
		}
		return err
	})
}

// placeOfRun returns where a best run belongs. Its plain name goes to the first course that is played under it, and any other
// adds its code. So a run stays when its level is redrawn, and one against the wild peacock is never compared with a fair one.
func (s Store) placeOfRun(folder folders.Place, name string, rules game.Rules) folders.Place {
	courseAt := func(place folders.Place) string {
		path, _ := place.Path()
		if run, err := replay.Load(s.Storage, path); err == nil {
			return courseOf(run.Rules)
		}
		return ""
	}
	course := courseOf(rules)
	plain, coded := folder.Join(name), folder.Join(strings.TrimSuffix(name, replayExtension)+"."+course+replayExtension)
	if first := courseAt(plain); first == course || first == "" && courseAt(coded) == "" {
		return plain
	}
	return coded
}

func courseOf(rules game.Rules) string {
	if rules.Mode.HasPeacock() && !rules.FairPeacock {
		return level.Course(rules) + "-wild"
	}
	return level.Course(rules)
}

// recordings reads the replays in a folder, newest first, with an error for each that it cannot.
func (s Store) recordings(place folders.Place) (all []Recorded, problems []error) {
	files, err := s.replayFiles(place)
	if err != nil {
		return nil, []error{err}
	}
	for _, file := range files[:min(len(files), mostListed)] {
		if file.Recording, err = replay.Load(s.Storage, file.Path); err != nil {
			problems = append(problems, err)
		} else {
			all = append(all, file)
		}
	}
	return all, problems
}

// replayFiles lists the replays in a folder, newest first, and reads none.
func (s Store) replayFiles(place folders.Place) (files []Recorded, err error) {
	folder, err := place.Path()
	if err != nil {
		return nil, err
	}
	entries, err := s.Storage.List(folder)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(e storage.Entry) bool { return !strings.HasSuffix(e.Name, replayExtension) })
	sort.SliceStable(entries, func(i, j int) bool { return entries[i].Modified.After(entries[j].Modified) })
	// A file that is dated in the future was written before the clock was set back, and so before the others.
	soon := time.Now().Add(clockSkew)
	if present := slices.IndexFunc(entries, func(e storage.Entry) bool { return e.Modified.Before(soon) }); present > 0 {
		entries = slices.Concat(entries[present:], entries[:present])
	}
	for _, entry := range entries {
		files = append(files, Recorded{Path: filepath.Join(folder, entry.Name), Modified: entry.Modified})
	}
	return files, nil
}
