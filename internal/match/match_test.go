package match

import (
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/look"
)

func TestTheResultLineIsTheFirstPlayers(t *testing.T) {
	rules := game.Standard()
	rules.Players = 2
	world, _ := game.New(rules, 7)
	want := `{"seed":7,"result":"stopped","ticks":0,"moves":0,"score":0,"size":3,"eaten":0,"head":[22,10],"rival_eaten":0}`
	if got := ResultOf(7, world).String(); got != want {
		t.Errorf("got %s", got)
	}
	for outcomes, want := range map[[2]game.Outcome]string{
		{game.Playing, game.HitWall}: "won", {game.Playing, game.Won}: "snake", {game.HitSelf, game.HitWall}: "self",
	} {
		world.Snakes[0].Outcome, world.Snakes[1].Outcome = outcomes[0], outcomes[1]
		if got := ResultOf(7, world).String(); !strings.Contains(got, `"result":"`+want) {
			t.Errorf("%q gives %s, want %s", outcomes, got, want)
		}
	}
}

func TestEverySnakeHasASeatAndANameOfItsOwn(t *testing.T) {
	setup := NewSetup()
	setup.Rules.Players, setup.Rules.Mode, setup.Names = 2, game.Computer, [MaxPeople]string{"Ann", "ann"}
	if got, want := setup.Spec().Seats(), (Roster{{Name: "Ann"}, {Name: "ann 2", Look: 1}, {Name: "Computer", Look: look.Rival, Kind: Rival, Skill: "normal"}}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	setup.Pilot = "astar"
	if got := setup.Spec().Seats(); got[0] != (Seat{Name: "Pilot", Kind: Pilot, Skill: "astar"}) || got[1].Name != "Pilot 2" {
		t.Errorf("got %v", got)
	}
}

func TestAChosenPresetReplacesAnotherButKeepsThePlayersOwnRules(t *testing.T) {
	own := NewSetup()
	own.Rules.Grace = 300
	if rules := own.WithPreset("calm").Rules; rules.Grace != 300 || !rules.Cannibal {
		t.Errorf("calm gives %+v", rules)
	}
	if rules := own.WithPreset("hypnotic").WithPreset("calm").Rules; rules.Evade != 0 {
		t.Errorf("calm after hypnotic gives %+v", rules)
	}
	if own.With(own.Choices()).Rules != own.Rules {
		t.Error("a setup's own choices change it")
	}
}
