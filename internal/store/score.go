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

// ScorePath returns the path of the score file.
func (s Store) ScorePath() (string, error) {
	path, err := s.Places.Scores.Path()
	if err != nil {
		return "", fmt.Errorf("%w, or give --scores FILE", err)
	}
	return path, nil
}

// Scores reads the score file.
func (s Store) Scores() (*scores.Table, error) {
	path, err := s.ScorePath()
	if err != nil {
		return nil, err
	}
	return scores.Load(s.Storage, path)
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
		row.Score, row.Name, row.Length, row.Date = player.Score, g.Seats()[i].Name, player.Len(), ended.Format(time.DateOnly)
		if player.Gone() {
			row.Length = max(player.Size, 0) // its body has left the board
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b scores.Entry) int { return cmp.Compare(b.Score, a.Score) })
	return rows
}

// scorePlace is the file that the game was played for. One that had none takes this program's.
func (f *finishing) scorePlace() folders.Place {
	if f.game.ScoreFile == "" {
		return f.Places.Scores
	}
	return folders.At(f.game.ScoreFile)
}

// keepRows adds all the game's rows in one write.
func (f *finishing) keepRows() {
	e := f.game
	if e.Rows == nil {
		return
	}
	if _, err := f.ScorePath(); err != nil && e.ScoreFile == "" {
		f.fail(scoreNotSaved, err) // this one tells of --scores
		return
	}
	f.keep(f.scorePlace(), scoreNotSaved, func(path string) error {
		table, err := scores.Update(f.Storage, path, func(table *scores.Table) (err error) {
			ledgerErr := f.once(&table.Marks, func() { err = table.Add(e.Rows...) })
			return cmp.Or(ledgerErr, err)
		})
		if err != nil {
			return err
		}
		table.Marks, e.Bests = nil, nil
		f.receipt.Table, f.receipt.Standings = table, standings(table.Entries, e.Rows)
		for _, standing := range f.receipt.Standings {
			if standing.NewBest {
				e.Bests = append(e.Bests, standing.Game)
			}
		}
		return nil
	})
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
