package arcade

import (
	"fmt"
	"io"
	"strings"

	"snakegame/internal/play"
	"snakegame/internal/text"
)

func outcome(verdict string, round *play.Round) string {
	if !strings.HasSuffix(verdict, "!") {
		verdict += "."
	}
	return verdict + " Score: " + play.Scores(&round.World.Scene, round.Names)
}

// Report prints each round's score, then how the last stored one stands.
func (h *Host) Report(out io.Writer) {
	fmt.Fprintln(out)
	if len(h.outcomes) == 0 {
		fmt.Fprintln(out, "You left before the first move.")
	}
	for i, line := range h.outcomes {
		if len(h.outcomes) > 1 {
			fmt.Fprintf(out, "Round %d: ", i+1)
		}
		fmt.Fprintln(out, line)
	}
	for _, s := range h.standings {
		fmt.Fprintf(out, "%s: rank %d of %d with %s. Games played: %d. Personal best: %s.\n",
			s.game.Name, s.rank, s.among, text.Score(s.game.Score), s.played, text.Score(s.best))
	}
	for _, note := range h.notes {
		fmt.Fprintln(out, note)
	}

	games := h.likeGames()
	var marked []int
	for _, s := range h.standings {
		games, marked = h.table.Entries.Like(s.game), append(marked, s.rank)
	}
	if len(games) > 0 {
		fmt.Fprintln(out, "\nTop ten")
		games.Print(out, TableRows, marked...)
	}
	if file := h.places.Scores.String(); file != "" {
		fmt.Fprintln(out, "\nScore file:", file)
	}
}
