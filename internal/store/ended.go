package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/match/reward"
	"snakegame/internal/store/scores"
)

const (
	endedExtension = ".json"
	endedBytes     = 32 << 20 // the longest replay fits
)

// endedGame is the record of all that a game leaves behind. It stays in a file of its own until all of that is stored.
type endedGame struct {
	versioned
	ID string    `json:"game"`
	At time.Time `json:"at"`

	ScoreFiles []string `json:"score_files,omitempty"` // that get its rows
	RecordFile string   `json:"record_file,omitempty"`
	Save       string   `json:"save,omitempty"`  // its name among the saved games
	Ghost      string   `json:"ghost,omitempty"` // the name of the ghost that it may replace
	Round      string   `json:"round,omitempty"` // its name among the online rounds

	Rows    []scores.Entry `json:"rows,omitempty"`
	Bests   []scores.Entry `json:"bests,omitempty"` // the rows that have turned out to be personal bests
	Level   *levelTry      `json:"level,omitempty"`
	Daily   *dailyTry      `json:"daily,omitempty"`
	Contest *contestTry    `json:"contest,omitempty"`
	Earned  []string       `json:"earned,omitempty"` // the snakes that it earns by itself
	Sequel  *sequel        `json:"next_round,omitempty"`
	Replay  string         `json:"replay,omitempty"` // "" for a game that is too long to record

	Written []string `json:"written,omitempty"` // the files that earlier tries have seen to

	file      string      // the record's name
	unwritten error       // why it has no file
	fresh     bool        // it has just ended and was never resumed, so it cannot have been counted
	world     *game.World // nil if it was read from its file
}

// describe reads nothing, since a web page that is being closed gets no more answers.
func (s Store) describe(g *Game, at time.Time) *endedGame {
	e := &endedGame{versioned: versioned{jsonFormat}, ID: g.ID, At: at, RecordFile: s.Record, Sequel: g.sequel, fresh: g.resumedAt < 0, world: g.World}
	e.file = at.UTC().Format("20060102-150405.000000000") + endedSuffix(g.ID)
	if g.savedAt != "" {
		e.Save = filepath.Base(g.savedAt)
	}
	if g.End(g.World) == nil {
		e.Replay = string(g.Format())
	}
	if g.Online {
		e.Round = roundName(g.Seed)
	}
	e.Earned = reward.RecordOf(g.Spec, &g.World.Scene).Earned()
	if e.Daily = g.dailyTry(); g.counts() {
		e.Rows, e.Level, e.Contest = g.rows(at), g.levelTry(), g.contestTry()
		e.ScoreFiles, _ = s.ScorePaths()
		if g.World.Snakes[0].Eaten > 0 {
			e.Ghost = ghostName(g.Spec)
		}
	}
	return e
}

// endedSuffix follows the time in a record's name, so that a copy of a game never replaces the record of the first to end.
func endedSuffix(id string) string { return "." + safeName(id) + endedExtension }

func (s Store) writeEnded(e endedGame) error {
	path, err := s.Places.Ended.Join(e.file).Path()
	if err != nil {
		return err
	}
	e.ScoreFiles, e.RecordFile = slices.Clone(e.ScoreFiles), s.absolute(e.RecordFile)
	for i, file := range e.ScoreFiles {
		e.ScoreFiles[i] = s.absolute(file)
	}
	data, err := json.MarshalIndent(e, "", "  ")
	if err != nil {
		return err
	}
	return s.Storage.Write(path, append(data, '\n'))
}

// absolute names a file so that a game started in another folder finds it. A browser has no such paths.
func (s Store) absolute(path string) string {
	folder, _ := s.Places.Ended.Path()
	if whole, err := filepath.Abs(path); err == nil && path != "" && filepath.IsAbs(folder) {
		return whole
	}
	return path
}

// endedFiles returns the names of the records, oldest first.
func (s Store) endedFiles() (names []string) {
	folder, err := s.Places.Ended.Path()
	if err != nil {
		return nil
	}
	entries, _ := s.Storage.List(folder) // what cannot be listed now stays for later
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name, endedExtension) {
			names = append(names, entry.Name)
		}
	}
	slices.Sort(names)
	return names
}

// readEnded returns nil if another program has removed the record since it was listed, or if it is damaged.
// It then sets it aside, with a notice, and the game can be resumed from its last save.
func (s Store) readEnded(name string, notices *[]string) (*endedGame, error) {
	path, _ := s.Places.Ended.Join(name).Path()
	text, err := s.Storage.Read(path, endedBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	e, err := parseJSON[endedGame](path, text)
	if isDamage(err) || err == nil && e.At.IsZero() {
		return nil, s.removeDamaged(path, text, notices)
	} else if err != nil {
		return nil, err
	}
	e.file = name
	return &e, nil
}

// CheckEnded says which records cannot be read, and changes none.
func (s Store) CheckEnded() (problems error) {
	for _, name := range s.endedFiles() {
		_, err := readJSON[endedGame](s, s.Places.Ended.Join(name), endedBytes)
		problems = errors.Join(problems, err)
	}
	return problems
}
