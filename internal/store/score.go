package store

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"snakegame/internal/match"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
)

// TableRows is how many games a table shows unless told otherwise.
const TableRows = 10

// A Standing is where a stored game left its player, among like games.
type Standing struct {
	Game        scores.Entry
	Rank, Among int
	Played      int
	Best        float64
	NewBest     bool
}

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

// Scores returns the games of all the score files, each once. If it cannot read one, it says why and still returns the others'.
func (s Store) Scores() (*scores.Table, error) { return s.TopScores(0) }

// TopScores is Scores for a reader who needs only the best games of each group, or all of them if top is 0.
func (s Store) TopScores(top int) (*scores.Table, error) {
	paths, err := s.ScorePaths()
	var tables []*scores.Table
	for _, path := range paths {
		table, loadErr := scores.LoadTop(s.Storage, path, top)
		tables, err = append(tables, table), cmp.Or(err, loadErr)
	}
	return scores.Merge(tables...), err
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
	tables := make([]*scores.Table, len(e.ScoreFiles))
	for i, file := range e.ScoreFiles {
		problem := scoreNotSaved
		if i > 0 {
			problem = scoreNotCopied
		}
		f.keep(folders.At(file), problem, func(path string) (err error) {
			tables[i], err = f.addRows(path)
			return err
		})
	}
	if cmp.Or(tables...) == nil {
		return
	}
	for i, file := range e.ScoreFiles {
		if tables[i] == nil {
			tables[i], _ = scores.Load(f.Storage, file) // one that cannot be read has been reported
		}
	}
	f.receipt.Table = scores.Merge(tables...)
	f.receipt.Standings, e.Bests = standings(f.receipt.Table.Entries, e.Rows), nil
	for _, standing := range f.receipt.Standings {
		if standing.NewBest {
			e.Bests = append(e.Bests, standing.Game)
		}
	}
}

// addRows makes one write, and returns the table as it then stands.
func (f *finishing) addRows(path string) (*scores.Table, error) {
	files := f.Storage
	if own, _ := f.Places.Scores.Path(); path == own {
		files = f.own()
	}
	table, err := scores.Update(files, path, func(table *scores.Table) (err error) {
		ledgerErr := f.once(&table.Marks, func() { err = table.Add(f.game.Rows...) })
		return cmp.Or(ledgerErr, err)
	})
	if err != nil {
		return nil, err
	}
	table.Marks = nil
	return table, nil
}

// standings returns where those of one game's rows stand that are among the games.
func standings(games scores.List, rows []scores.Entry) (all []Standing) {
	like := games.Like(rows[0])
	for _, row := range rows {
		s := Standing{Game: row, Rank: like.Rank(row), Among: len(like)}
		if s.Rank == 0 {
			continue // another copy of the game was scored
		}
		s.Played, s.Best = like.Record(row.Name)
		// Earlier games rank above later ones of the same score, so a tie is no new best.
		noWorse, _ := like[:s.Rank-1].Record(row.Name)
		s.NewBest = noWorse == 0 && row.Score > 0
		all = append(all, s)
	}
	return all
}
