package preset

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

func TestEveryPresetCanBePlayedInEveryModeByOneOrTwo(t *testing.T) {
	for _, preset := range All() {
		for _, mode := range game.Modes() {
			for players := 1; players <= 2; players++ {
				rules := game.Standard()
				rules.Mode, rules.Players = mode, players
				preset.Apply(&rules)
				if err := rules.Validate(); err != nil || rules.Mode != mode || rules.Players != players {
					t.Errorf("%s for %d in mode %s gives %+v: %v", preset.Name, players, mode, rules, err)
				}
			}
		}
	}
}

type oneKey entities.Direction

func (k oneKey) Steer(scene *game.Scene, _ int) entities.Direction {
	if scene.Tick > 0 {
		return entities.None
	}
	return entities.Direction(k)
}

func TestSelfPlayWinsByItselfWithinSecondsOfOneKey(t *testing.T) {
	preset, err := Find("Self-Play")
	if err != nil {
		t.Fatal(err)
	}
	rules := game.Standard()
	preset.Apply(&rules)
	for seed := range uint64(40) {
		world, err := game.New(rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		for !world.Over() && world.Tick < 5*rules.TickRate() {
			world.Step(oneKey(entities.Directions()[seed%4]))
		}
		if snake := world.Snakes[0]; snake.Outcome != game.Won {
			t.Errorf("seed %d: outcome %q at size %d", seed, snake.Outcome, snake.Size)
		}
	}
}

func TestAnUnknownNameSuggestsTheNearest(t *testing.T) {
	if _, err := Find("hipnotic"); err == nil || !strings.Contains(err.Error(), "did you mean hypnotic?") {
		t.Errorf("error: %v", err)
	}
}
