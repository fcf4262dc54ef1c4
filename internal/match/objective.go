package match

import (
	"cmp"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
)

// Objective is what a match is for. Whatever shows, ranks or stores a result asks it,
// so that none of them has to choose between points, foods, length and time.
type Objective struct {
	Kind   ObjectiveKind
	Target int // the length, or the number of foods
}

// ObjectiveKind is one way to judge a game.
type ObjectiveKind uint8

// The kinds of objective.
const (
	MostPoints ObjectiveKind = iota
	QuickestToLength
	FirstToFoods
	LastAlive
)

// Objective follows from the rest of the match, so a stored one has it too.
func (s Spec) Objective() Objective {
	switch {
	case s.Rules.Race > 0:
		return Objective{FirstToFoods, s.Rules.Race}
	case s.IsParty():
		return Objective{Kind: LastAlive}
	case s.Rules.MaxSize > 0 && (s.LevelID != "" || s.Daily != ""):
		return Objective{QuickestToLength, s.Rules.MaxSize}
	}
	return Objective{Kind: MostPoints}
}

// Mark is how one snake did, as an objective measures it. Any game that was played beats the zero value.
type Mark struct {
	Amount  float64       // points, foods, or length
	Reached bool          // it reached the target, or it is still alive
	Time    time.Duration // to the target, or to its death
}

// Measure returns how a snake stands.
func (o Objective) Measure(scene *game.Scene, index int) Mark {
	snake := scene.Snakes[index]
	mark := Mark{Amount: o.Counted(snake)}
	switch o.Kind {
	case MostPoints:
		return mark
	case LastAlive:
		if snake.Outcome.Fatal() {
			return Mark{Time: Duration(scene.Rules, snake.DiedAt)}
		}
		return Mark{Amount: float64(snake.Len()), Reached: true}
	case QuickestToLength:
		mark.Amount = float64(snake.Size + snake.Shorn)
	}
	if snake.Outcome == game.Won {
		mark.Reached, mark.Time = true, Duration(scene.Rules, scene.Tick)
	}
	return mark
}

// Compare is positive if a is the better mark, and 0 for a tie.
func (o Objective) Compare(a, b Mark) int {
	switch {
	case a.Reached && !b.Reached:
		return 1
	case b.Reached && !a.Reached:
		return -1
	case a.Reached && o.Timed():
		return cmp.Compare(b.Time, a.Time)
	}
	return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Amount, b.Amount))
}

// Timed reports whether the quicker of two wins is the better.
func (o Objective) Timed() bool { return o.Kind == QuickestToLength || o.Kind == FirstToFoods }

// Counted returns the number that stands beside a snake's name: its foods in a race, its length in a party, and otherwise its points.
func (o Objective) Counted(snake *game.Contestant) float64 {
	switch o.Kind {
	case FirstToFoods:
		return float64(snake.Eaten)
	case LastAlive:
		return float64(max(snake.Size+snake.Shorn, 0))
	}
	return snake.Score
}

// Words gives a mark in mid-sentence: "12.5", "0:42.3", "length 12" or "6 foods".
func (o Objective) Words(m Mark) string {
	switch {
	case o.Kind == MostPoints:
		return locale.Number(m.Amount)
	case m.Time > 0:
		return locale.Stopwatch(m.Time)
	case o.Kind == FirstToFoods:
		return terms.Foods(int(m.Amount))
	}
	return locale.T("length {length}", locale.Int("length", int(m.Amount)))
}
