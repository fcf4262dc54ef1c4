package cli

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
)

func TestARoundsLineNamesTheBotThatTheRoomAwardedItTo(t *testing.T) {
	spec := match.NewSetup().WithPreset("arena").Spec()
	world, _, err := spec.Start()
	if err != nil {
		t.Fatal(err)
	}
	world.Snakes[2].Advance(world.Snakes[2].Head(), entities.Up, 99)
	if line := roundResult(spec, world).String(); !strings.HasSuffix(line, `"winner":null}`) {
		t.Errorf("while a person is in it, the line is %s", line)
	}
	world.Snakes[0].Outcome = game.HitWall
	if line := roundResult(spec, world).String(); !strings.HasSuffix(line, `"winner":2}`) {
		t.Errorf("with only bots left, the line is %s", line)
	}
}
