package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/store/scores"
	"snakegame/internal/text"
)

// TableRows is how many games a table shows unless told otherwise.
const TableRows = 10

// A standing is where a stored game left its player, among like games.
type standing struct {
	game        scores.Entry
	rank, among int
	played      int
	best        float64
	newBest     bool
}

// settle stores a round that counts, and says what came of it.
func (h *Host) settle(round *play.Round) play.Result {
	var standings []standing
	err := h.once(func() (err error) {
		if h.counts(round.World) {
			h.keepProgress(round.World)
			standings, err = h.store(round)
		}
		return err
	})

	var result play.Result
	switch {
	case errors.Is(err, errFinished):
		h.notes = append(h.notes, "This game was scored before, so it does not count again.")
		result.Lines = []string{"This game was scored before."}
	case err != nil:
		h.fail(fmt.Errorf("the score is not saved: %w", err))
		result.Lines = []string{"The score could not be saved.", "The console will say why."}
	case h.setup.Pilot != "":
		result.Lines = []string{"A pilot's score is not stored."}
		h.notes = append(h.notes, result.Lines...)
	case len(standings) > 0:
		h.standings = standings
		for _, s := range standings {
			result.Lines = append(result.Lines, s.String())
			result.NewBest = result.NewBest || s.newBest
			h.keepBest(s, round.World)
		}
		result.Lines = append(result.Lines, h.places.Scores.String())
	}
	result.Table = rows(h.likeGames(), standings)
	return result
}

func (h *Host) counts(world *game.World) bool {
	scored := slices.ContainsFunc(world.Players(), func(player *game.Contestant) bool { return player.Score > 0 })
	return h.setup.Pilot == "" && (world.Over() || scored)
}

// store adds each player's row, the better first so that the other cannot change its rank.
func (h *Host) store(round *play.Round) ([]standing, error) {
	path, err := h.places.Scores.Path()
	if err != nil {
		return nil, fmt.Errorf("%w, or give --scores FILE", err)
	}
	var standings []standing
	for i, player := range round.World.Players() {
		standings = append(standings, standing{game: scores.Entry{
			Score: player.Score, Name: round.Names[i], Length: player.Len(), Date: time.Now().Format(time.DateOnly),
			Mode: string(h.setup.Rules.Mode), Speed: string(h.setup.Rules.Speed), Rules: h.setup.Label,
		}})
	}
	slices.SortStableFunc(standings, func(a, b standing) int { return cmp.Compare(b.game.Score, a.game.Score) })
	for i, s := range standings {
		table, rank, err := scores.Add(path, s.game)
		if err != nil {
			return nil, err
		}
		h.table, standings[i].rank = table, rank
	}
	like := h.likeGames()
	for i := range standings {
		standings[i].compare(like)
	}
	return standings, nil
}

// compare fills in the rest of a standing from the games that it is ranked among.
func (s *standing) compare(like scores.List) {
	s.among = len(like)
	s.played, s.best = like.Record(s.game.Name)
	// Earlier games rank above later ones of the same score, so a tie is no new best.
	noWorse, _ := like[:min(s.rank-1, len(like))].Record(s.game.Name)
	s.newBest = noWorse == 0 && s.game.Score > 0
}

func (s standing) String() string {
	return fmt.Sprintf("%s: rank %d of %d, played %d, best %s", s.game.Name, s.rank, s.among, s.played, text.Score(s.best))
}

// likeGames returns the stored games that the present round is ranked against.
func (h *Host) likeGames() scores.List {
	return h.table.Entries.Like(scores.Entry{Mode: string(h.setup.Rules.Mode), Rules: h.setup.Label})
}

func rows(games scores.List, fresh []standing) []play.Row {
	var rows []play.Row
	for i, entry := range games.Top(TableRows) {
		rows = append(rows, play.Row{
			Rank: i + 1, Name: entry.Name, Score: entry.Score, Date: entry.Date,
			Fresh: slices.ContainsFunc(fresh, func(s standing) bool { return s.rank == i+1 }),
		})
	}
	return rows
}
