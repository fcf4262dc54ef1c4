package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

// finishing is one try at storing an ended game. Each of its writes may be repeated, even by two programs at once:
// it either keeps the better of two results, or counts the game under a mark.
type finishing struct {
	Store
	game     *endedGame
	copied   bool             // an earlier record of the same game is still waiting
	refusals map[string]error // by path; a file that refused an earlier game is not asked again, so games reach it in order

	receipt    Receipt
	notices    []string // of the damaged files that it has set aside
	firstError error
}

// own is the storage for the results in the game's own files.
func (f *finishing) own() storage.Storage { return mending{f.Storage, &f.notices} }

// run reports whether the game needs no further try.
func (f *finishing) run() (done bool) {
	e, written := f.game, len(f.game.Written)
	counted, _ := f.counted() // the writes that count report the error
	f.keepRows()
	f.keepDaily()
	f.keepContest()
	if counted {
		f.receipt.Unscored = locale.T("This game was scored before, so it does not count again.")
	} else {
		f.keepSequel()
		f.keepProgress()
		f.keepEarned()
		f.keepReplays()
	}

	switch {
	case f.copied:
		return false
	case e.unwritten != nil && e.Save != "" && e.Rows != nil && f.receipt.Table == nil:
		f.receipt.Outlook = locale.T("The game can be resumed from its last save.")
		return false // that save is all there is of it
	case e.unwritten != nil:
		f.close()
		return true
	case f.firstError == nil && f.close():
		return true
	}
	if len(e.Written) > written {
		_ = f.writeEnded(*e) // without it, the next try repeats more
	}
	f.receipt.Outlook = locale.T("What is missing will be stored as soon as it can be.")
	return false
}

// close puts the game in the ledger, which takes over from its marks, and then clears up after it.
func (f *finishing) close() (done bool) {
	e := f.game
	listed := e.Rows == nil && e.Save == "" || f.try(f.Places.Finished, notClosed, f.addToLedger)
	unsaved := e.Save == "" || f.try(f.Places.Saved.Join(e.Save), notClosed, f.removeSave)
	if e.unwritten != nil { // with no record and no save, nothing can count the game again
		return (listed || unsaved) && f.removeMarks()
	}
	return listed && f.removeMarks() && unsaved && f.try(f.Places.Ended.Join(e.file), notClosed, f.remove)
}

// keep is try for a file that holds a result. It leaves alone one that an earlier try has written,
// since a later game may have written it too.
func (f *finishing) keep(place folders.Place, problem locale.Message, write func(path string) error) {
	path, _ := place.Path()
	if path = f.absolute(path); !slices.Contains(f.game.Written, path) && f.try(place, problem, write) {
		f.game.Written = append(f.game.Written, path)
	}
}

// try makes one write, and puts its failure on the receipt.
func (f *finishing) try(place folders.Place, problem locale.Message, write func(path string) error) (ok bool) {
	path, err := place.Path()
	if err == nil {
		if err = f.refusals[f.absolute(path)]; err == nil {
			err = write(path)
			f.refusals[f.absolute(path)] = err
		}
	}
	f.fail(problem, err)
	return err == nil
}

func (f *finishing) fail(problem locale.Message, err error) {
	f.firstError = cmp.Or(f.firstError, err)
	f.receipt.fail(problem, err)
}

func (s Store) remove(path string) error {
	if err := s.Storage.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
