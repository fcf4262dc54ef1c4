package match

import (
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/text"
)

func onLevel(id string) func(*Setup) {
	return func(s *Setup) {
		s.Level = &level.Level{Level: game.Level{Name: "A Level"}, ID: id, Width: 20, Height: 10, Goal: 12}
		s.Rules = s.Level.Apply(s.Rules)
	}
}

func specAfter(changes ...func(*Setup)) Spec {
	setup := NewSetup()
	for _, change := range changes {
		change(&setup)
	}
	return setup.Spec()
}

// Stored scores are grouped by these very words.
func TestAMatchIsRankedUnderWordsThatSayHowItDiffers(t *testing.T) {
	type changes = []func(*Setup)
	var (
		calm   = func(s *Setup) { *s = s.WithPreset("calm") }
		race   = func(s *Setup) { s.Rules.Mode, s.Rules.Speed = game.Computer, game.Fast }
		hard   = func(s *Setup) { s.Rival = "hard" }
		both   = func(s *Setup) { s.Rules.Mode = game.Both }
		wild   = func(s *Setup) { s.Rules.FairPeacock = false }
		two    = func(s *Setup) { s.Rules.Players = 2 }
		pass   = func(s *Setup) { s.Passing = true }
		grow   = func(s *Setup) { s.Rules.Grow = 2 }
		severe = func(s *Setup) { s.Rules.Wrap, s.Rules.Bonus, s.Rules.Grace = false, false, 0 }
	)
	for _, c := range []struct {
		changes        changes
		ranking, title string
		custom         bool
	}{
		{changes{race}, "standard", "", false},
		{changes{both}, "standard", "", false},
		{changes{wild}, "standard", "", false},
		{changes{both, wild, hard}, "hard rival + wild peacock", "", false},
		{changes{hard}, "standard", "", false},
		{changes{race, hard}, "hard rival", "", false},
		{changes{calm, race, hard}, "calm + hard rival", "Calm", false},
		{changes{calm, grow}, "calm + grow 2", "", true},
		{changes{two}, "2 players", "", true},
		{changes{two, pass}, "2 players + passing contact", "", true},
		{changes{severe}, "solid walls + no bonus + grace 0", "", true},
		{changes{severe, grow}, "solid walls + grow 2 + #392f66", "", true},
		{changes{severe, grow, race, hard}, "hard rival + #4e6df4", "", true},
		{changes{onLevel("lawn"), race, hard}, "lawn + hard rival", "A Level", false},
		{changes{onLevel("lawn"), grow}, "lawn + grow 2", "A Level", true},
		{changes{onLevel("pond"), grow}, "pond + grow 2", "A Level", true},
		{changes{onLevel("calm")}, "my-calm", "A Level", false},
		{changes{onLevel("custom")}, "my-custom", "A Level", false},
	} {
		if spec := specAfter(c.changes...); spec.Table() != c.ranking || spec.Title() != c.title || spec.Custom() != c.custom {
			t.Errorf("got %q, %q, %v; want %q, %q, %v", spec.Table(), spec.Title(), spec.Custom(), c.ranking, c.title, c.custom)
		}
	}
}

func TestLongLabelsStayApartAndSurviveCleaning(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{"lawn", strings.Repeat("ж", 31) + "a", strings.Repeat("ж", 31) + "b"} {
		for _, rival := range []string{"easy", "normal", "hard"} {
			for grace := range 20 {
				spec := specAfter(onLevel(id), func(s *Setup) {
					s.Rival, s.Rules.Mode, s.Rules.Wrap, s.Rules.Bonus, s.Rules.Grace = rival, game.Computer, false, false, grace
				})
				ranking := spec.Table()
				if seen[ranking] || text.CleanName(ranking) != ranking || text.CleanName(spec.Label) != spec.Label || !spec.Custom() {
					t.Fatalf("%s, %s, grace %d is labelled %q and ranked as %q", id, rival, grace, spec.Label, ranking)
				}
				seen[ranking] = true
			}
		}
	}
}

func TestASaveOfTheFirstReleaseKeepsItsTable(t *testing.T) {
	if spec := (Spec{Rules: game.Standard(), Label: "custom"}); spec.Table() != "custom" || !spec.Custom() || spec.Title() != "" {
		t.Errorf("it is ranked as %q, and titled %q", spec.Table(), spec.Title())
	}
}
