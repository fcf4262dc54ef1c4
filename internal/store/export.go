package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakegame/internal/locale"
	"snakegame/internal/store/archive"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/levels"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

// Export is a backup that has been made. Its texts are whole sentences.
type Export struct {
	Zip     []byte
	Notes   []string
	LeftOut []error // what could not be read, and so is not in it
}

// Export makes a backup of all that can be read. Each file is checked as a restore will check it.
func (s Store) Export(now time.Time) (*Export, error) {
	x := exporting{Store: s, now: now, ended: s.endedGames()}
	for _, p := range s.partsOf(&Backup{}) {
		x.gather(p)
	}
	if len(s.endedFiles()) > 0 {
		x.leaveOut(errors.New("a game that has ended is not fully stored yet"))
	}
	if path, err := s.Places.Settings.Path(); err == nil {
		if settings, _ := s.Storage.Read(path, jsonBytes); settings != "" {
			x.made.Notes = append(x.made.Notes, locale.T("A backup never holds the settings file, {file}.", locale.Text("file", s.Places.Settings.String())))
		}
	}
	var err error
	if x.made.Zip, err = archive.Pack(x.files, now); err != nil {
		return nil, fmt.Errorf("cannot make a backup: %w", err)
	}
	return &x.made, nil
}

// exporting is a backup that is being made.
type exporting struct {
	Store
	now   time.Time
	ended func(id string) bool
	files []archive.File
	made  Export
}

func (x *exporting) leaveOut(cause error) {
	if cause == nil {
		return
	}
	sentence := locale.T("This is not in the backup: {cause}.", locale.Cause(cause))
	if !slices.ContainsFunc(x.made.LeftOut, func(told error) bool { return told.Error() == sentence }) {
		x.made.LeftOut = append(x.made.LeftOut, errors.New(sentence))
	}
}

func (x *exporting) gather(p part) {
	path, err := p.place.Path()
	switch {
	case p.name == scoresPart: // which may be in several files
		x.leaveOut(x.gatherScores(p))
	case err != nil:
		x.leaveOut(err)
	case !p.isFolder():
		x.leaveOut(x.gatherFile(p, path, archive.File{Name: p.name, Modified: x.now}))
	default:
		entries, err := x.Storage.List(path)
		x.leaveOut(err)
		for _, entry := range entries {
			if file := (archive.File{Name: p.name + entry.Name, Modified: entry.Modified}); p.holds(file.Name) {
				x.leaveOut(x.gatherFile(p, filepath.Join(path, entry.Name), file))
			}
		}
	}
}

func (x *exporting) gatherScores(p part) error {
	text, warnings, err := x.ScoreText()
	x.leaveOut(err)
	if x.made.Notes = append(x.made.Notes, warnings...); text == "" {
		return nil
	}
	return x.add(p, archive.File{Name: p.name, Text: text, Modified: x.now})
}

func (x *exporting) gatherFile(p part, path string, file archive.File) (err error) {
	if file.Text, err = x.Storage.Read(path, p.limit); p.name == ledgerPart { // whose stray words do no harm here
		file.Text = formatLedger(slices.DeleteFunc(strings.Fields(file.Text), isNoGame))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && p.name != levelsPart: // a listed level that is missing is a broken link
		return nil
	case err != nil:
		return err
	case p.name == levelsPart: // one that cannot be played yet is still the player's work
		_, err := levels.Parse(file.Name, file.Text)
		file.Draft = err != nil
	case strings.TrimSpace(file.Text) == "":
		return nil
	case p.name == savesPart:
		if save, err := replay.Parse(file.Text); err == nil && x.ended(save.ID) {
			return nil
		}
	}
	return x.add(p, file)
}

func (x *exporting) add(p part, file archive.File) error {
	err := p.take(file)
	if err == nil {
		x.files = append(x.files, file)
	}
	return err
}

// WriteBackup stores a backup in a file. It takes the place only of an empty file or of another backup,
// and keeps a copy of one that has something which it lacks.
func (s Store) WriteBackup(path string, made *Export) error {
	old, err := s.Storage.ReadBytes(path, archive.MaxBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(old) > 0 {
		earlier, err := s.parseBackup(old)
		if err != nil {
			return fmt.Errorf("%s is there already, and is left alone because %w; move it or name another file", path, err)
		}
		if later, err := s.parseBackup(made.Zip); err != nil || made.LeftOut != nil || !later.covers(earlier) {
			aside := fmt.Sprintf("%s-%08x.zip", strings.TrimSuffix(path, ".zip"), crc32.ChecksumIEEE(old))
			if err := s.Storage.Copy(path, aside); err != nil {
				return err
			}
			made.Notes = append(made.Notes, locale.T("The backup that was there may hold more than this one, so it is kept as {file}.", locale.Text("file", folders.At(aside).String())))
		}
	}
	return s.Storage.Write(path, made.Zip)
}

// covers reports whether a backup has every game and every file of another, as the next of the same player has. Saved games come and go.
func (b *Backup) covers(other *Backup) bool {
	lacks := func(name string) bool {
		_, found := slices.BinarySearch(b.names, name)
		return !found && !strings.HasPrefix(name, savesPart)
	}
	draft, _ := scores.NewDraft(scoresPart, storage.TextOf(b.scores)) // both have been checked
	missing, _ := draft.AddMissing(scoresPart, storage.TextOf(other.scores))
	return !slices.ContainsFunc(other.names, lacks) && missing.Added == 0
}
