package protocol

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// circler needs none of the game's own pilots, which run only on the server and so are free to change.
type circler struct{}

func (circler) Steer(scene *game.Scene, self int) entities.Direction {
	return entities.Directions()[(scene.Snakes[self].Moves/(3+self%3)+self)%4]
}

func TestTheVersionChangesWithTheRules(t *testing.T) {
	var sum uint64
	for i, ground := range level.Campaign() {
		setup := match.NewSetup().WithPreset(preset.Parties()[i%3].Name)
		c := setup.PartyChoices()
		c.Twists, c.Peacock = game.EachTwist()[i/3%6], i%2 == 0
		settings, err := SettingsOf(setup.WithParty(c, ground))
		if err != nil {
			continue // not every mix fits every level
		}
		spec := settings.Spec(make([]Person, 2), 0)
		world, err := game.New(spec.Rules, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		for range 20 * game.TicksPerSecond {
			world.Step(circler{}, circler{}, circler{}, circler{}, circler{}, circler{})
		}
		sum = 31*sum + world.Digest()
	}
	if known := map[int]uint64{2: 0x1eea958e4e60ce94}; sum != known[Version] {
		t.Errorf("rounds are no longer played as in version %d: raise Version, and give it the sum %#x here", Version, sum)
	}
}
