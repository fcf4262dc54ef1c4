package sim

import (
	"reflect"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
)

func scripted(t testing.TB, moves string, change func(*game.Rules)) Options {
	t.Helper()
	script, err := ParseScript(moves)
	if err != nil {
		t.Fatal(err)
	}
	return oneGame(func(o *Options) { o.Script = script; change(&o.Rules) })
}

func TestAScriptSteersAsAKeyboardDoes(t *testing.T) {
	standard := func(*game.Rules) {}
	perKey := func(r *game.Rules) { r.SetWait(-1) }
	walled := func(r *game.Rules) { r.Width, r.Height, r.Wrap = 6, 6, false } // the head starts at 3,3
	for _, c := range []struct {
		name, moves string
		rules       func(*game.Rules)
		outcome     game.Outcome
		made        int
		head        [2]int
	}{
		{"empty", "", standard, match.Stopped, 0, [2]int{15, 10}},
		{"only dots", "..[]", standard, match.Stopped, 0, [2]int{15, 10}},
		{"leading dots", "..R.", standard, match.Stopped, 2, [2]int{17, 10}},
		{"one item a move", "RR.U.", standard, match.Stopped, 5, [2]int{18, 8}},
		{"a reversal is dropped", "R.L", standard, match.Stopped, 3, [2]int{18, 10}},
		{"two turns queue", "R.[UL].", standard, match.Stopped, 4, [2]int{16, 9}},
		{"a third is dropped", "R.[ULD]..", standard, match.Stopped, 5, [2]int{15, 9}},
		{"a queued turn needs an item", "R.[UL]", standard, match.Stopped, 3, [2]int{17, 9}},
		{"a last move that kills", "R..", walled, game.HitWall, 2, [2]int{5, 3}},
		{"the next item is too late for the grace", "R..U", walled, game.HitWall, 2, [2]int{5, 3}},
		{"a queued turn is in time", "R.U[RU]", walled, match.Stopped, 4, [2]int{5, 1}},
		{"each key is a move", ".RR.L[UU]", perKey, match.Stopped, 4, [2]int{17, 8}},
	} {
		got := results(t, scripted(t, c.moves, c.rules))[0]
		if got.Outcome != c.outcome || got.Moves != c.made || got.Head != c.head {
			t.Errorf("%s: %q gives %v", c.name, c.moves, got)
		}
	}
}

func TestAScriptEndsOnTheTickOfItsLastMove(t *testing.T) {
	// At 5 cells a second, the moves fall on ticks 1, 13 and 25.
	if got := results(t, scripted(t, "R..", func(r *game.Rules) { r.Speed = game.Slow }))[0]; got.Ticks != 25 {
		t.Errorf("got %v", got)
	}
}

func TestLetterCaseAndSpacesMeanNothing(t *testing.T) {
	want, _ := ParseScript("R.[UL]D")
	if got, err := ParseScript(" r, . [u l]\r\n\td "); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestABadScriptIsRefusedWithThePosition(t *testing.T) {
	for moves, want := range map[string]string{
		"RR é": "'é' at position 4", "R]": "']' at position 2", "R[U": "[ at position 2", "[U[L]": "[ at position 1",
		strings.Repeat("R", maxScript+1): "at most 1000000 characters",
	} {
		if _, err := ParseScript(moves); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzAScriptIsRefusedOrEnds(f *testing.F) {
	for variant := range uint8(16) {
		f.Add("..r.[ul] d[]L.[RRU]....", variant)
	}
	f.Fuzz(func(t *testing.T, moves string, variant uint8) {
		if _, err := ParseScript(moves); err != nil {
			return
		}
		got := results(t, scripted(t, moves, func(r *game.Rules) {
			r.Mode, r.Players, r.Wrap = game.Modes()[variant%4], 1+int(variant>>2&1), variant&16 == 0
			if variant&8 != 0 {
				r.SetWait(-1)
			}
		}))[0]
		if got.Moves > len(moves) {
			t.Errorf("%q makes %d moves", moves, got.Moves)
		}
	})
}
