package match

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/game"
	"snakegame/internal/look"
)

func looksOf(seats Roster) (looks []look.Look) {
	for _, seat := range seats {
		looks = append(looks, seat.Look)
	}
	return looks
}

func TestAnyTwoSnakesInAGameCanBeToldApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := Roster{}.With(Seat{}).FilledTo(rapid.IntRange(1, game.MaxPlayers).Draw(t, "seats"), DefaultBotLevel)
		for range 30 {
			before, seat := slices.Clone(seats), rapid.IntRange(0, len(seats)-1).Draw(t, "seat")
			switch step := rapid.IntRange(0, 4).Draw(t, "step"); {
			case step == 0 && len(seats) < game.MaxPlayers:
				seats = seats.With(Seat{Kind: rapid.SampledFrom([]SeatKind{Person, Bot}).Draw(t, "kind")})
			case step == 1 && len(seats) > 1:
				seats = seats.Without(seat)
			default:
				worn := rapid.SampledFrom(look.Wearable()).Draw(t, "look")
				seats = before.Dress(seat, worn)
				for i, was := range before {
					if i == seat && seats[i].Look != worn || i != seat && seats[i] != was && !was.Look.Resembles(worn) {
						t.Fatalf("dressing seat %d of %v in %v gave %v", seat, looksOf(before), worn, looksOf(seats))
					}
				}
			}
			looks := looksOf(Spec{Rules: game.Rules{Mode: game.Computer}, Players: seats}.Seats())
			for i, l := range looks {
				if slices.ContainsFunc(looks[:i], l.Resembles) {
					t.Fatalf("two of %v are alike", looks)
				}
			}
		}
	})
}

// Stored replays leave out the looks of such seats.
func TestSeatsThatChooseNothingTakeTheFirstLooksInOrder(t *testing.T) {
	if got := looksOf(Roster{}.FilledTo(game.MaxPlayers, DefaultBotLevel)); !slices.Equal(got, []look.Look{0, 1, 2, 3, 4, 5, 6, 7}) {
		t.Errorf("got %v", got)
	}
}

func TestAPersonWhoMustChangeChoosesBeforeABot(t *testing.T) {
	seats := Roster{{Look: look.Diamond}, {Look: look.Koi}, {Look: look.Sweetheart, Kind: Bot}, {Look: look.Baron, Kind: Bot}}
	if got, want := looksOf(seats.Dress(0, look.Candy)), []look.Look{look.Candy, look.Diamond, look.Dotty, look.Baron}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if seats[0].Look != look.Diamond {
		t.Error("the roster itself was changed")
	}
}
