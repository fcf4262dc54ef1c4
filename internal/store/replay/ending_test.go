package replay

import (
	"errors"
	"testing"

	"snakegame/game"
)

func TestASaveWithNoStateGainsOneThatIsChecked(t *testing.T) {
	old, err := Parse(fixture(t, "saved.replay"))
	if err != nil {
		t.Fatal(err)
	}
	world, err := old.Verify()
	if err != nil || old.ending.state != "" {
		t.Fatalf("state %q: %v", old.ending.state, err)
	}
	saved, _ := reopen(t, old, world)
	if saved.ending.state == "" {
		t.Fatal("it was saved again with no state")
	}

	world.PowerUp = &game.PowerUp{} // which the position leaves out
	saved.ending = endingOf(world)
	if _, err := saved.Verify(); !errors.Is(err, errMismatch) {
		t.Errorf("a game that ended with another power-up gives %v", err)
	}
}
