package match

import (
	"fmt"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// grounds returns every board that the screens offer, by name: each level, and each size, under the standard rules and each party's.
func grounds() map[string]Setup {
	setups := map[string]Setup{}
	for _, p := range append(preset.Parties(), preset.All()[0]) {
		setup := NewSetup().WithPreset(p.Name)
		setups[p.Name] = setup
		for _, size := range BoardSizes(true) {
			setup.Rules.Width, setup.Rules.Height = size.X, size.Y
			setups[fmt.Sprint(p.Name, " on ", size)] = setup
		}
		for _, l := range level.Campaign() {
			setups[p.Name+" on "+l.ID] = setup.WithParty(setup.PartyChoices(), l)
		}
	}
	return setups
}

func TestEveryPartyOnEveryGroundHasAFairOpening(t *testing.T) {
	for name, setup := range grounds() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for setup.Bots = 1; setup.Bots < game.MaxPlayers; setup.Bots++ {
				for _, setup.Rules.Mode = range game.Modes() {
					for _, setup.Rules.Wrap = range []bool{true, false} {
						setup.Seed = uint64(setup.Bots)
						world, err := game.New(setup.Spec().Rules, setup.Seed)
						if err == nil {
							err = checkOpening(&world.Scene)
						}
						if err != nil {
							t.Errorf("%d snakes, mode %s, wrap %t: %v", setup.Bots+1, setup.Rules.Mode, setup.Rules.Wrap, err)
						}
					}
				}
			}
		})
	}
}

// checkOpening asks that every player has the peacock and the other heads at a distance, a choice of first moves, and in a crowd a food near by,
// unless Battlesnake's rules place the food.
func checkOpening(s *game.Scene) error {
	apart := 4
	switch cellsEach := s.Board.Cells() / s.Rules.Players; { // the smallest boards have no room for that
	case s.Rules.Battlesnake && !s.Rules.NoFood && s.Board.Width != s.Board.Height && s.Rules.Level == nil && !s.Rules.Mode.HasPeacock():
		apart = 1 // its engine starts snakes anywhere on an oblong board, which a duel must follow and trails need not
	case cellsEach < 24:
		apart = 2
	case cellsEach < 35 || s.Rules.Battlesnake && s.Board.Width == s.Board.Height: // its set places are so near across a wrapped edge
		apart = 3
	}
	for seat, player := range s.Players() {
		head, ways := player.Head(), 0
		if s.Rules.Mode.HasPeacock() {
			for _, p := range s.Peacock.Cells(s.Board) {
				if max(s.Board.Gap(head, p)) < 4 {
					return fmt.Errorf("seat %d at %v is beside the peacock at %v", seat, head, p)
				}
			}
		}
		for _, other := range s.Players()[:seat] {
			if max(s.Board.Gap(head, other.Head())) < apart {
				return fmt.Errorf("seat %d at %v is beside the head at %v", seat, head, other.Head())
			}
		}
		for _, d := range entities.Directions() {
			if _, floor := s.Board.Step(head, d); floor {
				ways++
			}
		}
		if ways < 2 || s.Board.Blocked(head) {
			return fmt.Errorf("seat %d at %v is walled in", seat, head)
		}
		near := func(food *entities.Food) bool { return s.Board.Distance(head, food.At) <= 3 }
		if s.Rules.Players > 2 && !s.Rules.Battlesnake && !s.Rules.NoFood && !slices.ContainsFunc(slices.Collect(s.Foods()), near) {
			return fmt.Errorf("seat %d at %v has no first food", seat, head)
		}
	}
	return nil
}
