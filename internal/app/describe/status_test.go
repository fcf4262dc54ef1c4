package describe

import (
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/view"
)

// played returns a match as it stands at its end, with nobody steering the people.
func played(t *testing.T, spec match.Spec) *game.Scene {
	world, pilots, err := spec.Start()
	if err != nil {
		t.Fatal(err)
	}
	for range 200 * game.TicksPerSecond {
		if !world.Over() {
			world.Step(pilots...)
		}
	}
	return &world.Scene
}

func TestAPartyShowsWhatDecidesItAndNeverPoints(t *testing.T) {
	for race, placings := range map[int][]string{0: {"Out at", "Survived"}, 3: {"food"}} {
		setup := match.NewSetup()
		setup.Seed, setup.Bots, setup.BotLevel = 1, 2, "easy"
		setup.Rules.Mode, setup.Rules.Wrap, setup.Rules.Race = game.Basic, false, race
		spec := setup.Spec()
		scene := played(t, spec)
		for _, snake := range scene.Snakes {
			snake.Score = 777
		}
		status, card := Status(spec, &view.Board{Scene: scene}, match.Mark{}), Outcome(spec, scene, 1)
		AddTally(&card, spec.Tallied(scene), scene, 1)
		said := Scoreline(spec, scene) + Summary("", spec, scene)
		for i, score := range card.Scores {
			if said += score.Points + score.Note + status.Scores[i].Points; !slices.ContainsFunc(placings, func(words string) bool { return strings.Contains(score.Points, words) }) {
				t.Errorf("in a race to %d, %s is placed by %q", race, score.Name, score.Points)
			}
		}
		if strings.Contains(said, "777") || strings.Contains(said, "Score") || !strings.HasSuffix(status.Alive, "of 3 alive") {
			t.Errorf("in a race to %d it says %q and %q", race, said, status.Alive)
		}
	}
}

func TestEachPlayerOfAGentleGameHasHeartsAndTheRivalHasNone(t *testing.T) {
	setup := match.NewSetup()
	setup.Rules.Mode, setup.Rules.Players, setup.Rules.Gentle = game.Computer, 2, true
	world, _, _ := setup.Spec().Start()
	for i, score := range Status(setup.Spec(), &view.Board{Scene: &world.Scene}, match.Mark{}).Scores {
		if want := [...]view.Stars{{Won: 3, Of: 3}, {Won: 3, Of: 3}, {}}[i]; score.Hearts != want {
			t.Errorf("%s has %v", score.Name, score.Hearts)
		}
	}
}

func TestADailyChallengeGivesItsDateEverywhere(t *testing.T) {
	date, _ := daily.ParseDate("2026-12-27")
	spec := daily.On(date).Spec("Ann")
	world, _, _ := spec.Start()
	scene := &world.Scene
	for _, words := range []string{Status(spec, &view.Board{Scene: scene}, match.Mark{}).Details[0], Scoreline(spec, scene), Summary("", spec, scene), Day(spec)} {
		if !strings.Contains(words, "27 Dec") || !strings.Contains(words, "2026") {
			t.Errorf("%q has no date", words)
		}
	}
}

func TestARoundOfAMatchSaysWhatPlacedEachSnake(t *testing.T) {
	setup := match.NewSetup()
	setup.Seed, setup.Bots, setup.BotLevel, setup.Rounds = 1, 2, "easy", 2
	setup.Rules.Mode, setup.Rules.Wrap = game.Basic, false
	spec := setup.Spec()
	scene := played(t, spec)
	card := Outcome(spec, scene, 1)
	AddTally(&card, spec.Tallied(scene), scene, 1)
	for _, score := range card.Scores {
		if !score.CountsRounds() || strings.HasPrefix(score.Note, "Out at ") == score.Winner || score.Note == "" {
			t.Errorf("the card has %+v", score)
		}
	}
}
