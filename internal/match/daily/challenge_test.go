package daily

import (
	"fmt"
	"hash/crc32"
	"math/bits"
	"strings"
	"testing"

	"snakegame/game"
)

// These are what players have been given. If one fails, mend the code and never the test.
func TestADatesChallengeNeverChanges(t *testing.T) {
	for day, want := range map[string]string{
		"1999-12-31": "--seed 489914 --mode computer --peacock fair --twist portal,winged --speed normal --max-size 70 --rival normal --foods 2 --power-ups",
		"2027-01-04": "--seed 831792 --mode basic --peacock fair --twist cheese --speed slow --max-size 55 --foods 3 --power-ups",
		"2027-01-05": "--seed 917578 --mode computer --peacock fair --twist dark --speed slow --max-size 35 --rival easy --power-ups",
		"2027-01-09": "--seed 833101 --mode both --peacock fair --twist walls,twin,winged --speed normal --max-size 55 --rival normal --foods 2",
		"2028-02-29": "--seed 863063 --mode peacock --peacock fair --twist walls --speed slow --max-size 50 --foods 3 --walls solid --power-ups",
		"2040-07-15": "--seed 714190 --mode peacock --peacock fair --twist walls,portal,dark --speed normal --max-size 70 --foods 2 --power-ups",
	} {
		if got := strings.Join(On(date(day)).Options(), " "); got != want {
			t.Errorf("%s is now %s", day, got)
		}
	}
	century := crc32.NewIEEE()
	for day := date("2026-01-01"); day < date("2126-01-01"); day++ {
		fmt.Fprintln(century, On(day).Options())
	}
	if century.Sum32() != 0x073cf0da {
		t.Errorf("the checksum of a hundred years is now %#x", century.Sum32())
	}
}

func TestTheRulesThatAChallengeDoesNotNameNeverChange(t *testing.T) {
	c := Challenge{Mode: game.Both, Speed: game.Normal, Rival: "normal", Twists: twin, Foods: 1, Goal: 50}
	want := game.Rules{
		Mode: game.Both, Speed: game.Normal, Twists: twin, MaxSize: 50, Players: 1, Width: 30, Height: 20, Wrap: true, Size: 3, Grow: 1, Sheds: 5,
		Pace: game.BySpeed, Grace: 100, Bonus: true, RivalPace: 80, FairPeacock: true, FairFood: true,
	}
	if got := c.Spec("Ann").Rules; got != want {
		t.Errorf("the rules are now %+v", got)
	}
}

func TestTenYearsArePlayableVariedAndGentlerEarlyInTheWeek(t *testing.T) {
	mixes := map[game.Twists]bool{}
	for day := date("2027-01-01"); day < date("2037-01-01"); day++ {
		c := On(day)
		if found, ok := Of(c.Spec("Ann").Next()); !ok || found != c || c.Spec("Ann").Rules.Validate() != nil {
			t.Fatalf("%+v cannot be played again", c)
		}
		if c.Twists == On(day-1).Twists || bits.OnesCount8(uint8(c.Twists)) != [...]int{1, 1, 2, 2, 2, 3, 3}[day.Weekday()] {
			t.Fatalf("%s has %s, after %s", day, c.Twists, On(day-1).Twists)
		}
		mixes[c.Twists] = true
	}
	if len(mixes) != 6+15+20 {
		t.Errorf("only %d mixes of one to three twists come up", len(mixes))
	}
}
