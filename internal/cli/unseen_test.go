package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
)

func TestARoundsLineNamesTheBotThatTheRoomAwardedItTo(t *testing.T) {
	spec := match.NewSetup().WithPreset("arena").Spec()
	spec.Seed, spec.Rules.Wrap = 1, false
	world, pilots, err := spec.Start()
	if err != nil {
		t.Fatal(err)
	}
	if line := roundResult(spec, world).String(); !strings.HasSuffix(line, `"winner":null}`) {
		t.Errorf("while a person is in it, the line is %s", line)
	}
	pilots[0] = upwards{}
	for !spec.Skippable(&world.Scene) && !world.Over() {
		world.Step(pilots...)
	}
	leader := slices.IndexFunc(world.Snakes, func(snake *game.Contestant) bool { return !snake.Gone() })
	for range 20 {
		world.Snakes[leader].Advance(world.Snakes[leader].Head(), entities.Up, 99)
	}
	if line := roundResult(spec, world).String(); world.Over() || !strings.HasSuffix(line, fmt.Sprintf(`"winner":%d}`, leader)) {
		t.Errorf("with only bots left, the line is %s", line)
	}
}

type upwards struct{}

func (upwards) Steer(*game.Scene, int) entities.Direction { return entities.Up }
