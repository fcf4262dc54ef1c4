package match

import (
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/pseudo"
	"snakegame/internal/match/preset"
)

func TestAKeyIsTitledInAPlayersWords(t *testing.T) {
	for _, c := range []struct {
		key        string
		mode       game.Mode
		name, note string
		timed      bool
	}{
		{"standard", game.Basic, "On your own", "", false},
		{"standard", game.Both, "Normal rival and peacock", "", false},
		{"gentle game", game.Basic, "Gentle game", "", false},
		{"lawn/clover + gentle game", game.Peacock, "Clover (gentle)", "Peacock.", true},
		{"lawn/tortoise", game.Computer, "Tortoise", "Easy rival.", true},
		{"easy rival + race to 10", game.Computer, "Race to 10", "Easy rival.", true},
		{"twist portal dark + grow -2", game.Basic, "Portal and dark twists", "Food takes 2.", false},
		{"board 20x12 + solid walls", game.Basic, "20 by 12 board", "Solid edges.", false},
		{"twist walls portal twi + #19bf14", game.Computer, "Rival", "Mixed twists, other changes.", false},
		{"arena + 5 normal bots + #d0eae3", game.Basic, "Arena", "5 normal bots, other changes.", false},
		{"2 easy bots + 4 players", game.Basic, "Party", "2 players, 2 easy bots.", false},
		{"lawn + 2 normal bots + 3 players", game.Basic, "Lawn", "2 normal bots.", false},
		{"snakepeacock", "unknown", "SnakePeacock", "", false},
	} {
		if got := TitleOfTable(c.key, c.mode); got.Name != c.name || got.Note() != c.note || got.Timed != c.timed {
			t.Errorf("%q is titled %q, %q, timed %v", c.key, got.Name, got.Note(), got.Timed)
		}
	}
}

func TestAMatchSaysWhatTheCodeInItsKeyStandsFor(t *testing.T) {
	spec := specAfter(func(s *Setup) {
		s.Rival, s.Rules.Mode, s.Rules.Wrap, s.Rules.Bonus, s.Rules.Grace, s.Rules.Grow = "hard", game.Computer, false, false, 0, 2
	})
	const want = "Solid edges, food adds 2, no bonus food, no time for a late turn."
	if title := spec.TableTitle(); !strings.Contains(spec.Table(), "#") || title.Name != "Hard rival" || title.Note() != want {
		t.Errorf("%q is titled %q, %q", spec.Table(), title.Name, title.Note())
	}
}

func TestEveryPartOfAKeyHasWordsInTheCatalogue(t *testing.T) {
	pseudo.Use(t)
	other := game.Rules{Twists: game.Dark, PowerUps: true, Pace: game.Fixed, Cannibal: true, Deadly: true, FoodSpacing: true, NoFood: true,
		Players: 2, Race: 5, ExtraFoods: 2, Grow: -3, MaxSize: 9, Shed: 4, Sheds: -2, Evade: 7, Starve: 8}
	for _, part := range slices.Concat(phrasesOf(game.Standard()), phrasesOf(other), phrasesOf(game.Rules{Pace: game.PerKey})[1:], preset.Names()) {
		title := TitleOfTable(part, game.Basic)
		for _, words := range append(title.Details, title.Name) {
			if !strings.HasPrefix(words, pseudo.Open) {
				t.Errorf("%q is shown as %q", part, words)
			}
		}
	}
}
