//go:build unix

package e2e

import (
	"image"
	"strings"
	"testing"
)

// originalEndings is what Cody Boone Ferguson's snake from the IOCCC of 2020
// printed, with WAIT=-1, in games in which it ate no bug.
var originalEndings = []struct {
	name            string
	columns, rows   int
	variables, keys string
	message, status string
}{
	{"untouched", 50, 17, "", "", "", "X:24/49 Y:8/16 S:5/658 B:0"},
	{"usual size", 80, 24, "", "", "", "X:39/79 Y:11/23 S:5/997 B:0"},
	{"negative size", 50, 17, "SIZE=-1", "", "YOU WIN!", "X:24/49 Y:8/16 S:658/658 B:0"},
	{"solid wall", 50, 17, "WALLS=0", "Up Up Up Up Up Up Up", "OUCH!", "X:24/49 Y:1/16 S:5/658 B:0"},
	{"passable wall", 50, 17, "", "Up Up Up Up Up Up Up", "", "X:24/49 Y:15/16 S:5/658 B:0"},
	{"bite", 50, 17, "", "Right Right Right Right Down Left Up", "OW!", "X:27/49 Y:8/16 S:5/658 B:0"},
	{"cannibal", 50, 17, "CANNIBAL=1", "Right Right Right Left", "", "X:26/49 Y:8/16 S:5/658 B:0"},
	{"shedding up", 50, 17, "SHED=3 SHEDS=2", strings.Repeat("Right ", 10), "", "X:34/49 Y:8/16 S:11/658 B:0"},
	{"shedding away", 50, 17, "SHED=2 SHEDS=-2", strings.Repeat("Right ", 6), "YOU WIN!", "X:30/49 Y:8/16 S:658/658 B:0"},
}

func TestClassicEndsAsTheOriginalDoes(t *testing.T) {
	for _, ending := range originalEndings {
		for _, typing := range []string{"in a burst", "key by key"} {
			if ending.keys == "" && typing == "key by key" {
				continue
			}
			t.Run(ending.name+" "+typing, func(t *testing.T) {
				p := newPane(t, ending.columns, ending.rows)
				p.start("WAIT=-1 "+ending.variables, "classic --seed 1")
				keys := strings.Fields(ending.keys)
				if ending.message == "" {
					keys = append(keys, "q")
				}
				if len(keys) > 0 {
					p.await("+", "B:0")
				}
				if typing == "in a burst" {
					p.press(keys...)
				} else {
					p.pressOneByOne(keys)
				}
				_, printed, _ := strings.Cut(p.await("status 0"), "$?\"\n")
				if want := strings.TrimSpace(ending.message+"\n"+ending.status) + "\nstatus 0"; !strings.HasPrefix(printed, want) {
					t.Errorf("printed %q, want %q", printed, want)
				}
				p.mustBeRestored()
			})
		}
	}
}

// pressOneByOne waits for each key to change the screen.
func (p *pane) pressOneByOne(keys []string) {
	for _, key := range keys {
		before := p.screen()
		p.press(key)
		waitUntil(p.t, key+" changes the screen", func() bool { return p.screen() != before })
	}
}

func TestClassicLooksLikeTheOriginal(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("WAIT=-1 COLUMNS=30 LINES=10", "classic --seed 1")
	p.awaitAt("+", image.Pt(14, 4))
	p.press("Right", "Right")
	rows := strings.Split(strings.TrimSpace(p.await("X:16/29 Y:4/9 S:5/189 B:0\n", "oo>", "*")), "\n")
	if wall := strings.Repeat("#", 30); len(rows) != 10 || rows[1] != wall || rows[9] != wall {
		t.Fatal("the walls are not on rows 1 and 9")
	}
	for _, row := range rows[2:9] {
		if len(row) != 30 || row[0] != '#' || row[29] != '#' {
			t.Errorf("no side walls on %q", row)
		}
	}
	for _, colored := range []string{"\x1b[36m#", "\x1b[32moo", "\x1b[31m>", "\x1b[37m"} {
		if !strings.Contains(p.coloredScreen(), colored) {
			t.Errorf("no %q in %q", colored, p.coloredScreen())
		}
	}
}

func TestClassicMovesAtOnceOnAnyKeyButIgnoresAReversal(t *testing.T) {
	p := newPane(t, 50, 17)
	p.start("WAIT=60000", "classic --seed 1")
	p.await("X:24/49")
	p.press("Right", "Right", "x", "Left")
	p.await("X:28/49 Y:8/16", "oooo>")
}

func TestClassicShrinksWithoutLeftovers(t *testing.T) {
	p := newPane(t, 50, 17)
	p.start("WAIT=-1 SIZE=9 SHED=10 SHEDS=-7", "classic --seed 1")
	p.await("X:24/49")
	p.press("-N", "9", "Right")
	p.await("oooooooo>")
	p.press("Right")
	if screen := p.await("S:2/658", " o>"); strings.Count(screen, "o") != 1 {
		t.Error("more than one body cell is left")
	}
}

func TestClassicPlaysAndWinsByItself(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("WAIT=0 EVADE=1 CANNIBAL=1 MAXSIZE=10", "classic")
	p.await("YOU WIN!", "S:10/10 B:1", "status 0")
}

func TestClassicOptionsBeatItsVariables(t *testing.T) {
	p := newPane(t, 50, 17)
	p.start("SIZE=7 MAXSIZE=50", "classic --size 9 --color head=yellow")
	p.await("S:9/50", "+")
	if colored := p.coloredScreen(); !strings.Contains(colored, "\x1b[33m+") {
		t.Errorf("no yellow head in %q", colored)
	}
}

func TestClassicNamesABadVariable(t *testing.T) {
	p := newPane(t, 120, 24)
	p.start("WALLS=test1", "classic")
	p.await(`WALLS must be a whole number, not "test1"`, "status 2")
}
