package replay

import (
	"slices"
	"testing"

	"snakegame/internal/look"
	"snakegame/internal/match"
)

func TestEveryLookComesBackFromAFile(t *testing.T) {
	for _, l := range look.Wearable() {
		for seat := range 2 {
			seats := match.Roster{}.With(match.Seat{}).FilledTo(2, "easy").Dress(seat, l)
			read, err := Parse(string(New(match.Spec{Rules: twoPlayers(), Players: seats}).Format()))
			if err != nil || !slices.Equal(read.Players, seats) {
				t.Fatalf("%+v came back as %+v, %v", seats, read, err)
			}
		}
	}
}

func TestAnUnknownLookFallsBackAndNonsenseIsRefused(t *testing.T) {
	seats, err := lineup{looks: "z0"}.roster(2)
	if err != nil || seats[0].Look != look.Dotty || seats[1].Look != look.Diamond {
		t.Errorf("got %+v, %v", seats, err)
	}
	for _, looks := range []string{"0", "012", "aa", "08", "0!", "é"} {
		if _, err := (lineup{looks: looks}).roster(2); err == nil {
			t.Errorf("%q was taken", looks)
		}
	}
}
