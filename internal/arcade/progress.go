package arcade

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"snakegame/game"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

const (
	progressFormat = 1
	progressBytes  = 1 << 20
)

// progress is the file of results on levels:
//
//	{"format": 1, "levels": {"lawn": {"best": 12.5, "won": true}}}
type progress struct {
	Format int                    `json:"format"`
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
func LevelResults(places folders.Places) (map[string]LevelResult, error) {
	path, err := places.Progress.Path()
	if err != nil {
		return nil, nil // with no home folder there are none
	}
	text, err := storage.Read(path, progressBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseProgress(path, text)
}

func parseProgress(path, text string) (map[string]LevelResult, error) {
	var file progress
	var err error
	if strings.TrimSpace(text) != "" {
		err = json.Unmarshal([]byte(text), &file)
	}
	switch {
	case file.Format > progressFormat:
		return nil, fmt.Errorf("%s is in format %d, newer than this game's format %d, so it is left alone; upgrade SnakeGame", path, file.Format, progressFormat)
	case err != nil:
		return nil, fmt.Errorf("%s is damaged (%w), so it is left alone; mend or delete it", path, err)
	case file.Levels == nil:
		return map[string]LevelResult{}, nil
	}
	return file.Levels, nil
}

func (h *Host) keepProgress(world *game.World) {
	if h.setup.LevelID == "" {
		return
	}
	result := LevelResult{Won: reachedGoal(world), Custom: h.setup.Label == custom}
	for _, player := range world.Players() {
		result.Best = max(result.Best, player.Score)
	}
	if err := addProgress(h.places.Progress, h.setup.LevelID, result); err != nil {
		h.warn("the result on this level is not remembered: " + err.Error())
	}
}

func addProgress(place folders.Place, id string, result LevelResult) error {
	path, err := place.Path()
	if err != nil {
		return err
	}
	return storage.Update(path, progressBytes, func(old string) (string, error) {
		levels, err := parseProgress(path, old)
		if err != nil {
			return "", err
		}
		if earlier, played := levels[id]; played {
			result = result.merged(earlier)
		}
		levels[id] = result
		text, err := json.MarshalIndent(progress{progressFormat, levels}, "", "  ")
		return string(text) + "\n", err
	})
}
