package sim

import (
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
)

// totals sums up games without keeping them.
type totals struct {
	games                   int
	outcomes                map[game.Outcome]int
	moves, score            spread
	eaten, rivalEaten       int
	missed                  int
	hasRival, hasOutsideBot bool
	seats                   []match.Seat // of a party; nil for any other game
	won                     match.Tally

	began    time.Time
	beganCPU time.Duration
}

func newTotals(spec match.Spec) *totals {
	t := &totals{
		outcomes:      map[game.Outcome]int{},
		hasRival:      spec.Rules.Mode.HasRival(),
		hasOutsideBot: spec.Players.Count(match.OutsideBot) > 0,
		began:         time.Now(), beganCPU: cpuTime(),
	}
	if spec.IsParty() {
		t.seats = spec.Seats()[:spec.Rules.Players]
	}
	return t
}

func (t *totals) add(result match.Result) {
	t.games++
	t.outcomes[result.Outcome]++
	t.moves.add(float64(result.Moves))
	t.score.add(result.Score)
	t.eaten += result.Eaten
	t.rivalEaten += result.RivalEaten
	if result.Missed != nil {
		t.missed += *result.Missed
	}
	if result.Winner.Decided {
		t.won[result.Winner.Snake]++
	}
}

func (t *totals) print(out io.Writer, firstSeed uint64) {
	line := func(label, text string) { fmt.Fprintf(out, "%-8s %s\n", label, text) }
	if t.games == 1 {
		line("games", fmt.Sprintf("1 (seed %d)", firstSeed))
	} else {
		line("games", fmt.Sprintf("%d (seeds %d to %d)", t.games, firstSeed, firstSeed+uint64(t.games-1)))
	}
	line("wins", fmt.Sprint(t.outcomes[game.Won]))
	line("losses", t.losses())
	line("stopped", fmt.Sprint(t.outcomes[match.Stopped]))
	if t.seats != nil {
		line("winners", t.winners())
	}
	if t.hasOutsideBot {
		line("missed", fmt.Sprint(t.missed))
	}
	line("moves", t.moves.String())
	line("score", t.score.String())
	if all := t.eaten + t.rivalEaten; t.hasRival && all > 0 {
		line("rival", fmt.Sprintf("%.1f%% of the food (%d to the player's %d)", 100*float64(t.rivalEaten)/float64(all), t.rivalEaten, t.eaten))
	}
	line("time", t.time())
}

func (t *totals) losses() string {
	losses := 0
	var causes []string
	for _, cause := range []game.Outcome{game.HitWall, game.HitSelf, game.HitPeacock, game.HitSnake, game.Starved, game.Outraced} {
		if count := t.outcomes[cause]; count > 0 {
			losses += count
			causes = append(causes, fmt.Sprintf("%s %d", cause, count))
		}
	}
	if losses == 0 {
		return "0"
	}
	return fmt.Sprintf("%d (%s)", losses, strings.Join(causes, ", "))
}

func (t *totals) winners() (text string) {
	for i, seat := range t.seats {
		text += fmt.Sprintf("%s %d, ", seat.Name, t.won[i])
	}
	return fmt.Sprint(text, "nobody ", t.games-t.won.Total())
}

func (t *totals) time() string {
	text := fmt.Sprintf("%.2f s", time.Since(t.began).Seconds())
	if cpu := (cpuTime() - t.beganCPU).Seconds(); cpu > 0 {
		text += fmt.Sprintf(", CPU %.2f s (%.4f s a game)", cpu, cpu/float64(t.games))
	}
	return text
}

// spread keeps a mean and a variance by Welford's method, which loses no precision over many values.
type spread struct{ count, mean, squares float64 }

func (s *spread) add(value float64) {
	s.count++
	before := value - s.mean
	s.mean += before / s.count
	s.squares += before * (value - s.mean)
}

func (s spread) String() string {
	if s.count < 2 {
		return fmt.Sprintf("mean %.1f", s.mean)
	}
	deviation := math.Sqrt(s.squares / (s.count - 1))
	return fmt.Sprintf("mean %.1f, standard deviation %.1f, standard error %.1f", s.mean, deviation, deviation/math.Sqrt(s.count))
}
