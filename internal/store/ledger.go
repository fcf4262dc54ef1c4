package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
)

// The ledger lists the ids of the games that are finished, one a line. It forgets the oldest beyond ledgerGames.
// Until a game is in it, each file that has counted the game has a mark that says so.
const (
	ledgerGames = 10_000
	ledgerBytes = 1 << 20
)

var errFinished = errors.New("the game was finished and scored before")

// once calls count unless the game has been counted, and marks the file. It must be called within the file's
// update: the mark is then written together with the count, and cannot give way to the ledger unseen.
func (f *finishing) once(marks *[]string, count func()) error {
	if slices.Contains(*marks, f.mark()) {
		return nil
	}
	if counted, err := f.counted(); counted || err != nil {
		return err
	}
	*marks = append(*marks, f.mark())
	count()
	return nil
}

func (f *finishing) mark() string { return safeName(f.game.ID) }

func (f *finishing) counted() (bool, error) {
	ids, err := f.ledger()
	if f.game.fresh {
		err = nil
	}
	return f.copied || slices.Contains(ids, f.game.ID), err
}

func (f *finishing) removeMarks() bool {
	unmark := func(marks []string) []string {
		return slices.DeleteFunc(marks, func(mark string) bool { return mark == f.mark() })
	}
	e := f.game
	rows := true
	for _, file := range e.ScoreFiles {
		rows = f.try(folders.At(file), notClosed, func(path string) error { return scores.ChangeMarks(f.Storage, path, unmark) }) && rows
	}
	daily := e.Daily == nil || f.try(f.Places.Daily, notClosed, func(path string) error {
		return updateJSON(f.own(), path, func(file *dailies) error { file.Marks = unmark(file.Marks); return nil })
	})
	contest := e.Contest == nil || f.try(f.Places.Contests, notClosed, func(path string) error {
		return updateJSON(f.own(), path, func(file *contests) error { file.Marks = unmark(file.Marks); return nil })
	})
	return rows && daily && contest
}

func (f *finishing) addToLedger(path string) error {
	return f.Storage.Update(path, ledgerBytes, func(old string) (string, error) {
		ids := strings.Fields(old)
		if !slices.Contains(ids, f.game.ID) {
			ids = append(ids, f.game.ID)
		}
		return formatLedger(ids), nil
	})
}

func formatLedger(ids []string) string {
	return strings.Join(ids[max(0, len(ids)-ledgerGames):], "\n") + "\n"
}

func (s Store) ledger() (ids []string, err error) {
	path, err := s.Places.Finished.Path()
	if err != nil {
		return nil, err
	}
	text, err := s.Storage.Read(path, ledgerBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(text), err
}

// endedGames returns a test of whether a game has ended, be it stored yet or not.
func (s Store) endedGames() func(id string) bool {
	pending := s.endedFiles() // first, since a record goes only after its game is in the ledger
	finished, _ := s.ledger()
	return func(id string) bool {
		return slices.Contains(finished, id) || slices.ContainsFunc(pending, func(name string) bool { return strings.HasSuffix(name, endedSuffix(id)) })
	}
}

// CheckLedger says why the ledger cannot be read.
func (s Store) CheckLedger() error {
	_, err := s.ledger()
	return err
}
