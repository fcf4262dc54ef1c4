package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"snakegame/internal/match"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

const (
	// TableRows is how many games a table shows unless told otherwise.
	TableRows = 10
	// ListedScores is the most games of a table that the screens list.
	ListedScores = 100
	listedTables = 500
)

// A Standing is where a stored game left its player, among like games.
type Standing = scores.Standing

// ScorePaths returns the files that get each game, the main one first.
func (s Store) ScorePaths() (paths []string, err error) {
	if s.ScoreFile != "" {
		return []string{s.ScoreFile}, nil
	}
	own, err := s.Places.Scores.Path()
	if paths = slices.DeleteFunc([]string{own, s.LocalScores}, func(path string) bool { return path == "" }); len(paths) == 0 {
		return nil, fmt.Errorf("%w, or give --scores FILE", err)
	}
	return paths, nil
}

// ScorePlaces is ScorePaths for showing.
func (s Store) ScorePlaces() (places []string) {
	paths, _ := s.ScorePaths()
	for _, path := range paths {
		places = append(places, folders.At(path).String())
	}
	return places
}

// Scores returns the best games of each table, as many as the screens list.
func (s Store) Scores() (*scores.Table, error) { return s.SelectScores(listed()) }

// ScoreTables is Scores with the latest games too. The table of a match, which may be nil, is never left out.
func (s Store) ScoreTables(with *match.Spec) ([]scores.Group, error) {
	q := listed()
	if q.Latest = ListedScores; with != nil {
		q.Rows = append(q.Rows, entryOf(*with))
	}
	table, err := s.SelectScores(q)
	return table.Groups, err
}

func listed(rows ...scores.Entry) scores.Query {
	return scores.Query{Top: ListedScores, Groups: listedTables, Rows: rows}
}

// BestScore returns the first player's best in a match's table, as far as the files can be read.
func (s Store) BestScore(spec match.Spec) float64 {
	row := entryOf(spec)
	row.Name = spec.Players[0].Name
	table, _ := s.SelectScores(scores.Query{Top: 1, Groups: 1, Rows: []scores.Entry{row}})
	return table.Standings[0].Best
}

// SelectScores reads the games of all the score files, each once. If it cannot read one, it says why and still returns the others'.
func (s Store) SelectScores(q scores.Query) (*scores.Table, error) {
	paths, nowhere := s.ScorePaths()
	table, err := scores.Select(s.Storage, paths, q)
	return table, cmp.Or(nowhere, err)
}

// ScoreText returns one score file with the games of all, and their warnings. It is "" if they hold nothing.
// If it cannot read one, it says why and still returns the others'.
func (s Store) ScoreText() (text string, warnings []string, err error) {
	paths, err := s.ScorePaths()
	var draft *scores.Draft
	for _, path := range paths {
		file, readErr := s.Storage.Read(path, scores.MaxBytes)
		table, parseErr := scores.Parse(path, file, scores.Least)
		switch problem := cmp.Or(readErr, parseErr); {
		case errors.Is(problem, fs.ErrNotExist):
			continue
		case problem != nil:
			err = cmp.Or(err, problem)
			continue
		case len(table.Entries) == 0 && table.Warnings() == nil:
		case draft == nil:
			draft, _ = scores.NewDraft(path, storage.TextOf(file)) // it has been checked
		default:
			_, _ = draft.AddMissing(path, storage.TextOf(file)) // likewise
		}
		warnings = append(warnings, table.Warnings()...)
	}
	if draft == nil {
		return "", nil, err
	}
	draft.Marks = nil
	contents, tooLong := draft.Contents()
	if tooLong != nil {
		return "", warnings, tooLong
	}
	text, _ = contents.Text() // it is all in memory
	return text, warnings, err
}

// ImportScores merges another score file into the main one.
func (s Store) ImportScores(source string) (scores.Imported, error) {
	paths, err := s.ScorePaths()
	if err != nil {
		return scores.Imported{}, err
	}
	return scores.Import(s.Storage, paths[0], source)
}

// RankedWith returns the games that a match is ranked against.
func RankedWith(games scores.List, spec match.Spec) scores.List { return games.Like(entryOf(spec)) }

func entryOf(spec match.Spec) scores.Entry {
	return scores.Entry{Mode: string(spec.Rules.Mode), Speed: string(spec.Rules.Speed), Rules: spec.Table()}
}

// rows returns each person's row, the better first.
func (g *Game) rows(ended time.Time) (rows []scores.Entry) {
	for i, player := range g.people() {
		row := entryOf(g.Spec)
		row.Score, row.Name, row.Length, row.Date = player.Score, g.Seats()[i].Name, player.FinalLen(), ended.Format(time.DateOnly)
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b scores.Entry) int { return cmp.Compare(b.Score, a.Score) })
	return rows
}

// keepRows adds the game's rows to each of its score files, and ranks them among the games of all.
func (f *finishing) keepRows() {
	e := f.game
	if e.Rows == nil {
		return
	}
	if e.ScoreFiles == nil { // there was no home folder, and so there is no record either
		_, err := f.ScorePaths()
		f.fail(scoreNotSaved, err)
		return
	}
	added := false
	for i, file := range e.ScoreFiles {
		problem := scoreNotSaved
		if i > 0 {
			problem = scoreNotCopied
		}
		f.keep(folders.At(file), problem, func(path string) error {
			err := f.updateScores(path, &f.notices, f.addRows)
			added = added || err == nil
			return err
		})
	}
	if !added {
		return
	}
	f.receipt.Table, _ = scores.Select(f.Storage, e.ScoreFiles, listed(e.Rows...)) // one that cannot be read has been reported
	e.Bests = nil
	for _, standing := range f.receipt.Table.Standings {
		if standing.Rank > 0 { // or another copy of the game was scored
			f.receipt.Standings = append(f.receipt.Standings, standing)
		}
		if standing.NewBest {
			e.Bests = append(e.Bests, standing.Game)
		}
	}
}

func (f *finishing) addRows(draft *scores.Draft) (err error) {
	ledgerErr := f.once(&draft.Marks, func() { err = draft.Add(f.game.Rows...) })
	return cmp.Or(ledgerErr, err)
}

// updateScores makes one write. Of the score files, only the game's own is set aside if it is damaged, with a notice.
func (s Store) updateScores(path string, notices *[]string, change func(*scores.Draft) error) error {
	files := s.Storage
	if own, _ := s.Places.Scores.Path(); path == own {
		files = mending{files, notices}
	}
	return scores.Update(files, path, change)
}
