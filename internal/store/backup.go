package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"snakegame/internal/locale"
	"snakegame/internal/store/archive"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/levels"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

const (
	scoresPart, ledgerPart, levelsPart, savesPart = "scores.txt", "finished.txt", "levels/", "saved/"

	choicesBytes = 64 << 10    // for the lists of words, which are searched one by one
	backupTicks  = 100_000_000 // bounds the time that comparing replays can take
	lineBytes    = 64 << 10    // of the scores, whose reader is slow to give up on one
	nameBytes    = 230         // leaves room for the names of a file's lock and its temporary copy
)

var gameID = regexp.MustCompile(`^[\w-]{1,64}$`)

func isNoGame(id string) bool { return !gameID.MatchString(id) }

// Backup is what a backup holds, all of it read and checked. What it lacks is zero.
type Backup struct {
	scores   string
	progress progress
	dailies  dailies
	contests contests
	earned   earned
	choices  Remembered
	answers  *Answers
	finished []string

	levels, ghosts, bests, saves, last []archive.File

	ticks    int      // of all its replays
	names    []string // of all its files
	warnings []string
}

// A part is a file of a backup, or a folder of them.
type part struct {
	name  string // that of a folder ends in /
	place folders.Place
	limit int64
	add   func(archive.File) error // checks a file, and adds it to the backup
}

// partsOf lists all that a backup can hold.
func (s Store) partsOf(b *Backup) []part {
	return []part{
		{scoresPart, s.Places.Scores, scores.MaxBytes, b.addScores},
		{"progress.json", s.Places.Progress, jsonBytes, addJSON(&b.progress)},
		{"daily.json", s.Places.Daily, jsonBytes, addJSON(&b.dailies)},
		{"contests.json", s.Places.Contests, jsonBytes, addJSON(&b.contests)},
		{"earned.json", s.Places.Earned, choicesBytes, addJSON(&b.earned)},
		{"preferences.json", s.Places.Preferences, choicesBytes, addJSON(&b.choices)},
		{"answers.json", s.Places.Answers, answersBytes, b.addAnswers},
		{ledgerPart, s.Places.Finished, ledgerBytes, b.addFinished},
		{"last.replay", s.Places.LastReplay, replay.MaxBytes, b.addReplay(&b.last)},
		{"ghosts/", s.Places.Ghosts, replay.MaxBytes, b.addReplay(&b.ghosts)},
		{"bests/", s.Places.Bests, replay.MaxBytes, b.addReplay(&b.bests)},
		{savesPart, s.Places.Saved, replay.MaxBytes, b.addReplay(&b.saves)},
		{levelsPart, s.Places.Levels, levels.MaxBytes, b.addLevel},
	}
}

func (p part) isFolder() bool { return strings.HasSuffix(p.name, "/") }

// holds reports whether a name in a backup is the part's, or that of a file which the game would read in its folder.
func (p part) holds(name string) bool {
	switch folder, base := path.Split(name); {
	case !p.isFolder():
		return name == p.name
	case folder != p.name:
		return false
	case folder == levelsPart:
		return levels.IsFile(base)
	default:
		return strings.HasSuffix(base, replayExtension) && !strings.HasPrefix(base, ".")
	}
}

// take is add for a file whose name may come to be that of one on the disk.
func (p part) take(file archive.File) error {
	_, err := filepath.Localize(file.Name)
	switch {
	case len(file.Name) > nameBytes:
		return fmt.Errorf("the name %.80q is too long for a backup: the limit is %d bytes; rename the file", file.Name, nameBytes)
	case err != nil || strings.ContainsFunc(file.Name, unicode.IsControl) || strings.Contains(file.Name, `\`):
		return fmt.Errorf("%.80q is not a name that a backup can hold; rename the file", file.Name)
	case strings.TrimSpace(file.Text) == "" && !file.Draft:
		return fmt.Errorf("%s is empty", file.Name)
	}
	return p.add(file)
}

// ReadBackup reads and checks the whole of a backup, and changes nothing.
func (s Store) ReadBackup(path string) (*Backup, error) {
	data, err := s.Storage.ReadBytes(path, archive.MaxBytes)
	if err != nil {
		return nil, err
	}
	b, err := s.parseBackup(data)
	if err != nil {
		return nil, fmt.Errorf("cannot restore %s: %w", path, err)
	}
	return b, nil
}

func (s Store) parseBackup(data []byte) (*Backup, error) {
	b := &Backup{}
	parts := s.partsOf(b)
	partFor := func(name string) part {
		if i := slices.IndexFunc(parts, func(p part) bool { return p.holds(name) }); i >= 0 {
			return parts[i]
		}
		return part{}
	}
	files, strays, err := archive.Unpack(data, func(name string) int64 { return partFor(name).limit })
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if err := partFor(file.Name).take(file); err != nil {
			return nil, err
		}
		b.names = append(b.names, file.Name)
	}
	if strays != nil {
		b.warnings = append(b.warnings, locale.N("The zip has {count} file that is no part of a backup, {file}.",
			"The zip has {count} files that are no part of a backup, such as {file}.", len(strays), locale.Text("file", text.CleanName(path.Base(strays[0])))))
	}
	return b, nil
}

func (b *Backup) addScores(file archive.File) error {
	for line := range strings.Lines(file.Text) {
		if len(line) > lineBytes {
			return fmt.Errorf("a line of %s is %w", file.Name, storage.TooLarge(lineBytes))
		}
	}
	table, err := scores.Parse(file.Name, file.Text, scores.Least)
	if err == nil {
		b.scores, b.warnings = file.Text, append(b.warnings, table.Warnings()...)
	}
	return err
}

func addJSON[File jsonFile](to *File) func(archive.File) error {
	return func(file archive.File) (err error) {
		*to, err = decodeJSON[File](file.Name, file.Text)
		return err
	}
}

func (b *Backup) addAnswers(file archive.File) error {
	if err := json.Unmarshal([]byte(file.Text), &b.answers); err != nil {
		return fmt.Errorf("%s is damaged (%s)", file.Name, describeDamage(file.Text, err))
	}
	return nil
}

func (b *Backup) addFinished(file archive.File) error {
	if b.finished = strings.Fields(file.Text); slices.ContainsFunc(b.finished, isNoGame) {
		return errors.New(file.Name + " is damaged (it holds something other than the ids of games)")
	}
	b.finished = b.finished[max(0, len(b.finished)-ledgerGames):]
	return nil
}

// addReplay keeps only the text, which takes far less memory than the recording.
func (b *Backup) addReplay(to *[]archive.File) func(archive.File) error {
	return func(file archive.File) error {
		run, err := replay.Parse(file.Text)
		switch {
		case err != nil:
			return fmt.Errorf("cannot play %s: %w", file.Name, err)
		case b.ticks+run.Ticks > backupTicks:
			return fmt.Errorf("with %s the replays are too long: the limit is %d ticks in all", file.Name, backupTicks)
		}
		*to, b.ticks = append(*to, file), b.ticks+run.Ticks
		return nil
	}
}

func (b *Backup) addLevel(file archive.File) error {
	if _, err := levels.Parse(file.Name, file.Text); err != nil && !file.Draft {
		return err
	}
	b.levels = append(b.levels, file)
	return nil
}
