package maze

import (
	"slices"
	"testing"

	"snakegame/game"
)

func TestASeedGivesOneMazeThatTheGameAccepts(t *testing.T) {
	for _, kind := range Kinds() {
		rules := game.Standard()
		rules.Width, rules.Height, rules.Wrap, rules.Level = 64, 64, false, kind.Level(64, 1)
		if err := rules.Validate(); err != nil {
			t.Errorf("%s: %v", kind.Name, err)
		}
		if !slices.Equal(rules.Level.Blocks, kind.Level(64, 1).Blocks) {
			t.Errorf("%s: one seed gave two mazes", kind.Name)
		}
		if slices.Equal(rules.Level.Blocks, kind.Level(64, 2).Blocks) {
			t.Errorf("%s: two seeds gave one maze", kind.Name)
		}
	}
}
