package store

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/text"
)

// progress is the file of results on levels:
//
//	{"format": 1, "levels": {"lawn": {"best": 12.5, "won": true}}}
type progress struct {
	versioned
	Levels map[string]LevelResult `json:"levels"`
}

// LevelResult is the best that a person has done on a level.
type LevelResult struct {
	Best   float64 `json:"best"`
	Won    bool    `json:"won"`
	Custom bool    `json:"custom,omitempty"` // it has only been played with the rules changed
}

func (r LevelResult) String() string {
	text := "best " + text.Score(r.Best)
	if r.Won {
		text += ", won"
	}
	if r.Custom {
		text += " (custom rules)"
	}
	return text
}

// merged prefers any result under a level's own rules to one under others.
func (r LevelResult) merged(other LevelResult) LevelResult {
	switch {
	case r.Custom == other.Custom:
		return LevelResult{max(r.Best, other.Best), r.Won || other.Won, r.Custom}
	case r.Custom:
		return other
	}
	return r
}

// LevelResults returns the results on the levels that have been played, by their ids.
func (s Store) LevelResults() (map[string]LevelResult, error) {
	file, err := readJSON[progress](s, s.Places.Progress)
	return file.Levels, err
}

func (s Store) keepProgress(g *Game, r *Receipt) {
	if g.LevelID == "" {
		return
	}
	result := LevelResult{Won: reachedGoal(g.World), Custom: g.Custom()}
	for _, player := range g.World.Players() {
		result.Best = max(result.Best, player.Score)
	}
	if err := s.addProgress(g.LevelID, result); err != nil {
		r.Warnings = append(r.Warnings, "the result on this level is not remembered: "+err.Error())
	}
}

func (s Store) addProgress(id string, result LevelResult) error {
	return updateJSON(s, s.Places.Progress, func(file *progress) {
		if earlier, played := file.Levels[id]; played {
			result = result.merged(earlier)
		}
		if file.Levels == nil {
			file.Levels = map[string]LevelResult{}
		}
		file.Format, file.Levels[id] = jsonFormat, result
	})
}

func reachedGoal(world *game.World) bool {
	return slices.ContainsFunc(world.Players(), func(player *game.Contestant) bool { return player.Outcome == game.Won })
}

// LevelNews is what a game changed in the results on its level.
type LevelNews struct{}
