package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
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
	return scores.Entry{Mode: string(spec.Rules.Mode), Speed: string(spec.Rules.Speed), Rules: spec.Ranking()}
}

func (s Store) keepScore(g *Game, r *Receipt) {
	err := s.once(g, r, func() error {
		if !counts(g) {
			return nil
		}
		s.keepProgress(g, r)
		s.keepDaily(g, r)
		s.keepContest(g, r)
		s.keepGhost(g, r)
		return s.addRows(g, r)
	})
	switch {
	case errors.Is(err, errFinished):
		r.Unscored = "This game was scored before, so it does not count again."
	case err != nil && g.savedAt != "":
		r.Failures = append(r.Failures, fmt.Errorf("the score is not saved, but the game can be resumed from its last save: %w", err))
	case err != nil:
		r.Failures = append(r.Failures, fmt.Errorf("the score is not saved: %w", err))
	case g.Pilot != "":
		r.Unscored = "A pilot's score is not stored."
	}
	for _, standing := range r.Standings {
		s.keepBest(g, standing, r)
	}
}

func counts(g *Game) bool {
	scored := slices.ContainsFunc(g.people(), func(player *game.Contestant) bool { return player.Score > 0 })
	return g.Pilot == "" && (g.World.Over() || scored) && !g.Rules.NoFood
}

// addRows adds each person's row, the better first so that no other can change its rank.
func (s Store) addRows(g *Game, r *Receipt) error {
	path, err := s.ScorePath()
	if err != nil {
		return err
	}
	var standings []Standing
	for i, player := range g.people() {
		entry := entryOf(g.Spec)
		entry.Score, entry.Name, entry.Length, entry.Date = player.Score, g.Seats()[i].Name, player.Len(), time.Now().Format(time.DateOnly)
		if player.Gone() {
			entry.Length = max(player.Size, 0) // its body has left the board
		}
		standings = append(standings, Standing{Game: entry})
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Game.Score, a.Game.Score) })
	for i, standing := range standings {
		if r.Table, standings[i].Rank, err = scores.Add(s.Storage, path, standing.Game); err != nil {
			return err
		}
	}
	like := RankedWith(r.Table.Entries, g.Spec)
	for i := range standings {
		standings[i].compare(like)
	}
	r.Standings = standings
	return nil
}

// compare fills in the rest of a standing from the games that it is ranked among.
func (s *Standing) compare(like scores.List) {
	s.Among = len(like)
	s.Played, s.Best = like.Record(s.Game.Name)
	// Earlier games rank above later ones of the same score, so a tie is no new best.
	noWorse, _ := like[:min(s.Rank-1, len(like))].Record(s.Game.Name)
	s.NewBest = noWorse == 0 && s.Game.Score > 0
}
