package reward

import (
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// Record is what a player has done, as far as it earns anything.
type Record struct {
	Stars      map[string]int // by the id of the level
	BestStreak int
	Longest    int
	Outraced   []string // the levels of the rivals that have lost a race
	PartyWon   bool
}

// RecordOf returns what the people did in one round that has ended. Stars and streaks are the files' to count.
func RecordOf(spec match.Spec, scene *game.Scene) (r Record) {
	if spec.Piloted() {
		return r
	}
	for i, snake := range scene.Players() {
		if spec.Players[i].Local() {
			r.AddLength(spec.Table(), snake.FinalLen())
		}
	}
	winner, won := spec.RoundWinner(scene)
	if spec.Rounds > 1 {
		winner, won = spec.Tallied(scene).Champion()
	}
	won = won && spec.Players[winner].Local()
	r.PartyWon = won && len(spec.Players) > 1
	if won && spec.Rules.Mode.HasRival() && spec.Rules.Race >= match.RaceLengths()[0] && scene.Snakes[winner].Eaten >= spec.Rules.Race {
		r.Outraced = []string{spec.Rival}
	}
	return r
}

// AddLength notes a snake's length in a game of some table. One that began long, or grew without eating, is no feat.
// The table is all that a stored score says of its rules.
func (r *Record) AddLength(table string, length int) {
	if length <= r.Longest {
		return
	}
	rules, parts := game.Standard(), strings.Split(table, " + ")
	if named, err := preset.Find(parts[0]); err == nil {
		named.Apply(&rules)
	}
	if rules.Size <= game.Standard().Size && !rules.NoFood && !slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(part, "size ") }) {
		r.Longest = length
	}
}

// StarsIn adds up those of some levels.
func (r Record) StarsIn(levels []*level.Level) (stars int) {
	for _, l := range levels {
		stars += r.Stars[l.ID]
	}
	return stars
}

// NextLevel returns the first level of the campaign with no star, or else the first that has more to give, or nil.
func (r Record) NextLevel() *level.Level {
	for _, enough := range [...]int{1, level.MostStars} {
		for _, l := range level.Campaign() {
			if r.Stars[l.ID] < enough {
				return l
			}
		}
	}
	return nil
}

// hasOutraced counts the campaign's races too.
func (r Record) hasOutraced(rival string) bool {
	return slices.Contains(r.Outraced, rival) ||
		slices.ContainsFunc(level.Campaign(), func(l *level.Level) bool { return l.Race > 0 && l.Rival == rival && r.Stars[l.ID] > 0 })
}
