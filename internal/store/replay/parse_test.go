package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store/storage"
)

// These files must never be made anew: players keep theirs too.
var format1 = map[string]string{
	"both-with-bonus.replay":   `{"seed":89,"result":"peacock","ticks":2640,"moves":467,"score":37,"size":36,"eaten":33,"head":[24,4],"rival_eaten":14}`,
	"saved.replay":             `{"seed":26,"result":"stopped","ticks":1234,"moves":106,"score":2.5,"size":8,"eaten":5,"head":[5,16],"rival_eaten":3}`,
	"level-two-players.replay": `{"seed":11,"result":"snake","ticks":1499,"moves":352,"score":16,"size":11,"eaten":8,"head":[13,17],"rival_eaten":0}`,
	"per-key.replay":           `{"seed":7,"result":"won","ticks":312,"moves":83,"score":7,"size":20,"eaten":7,"head":[3,1],"rival_eaten":3}`,
}

var format2 = map[string]string{
	"format2/fair-peacock.replay":      `{"seed":89,"result":"stopped","ticks":3000,"moves":524,"score":34,"size":37,"eaten":34,"head":[2,7],"rival_eaten":14}`,
	"format2/level-two-players.replay": `{"seed":11,"result":"stopped","ticks":1500,"moves":218,"score":7,"size":10,"eaten":7,"head":[3,7],"rival_eaten":0}`,
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return storage.Decode(text)
}

// seal gives a text the right checksum.
func seal(text string) string {
	text, _, _ = strings.Cut(text, "\nchecksum ")
	return text + "\nchecksum " + checksum(text)
}

// forge replaces the first line that has a key, and mends the checksum.
func forge(text, key, lines string) string {
	at := regexp.MustCompile(`(?m)^` + key + ` .*`).FindStringIndex(text)
	return seal(text[:at[0]] + lines + text[at[1]:])
}

func TestFormat1FilesStillOpenAndVerify(t *testing.T) { mustVerify(t, format1) }
func TestFormat2FilesStillOpenAndVerify(t *testing.T) { mustVerify(t, format2) }

func mustVerify(t *testing.T, results map[string]string) {
	for name, want := range results {
		r, err := Load(storage.Disk, filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		if world, err := r.Verify(); err != nil || match.ResultOf(r.Seed, world).String() != want {
			t.Errorf("%s gives %v, %v; want %s", name, match.ResultOf(r.Seed, world), err, want)
		}
	}
}

func TestAFormat1SaveStillGoesOn(t *testing.T) {
	r, err := Parse(fixture(t, "saved.replay"))
	if err != nil {
		t.Fatal(err)
	}
	want := match.Spec{Rules: r.Rules, Seed: 26, Label: "standard", Rival: "hard", Players: match.Roster{{Name: "Zoë"}}}
	world, err := r.Verify()
	if err != nil || !reflect.DeepEqual(r.Spec, want) {
		t.Fatalf("%+v, %v", r.Spec, err)
	}
	h := hand{seed: 1, slips: 1000}
	playUntil(r.Ticks+600, r, world, []game.Pilot{h, h})
	_, world = reopen(t, r, world)
	if got := match.ResultOf(r.Seed, world).String(); got != `{"seed":26,"result":"stopped","ticks":1834,"moves":164,"score":5.5,"size":14,"eaten":11,"head":[11,12],"rival_eaten":3}` {
		t.Errorf("it goes on to %s", got)
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	text := fixture(t, "level-two-players.replay")
	want, _ := Parse(text)
	for name, saved := range map[string]string{
		"CRLF and BOM":    "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":          "\xFF\xFE" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
		"no last newline": strings.TrimSpace(text),
		"stray space":     "\n " + strings.ReplaceAll(text, "\n", " \n\n\t"),
	} {
		if got, err := Parse(storage.Decode([]byte(saved))); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEveryTruncationAndChangedByteIsRefusedOrHarmless(t *testing.T) {
	text := fixture(t, "per-key.replay")
	want, _ := Parse(text)
	check := func(damaged []byte) {
		if got, err := Parse(storage.Decode(damaged)); err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("another game is read from\n%s", damaged)
		}
	}
	for i := range len(text) {
		damaged := []byte(text)
		check(damaged[:i])
		for value := range 256 {
			damaged[i] = byte(value)
			check(damaged)
		}
	}
}

func TestABadFileIsRefusedWithTheReason(t *testing.T) {
	text := fixture(t, "level-two-players.replay")
	for want, bad := range map[string]string{
		"it is not a replay":                 "# SnakeGame scores, format 1\n",
		"format 3, and this":                 heading + "3\nwho knows what",
		"it is cut off":                      text[:len(text)/2],
		"it has been altered":                strings.Replace(text, "grow 1", "grow 2", 1),
		`more than one line "grow"`:          forge(text, "grow", "grow 1\ngrow 2"),
		`wrap cannot be "maybe"`:             forge(text, "wrap", "wrap maybe"),
		"mode must be one of":                forge(text, "mode", "mode chess"),
		"side must be at most 512":           forge(text, "height", "height 2000000000"),
		"row 1 of the level is not 31":       forge(text, "width", "width 31"),
		"is off its":                         forge(text, "start", "start 99 99"),
		"ticks must be from 0":               forge(text, "ticks", "ticks 999999999999"),
		"more marks than":                    forge(text, "turns-1", "turns-1 U99999999999999999999"),
		`"X" is none of the marks`:           forge(text, "turns-1", "turns-1 X"),
		`does not know "extra"; use a newer`: forge(text, "position", "position 0\nextra 1"),
		"more than its 2 snakes":             forge(text, "turns-1", "turns-3 U"),
	} {
		if _, err := Parse(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAForgedGameFailsToVerifyAndIsNotPlayedPastItsTurns(t *testing.T) {
	for name, text := range map[string]string{
		"seed":        forge(fixture(t, "saved.replay"), "seed", "seed 99"),
		"result":      forge(fixture(t, "saved.replay"), "result", "result won score 900.0 size 600 moves 1"),
		"position":    forge(fixture(t, "saved.replay"), "position", "position 00000000"),
		"more ticks":  forge(forge(fixture(t, "saved.replay"), "mode", "mode computer"), "ticks", "ticks 10000000"),
		"more turns":  forge(fixture(t, "saved.replay"), "result", "turns-2 U\n"+regexp.MustCompile(`result .*`).FindString(fixture(t, "saved.replay"))),
		"never begun": forge(fixture(t, "saved.replay"), "turns-1", "turns-1 .50"),
	} {
		r, err := Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if world, err := r.Verify(); !errors.Is(err, errMismatch) || world.Tick > 10_000 {
			t.Errorf("%s: tick %d, error %v", name, world.Tick, err)
		}
	}
}

// usingEveryKey returns short replays that have the keys which format 2 added.
func usingEveryKey(t testing.TB) (texts []string) {
	party := match.NewSetup()
	party.Seed, party.Rules.Mode, party.Rules.Players, party.Bots, party.Rounds = 7, game.Basic, 2, 3, 3
	party.Rules.ExtraFoods, party.Rules.PowerUps, party.Rules.Race, party.Rules.Starve = 3, true, 9, 50
	for _, twist := range game.EachTwist() {
		party.Rules.Twists |= twist
	}
	secondRound := party.Spec()
	secondRound.Wins[1], secondRound.Players[0].Controller, secondRound.Players[1].Controller, secondRound.Players[1].Look = 1, "keys-1", "pad-2", 7
	foodless := match.NewSetup().Spec()
	foodless.Seed, foodless.Rules.NoFood, foodless.LevelID = 7, true, "lawn"
	for _, spec := range []match.Spec{secondRound, foodless, daily.On(400).Spec("Ann")} {
		world, err := game.New(spec.Rules, spec.Seed)
		if err != nil {
			t.Fatal(err)
		}
		r := New(spec)
		playUntil(200, r, world, slices.Repeat([]game.Pilot{hand{1, 20}}, len(world.Snakes)))
		if err := r.End(world); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(r.Format()))
	}
	return append(texts, forge(texts[0], "bots", "bots 2\nguests 1"))
}

// The text is sealed first, or hardly any would get past the checksum.
func FuzzAReplayIsRefusedOrPlays(f *testing.F) {
	for name := range format1 {
		r, _ := Parse(fixture(f, name))
		f.Add(fixture(f, name))
		f.Add(string(r.Format()))
	}
	for name := range format2 {
		f.Add(fixture(f, name))
	}
	for _, text := range usingEveryKey(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Parse(seal(storage.Decode([]byte(text))))
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error %q is not plain text", err)
			}
			return
		}
		if shown := fmt.Sprint(r.Label, r.Rival, r.Title(), r.Table(), r.Players); strings.ContainsFunc(shown, unicode.IsControl) {
			t.Fatalf("%q is not plain text", shown)
		}
		if again, err := Parse(string(r.Format())); err != nil || !reflect.DeepEqual(again, r) {
			t.Fatalf("%+v is written as %+v, %v", r, again, err)
		}
		// A resumed game goes on to its next round.
		if world, pilots, err := r.Next().Start(); err == nil && len(pilots) != len(world.Snakes) {
			t.Fatalf("%d pilots for %d snakes", len(pilots), len(world.Snakes))
		}
		r.Ticks = min(r.Ticks, 5000)
		if world, _ := r.Verify(); world.Tick > r.Ticks {
			t.Fatalf("played to tick %d of %d", world.Tick, r.Ticks)
		}
	})
}

func TestFormat2LeavesOutZeroValuesAndLosesNothingOfFormat1(t *testing.T) {
	for name := range format1 {
		old, _ := Parse(fixture(t, name))
		written := string(old.Format())
		if again, err := Parse(written); err != nil || !reflect.DeepEqual(again, old) || !strings.HasPrefix(written, heading+"2\n") {
			t.Errorf("%s: %v, from\n%s", name, err, written)
		}
		if zero := regexp.MustCompile(`(?m)^[a-z-]+( 0| false)?$`).FindString(written); zero != "" {
			t.Errorf("%s is written with the line %q", name, zero)
		}
	}
}
