//go:build unix

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"
)

func TestTerminalIsChosenWithNoDisplayAndPlaysEveryMode(t *testing.T) {
	const rival, peacock = "Computer 0", `/O`
	company := map[string]string{"computer": "With rival", "peacock": "With peacock", "both": "Rival and peacock", "basic": "Just you"}
	for answer, want := range map[string][2]bool{"computer": {true, false}, "peacock": {false, true}, "both": {true, true}, "basic": {}} {
		t.Run(answer, func(t *testing.T) {
			p := newPane(t, 80, 24)
			p.write("answers", "Ann\nslow\n"+answer+"\n")
			p.start("", "--seed 1 --wait -1 <answers")
			p.await("Press a direction", "@@")
			p.press("Space")
			p.await(company[answer])
			p.press("Escape")
			p.awaitGone(company[answer])
			p.press("Right", "Right")
			p.awaitGone("Press a direction")
			screen := p.await("[][]@>", "Ann 0", "Length 3", "One move a key")
			if got := [2]bool{strings.Contains(screen, rival), strings.Contains(screen, peacock)}; got != want {
				t.Errorf("rival and peacock shown: %v, want %v", got, want)
			}
			if title := p.title(); !strings.HasPrefix(title, "SnakeGame - Ann 0") {
				t.Errorf("the title is %q", title)
			}
		})
	}
}

func TestTerminalNeverPlaysUnseen(t *testing.T) {
	p := newPane(t, 200, 24)
	p.start("", "--ui terminal --name Ann --speed 1 --mode 4 >output")
	p.await("standard output is not a terminal", "status 1")
	p.start("TERM=dumb", "--ui terminal --name Ann --speed 1 --mode 4")
	p.await(`TERM="dumb"`, "TERM=xterm-256color", "status 1")
}

func TestTerminalCellsAreTwiceAsWideAsTall(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--wait -1")
	start := p.find("@@")
	p.press("Right", "Right", "Right", "Down", "Down", "Down")
	p.awaitAt("@v", start.Add(image.Pt(6, 3)))
}

func TestTerminalTakesTwoQuickTurnsOnTwoMoves(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--size 20 --wait 200")
	start := p.find("@@")
	p.press("Right")
	p.await("[][]@>")
	p.press("Up", "Left")
	if head := p.find("<@[][]"); head.Y != start.Y-1 || strings.Contains(p.title(), "game over") {
		t.Errorf("from row %d the snake came back on row %d: %s", start.Y, head.Y, p.title())
	}
}

func TestTerminalHeldKeyNeitherHurriesNorDelays(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--wait 60000")
	start := p.find("@@")
	p.press("-N", "40", "Right")
	p.press("Up")
	p.awaitAt("@^", start.Add(image.Pt(2, 0)))
}

func TestTerminalSnakeWrapsAndTurnsAtTheEdge(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--wait -1 --board 6x6 --grow 0")
	start := p.find("@@")
	p.press("Right", "Right", "Right")
	p.await(":@>", "[][]:")
	p.press("Up")
	p.awaitAt("@^", start.Add(image.Pt(-6, -1)))
}

func TestTerminalFullBoardIsAWin(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("", "--preset fill --board 4x4 --pilot auto --speed fast --wait 0")
	p.await("The pilot wins!")
}

func TestTerminalPlayingAgainStartsAfresh(t *testing.T) {
	p := newPane(t, 80, 40)
	p.play("--board 8x4 --cannibal --evade 1 --max-size 4 --speed fast")
	p.press("Right")
	p.await("You win!", "New best!", "Play again")
	p.pressUntil("r", "Press a direction")
	p.await("Ann 0", "Length 3 of 4", "Fast speed")
}

func TestTerminalResultSurvivesHammeredKeysAndAnEmptyScoreFile(t *testing.T) {
	p := newPane(t, 80, 24)
	p.write("empty.txt", "")
	p.play("--walls solid --board 8x8 --scores empty.txt")
	// On a busy machine a gap in the hammering may let R through, and then the round comes again.
	survived := 0
	waitUntil(t, "the result has survived ten presses running", func() bool {
		p.press("Right", "r")
		time.Sleep(30 * time.Millisecond) // as fast as fingers go
		if survived++; !p.shows("You hit a wall") {
			survived = 0
		}
		return survived > 10
	})
}

func TestTerminalShowsAnyNameAsText(t *testing.T) {
	for typed, shown := range map[string]string{"a:b": "a:b", "Zoë": "Zoë", "小明": "小明", "=1+1": "=1+1", "A\x1b[Ann": "Ann"} {
		t.Run(shown, func(t *testing.T) {
			p := newPane(t, 80, 26) // with room for the status line beside the prompt
			p.write("answers", typed+"\n")
			p.start("LANG=C.UTF-8", "--speed 2 --mode 4 --seed 1 --preset self-play --max-size 4 <answers")
			p.await("Press a direction", shown+" 0")
			p.press("Right")
			p.await("You win!", shown)
			p.pressUntil("Escape", "Scores")
			p.press(append(homeToScores, "Enter")...)
			p.await("1  " + shown)
		})
	}
}

func TestTerminalPromptEndsOnCtrlD(t *testing.T) {
	p := newPane(t, 200, 24)
	p.start("", "")
	p.await("Your name")
	p.press("C-d")
	p.await("--name", "status 2")
}

func TestTerminalTwoPlayersHaveTheirOwnKeysAndPatterns(t *testing.T) {
	p := newPane(t, 80, 24)
	p.write("answers", "Ann\nBob\n")
	p.start("NO_COLOR=1", "--players 2 --speed 2 --mode 4 --seed 1 --wait -1 --walls solid --grace 0 <answers")
	p.await("Press a direction", "@@", "&&")
	p.press("Left", "Left", "d", "d")
	p.await("<@[][]", "====&>", "[] Ann 0", "== Bob 0")
	p.press("-N", "11", "w")
	p.await("Ann wins!", "win, score", "wins, score")
}

func TestTerminalPlaysAWideLevelInNarrowCells(t *testing.T) {
	p := newPane(t, 80, 24)
	edge, row := strings.Repeat("#", 78)+"\n", "#"+strings.Repeat(" ", 76)+"#\n"
	p.write("hall.nsnake", "name=Great Hall\nstart\n"+edge+strings.Repeat(row, 9)+"#   @\n"+strings.Repeat(row, 9)+edge+"end\n")
	p.play("--level hall.nsnake --wait -1 --grace 0")
	p.press("Left", "Left")
	p.await(":# <oo", ":"+strings.TrimSpace(edge)+":", "Great Hall")
	p.press("Left", "Left")
	p.await("You hit a wall")
}

func TestTerminalShowsABuiltInLevel(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("LANG=C.UTF-8", "--name Ann --speed 2 --mode 4 --level orchard")
	p.await("Press a direction", "to win", "♠♠")
}

func TestTerminalReplaysTheLastGame(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--walls solid --board 10x10")
	p.press("Up")
	p.await("You hit a wall")
	p.pressUntil("q", "status 0")
	p.start("", "replay")
	p.await("Replay: You hit a wall", "Watch again")
	p.pressUntil("r", "Space Pause")
	p.await("Replay ", "0:00 =")
}

// paneColor matches the codes that set a colour, as tmux writes them.
var paneColor = regexp.MustCompile(`\x1b\[(\d+;)*([349][0-8]|10[0-7])[;m]`)

func TestTerminalUsesWhatItHas(t *testing.T) {
	for variables, want := range map[string]struct {
		code    string // a colour that must be sent, or "" for none at all
		unicode bool
	}{
		"LANG=C.UTF-8 COLORTERM=truecolor": {"[38;2;", true},
		"LANG=C.UTF-8":                     {"[38;5;", true},
		"LANG=C.UTF-8 TERM=xterm":          {"[32m", true},
		"LANG=C.UTF-8 NO_COLOR=1":          {"", true},
		"LANG=de_DE.ISO-8859-1":            {"[38;5;", false},
		"LANG=C TERM=vt100":                {"", false},
	} {
		t.Run(variables, func(t *testing.T) {
			p := newPane(t, 80, 24)
			p.start(variables, "--name Ann --speed 2 --mode both --seed 1 --wait -1")
			ready, colored := p.await("Press a direction", "clear of the peacock"), p.coloredScreen()
			p.press("Right")
			screen := ready + p.await("One move a key", "Ann 0")
			colored += p.coloredScreen()
			if got := strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }); got != want.unicode {
				t.Errorf("Unicode is %v", got)
			}
			if paneColor.MatchString(colored) != (want.code != "") || !strings.Contains(colored, want.code) {
				t.Errorf("want colours like %q in %q", want.code, colored)
			}
		})
	}
}

func TestTerminalTakesColoursByName(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--color head=yellow/blue")
	p.await("@@")
	if colored := p.coloredScreen(); !strings.Contains(colored, "\x1b[33m\x1b[44m@@") {
		t.Errorf("no yellow head on blue in %q", colored)
	}
}

// foodHops counts how often the food is drawn anew in at least two seconds. It counts in all
// that the game sends, since looking at the screen now and then could miss any number of hops.
func (p *pane) foodHops() (hops int, seconds float64) {
	sent, began := filepath.Join(p.t.TempDir(), "sent"), time.Now()
	p.tmux("pipe-pane", "cat >'"+sent+"'")
	waitUntil(p.t, "the food has hopped for a while", func() bool {
		output, _ := os.ReadFile(sent)
		hops = strings.Count(string(output), "()")
		return hops >= 3 && time.Since(began) > 2*time.Second
	})
	return hops, time.Since(began).Seconds()
}

const hoppingFood = "--name Ann --speed 2 --mode 4 --seed 1 --evade 1 --wait 50 --cannibal --grow 0"

func TestTerminalFoodHopsAtMostThreeTimesASecond(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("", hoppingFood)
	p.await("Press a direction")
	p.press("Right")
	p.await("[][]@>")
	if hops, seconds := p.foodHops(); float64(hops) > 3*seconds+1 {
		t.Errorf("%d hops in %.1f seconds", hops, seconds)
	}
}

func TestTerminalFlashesOnlyAfterAWarning(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("", hoppingFood+" --allow-flashing")
	p.await("WARNING", "Press Enter")
	p.press("Enter")
	p.await("Press a direction")
	p.press("Right")
	waitUntil(t, "the food hops at its true pace", func() bool {
		hops, seconds := p.foodHops()
		return float64(hops) > 3*seconds+1
	})
}

func TestTerminalDoctorMeasuresTheTerminal(t *testing.T) {
	p := newPane(t, 100, 60)
	p.start("", "doctor")
	p.await("xterm-256color", "100x60", "49x57", "ASCII", "status 0")
}

func TestTerminalIsPlayedFromHomeToAStoredScore(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("", "home --seed 1 --preset self-play --max-size 5")
	p.await("SNAKEGAME", "Levels", "Settings", "Quit")
	p.press("Up", "Enter")
	p.await("Your snake", "Name")
	p.press("Enter", "Zoe", "Enter")
	p.await("Your snake", "Zoe")
	p.press("Escape")
	p.await("SNAKEGAME", "Zoe", "Self-play")
	p.press("Down", "Enter")
	p.await("Press a direction")
	p.press("Right")
	p.await("You win!", "New best!")
	p.pressUntil("Escape", "Scores")
	at := p.find("Scores").Add(image.Pt(1, 1))
	p.press("-l", fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", at.X, at.Y))
	p.await("1  Zoe", "scores.txt")
	p.press("Escape")
	p.pressUntil("q", "status 0")
	p.await("Zoe: rank 1 of 1 with 2")
	p.mustBeRestored()
}

func TestTerminalSurvivesASlowLineAndAPaste(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--wait -1")
	p.press("-l", "\x1b")
	time.Sleep(60 * time.Millisecond)
	p.press("-l", "[D")
	// A machine that stalls in the gap has rightly taken the Esc for itself.
	waitUntil(t, "the arrow steers", func() bool { return p.shows("<@") || p.shows("Settings") })
	p.tmux("set-buffer", "qqwwvv", ";", "paste-buffer", "-p")
	p.press("-l", "\x1b[1089;5u")
	if screen := p.await("status 0"); strings.Contains(screen, "Game saved") {
		t.Error("the paste acted as keys")
	}
}
