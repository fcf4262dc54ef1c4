//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/dev/devtest"
)

const (
	// keyByKey makes each key a move, so steering is exact however busy the machine is.
	keyByKey = " --seed 1 --wait -1 --bonus=false --grace 0 "
	asAnn    = " --name Ann --speed normal --mode basic "
)

// steeringKeys are X's names for up, right, down and left.
type steeringKeys [4]string

var arrowKeys = steeringKeys{"Up", "Right", "Down", "Left"}

func (k steeringKeys) along(moves []entities.Direction) (keys []string) {
	for _, move := range moves {
		keys = append(keys, k[move-entities.Up])
	}
	return keys
}

// keyByKeyWorld lays out a round, counted from 1. Each has the next seed.
func keyByKeyWorld(t testing.TB, round uint64) *game.World {
	rules := game.Standard()
	rules.Bonus, rules.Grace = false, 0
	rules.SetWait(-1)
	world, err := game.New(rules, round)
	devtest.Must(t, err)
	return world
}

// waysToFood returns, for each of the first meals of a keyByKey game, the moves that lead to it.
func waysToFood(t testing.TB, round uint64, meals int) [][]entities.Direction {
	world := keyByKeyWorld(t, round)
	guide, err := ai.NewPilot("astar", 1)
	devtest.Must(t, err)
	ways := make([][]entities.Direction, meals)
	for snake := world.Snakes[0]; snake.Eaten < meals; {
		meal, moves := snake.Eaten, snake.Moves
		if world.Step(guide); world.Over() {
			t.Fatal("the guide died")
		}
		if snake.Moves > moves {
			ways[meal] = append(ways[meal], snake.Heading())
		}
	}
	return ways
}

// eat steers a new keyByKey game to its first meals.
func (w *windowed) eat(keys steeringKeys, meals int) {
	w.t.Helper()
	w.press(keys.along(slices.Concat(waysToFood(w.t, 1, meals)...))...)
	w.awaitTitle(fmt.Sprint("Ann ", meals))
}

// biteSelf ends a game in which the snake is at least five long, whichever way it is going.
func (w *windowed) biteSelf() {
	w.t.Helper()
	w.press("Up", "Right", "Down", "Left", "Up", "Right", "Down", "Left")
	w.awaitSaying("game over")
}

func (w *windowed) pressUntil(key, title string) {
	w.t.Helper()
	w.repeatUntil(key+" brings "+title, func() { w.press(key) }, func() bool { return w.title() == "SnakeGame - "+title })
}

// scoreRows returns the rows of the user's score file, without their dates.
func (w *windowed) scoreRows() (rows []string) {
	const headings = 2
	lines := slices.Collect(strings.Lines(w.read(w.home.data("scores.txt"))))
	for _, line := range lines[min(headings, len(lines)):] {
		rows = append(rows, line[:strings.LastIndex(line, "\t")])
	}
	return rows
}

func (w *windowed) mustHaveScored(want ...string) {
	w.t.Helper()
	if got := w.scoreRows(); !slices.Equal(got, want) {
		w.t.Errorf("the score file has %q, want %q", got, want)
	}
}

// mustMatchSim compares the last game with sim's, but for the ticks, which go by while keys are awaited.
func (d *desktop) mustMatchSim(moves []entities.Direction) {
	d.t.Helper()
	result := func(arguments string) (r struct {
		Result             string
		Moves, Size, Eaten int
		Score              float64
		Head               [2]int
	}) {
		devtest.Must(d.t, json.Unmarshal([]byte(d.run(d.binary, strings.Fields(arguments)...)), &r))
		return r
	}
	script := ""
	for _, move := range moves {
		script += move.String()
	}
	if played, simulated := result("replay --verify"), result("sim --json --moves "+script+keyByKey); played != simulated || played.Moves != len(moves) {
		d.t.Errorf("after %d keys the window gave %+v, and sim %+v", len(moves), played, simulated)
	}
}

func TestWindowPlaysFromTheMenuToTheScoreTable(t *testing.T) {
	w := newDesktop(t).launch(keyByKey)
	w.answer("Ann\n2\nbasic\n")
	w.awaitWindow()
	w.awaitTitle("Ann 0")
	w.eat(arrowKeys, 3)
	w.biteSelf()
	mustMention(t, w.quit(), "Your name", "You bit yourself. Score: Ann 3", "Ann: rank 1 of 1 with 3", "Top ten", "snakegame/scores.txt")
	w.mustHaveScored("3\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t6")

	w = w.open(keyByKey + "--name Ann --no-menu")
	w.eat(arrowKeys, 1)
	mustMention(t, w.quit(), "Ann: rank 2 of 2 with 1. Games played: 2. Personal best: 3.")
	w.mustHaveScored("3\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t6", "1\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t4")
}

func TestWindowAndSimAgreeOnTheSameSeedAndKeys(t *testing.T) {
	w := newDesktop(t).open(asAnn + keyByKey)
	w.eat(arrowKeys, 5)
	w.quit()
	w.mustMatchSim(slices.Concat(waysToFood(t, 1, 5)...))
}

func TestWindowPlaysInRealTimeAsSimDoesToTheTick(t *testing.T) {
	d := newDesktop(t)
	rules := game.Standard()
	rules.Mode, rules.Wrap = game.Both, false
	var seed uint64
	for ; ; seed++ {
		world, err := game.New(rules, seed)
		devtest.Must(t, err)
		if world.FirstFood().At == world.Snakes[0].Head().Add(entities.Point{X: 3}) {
			break
		}
	}
	options := fmt.Sprint("--speed normal --mode both --peacock fair --walls solid --seed ", seed)
	w := d.open("--name Ann " + options)
	w.awaitTitle("Ann 0, Computer 0")
	w.repeatUntil("the snake runs into the wall", func() { w.press("Right") }, func() bool { return w.says("game over") })
	mustMention(t, w.quit(), "Score: Ann 1, Computer")
	w.mustHaveScored("1\tAnn\tboth\tnormal\tsolid walls\t4")

	simulated := d.run(d.binary, strings.Fields("sim --json --moves R"+strings.Repeat(".", rules.Width)+" "+options)...)
	if played := d.run(d.binary, "replay", "--verify"); played != simulated {
		t.Errorf("the window gave\n%sand sim\n%s", played, simulated)
	}
}

func TestWindowPausesOnAKeyAndOnLosingTheFocus(t *testing.T) {
	w := newDesktop(t).open(asAnn + "--seed 1 --wait 60000")
	w.press("Up")
	for _, keys := range [][2]string{{"space", "space"}, {"p", "Left"}, {"Return", "Return"}, {"Escape", "Escape"}, {"q", "KP_Up"}} {
		w.press(keys[0])
		w.awaitTitle("Ann 0 - paused")
		w.press(keys[1])
		w.awaitTitle("Ann 0")
	}
	other := w.desktop.launch("--name Bob --speed 1 --mode basic")
	other.until("another window opens", func() (found bool) {
		other.id, found = w.xdotool("search --onlyvisible --name Bob")
		return found
	})
	w.do("windowfocus --sync %s", other.id)
	w.awaitTitle("Ann 0 - paused")

	// Coming back does not resume, so V saves.
	w.do("windowfocus --sync %s", w.id)
	w.press("v")
	mustMention(t, w.awaitExit(), "resume")
}

func TestWindowPlaysAgainAfreshAndInAnotherMode(t *testing.T) {
	w := newDesktop(t).open(asAnn + keyByKey)
	for round := range uint64(2) {
		w.pressUntil("r", "Ann 0")
		w.press(arrowKeys.along(slices.Concat(waysToFood(t, round+1, 2)...))...)
		w.awaitTitle("Ann 2")
		w.biteSelf()
	}
	// The result hears both keys or neither, since a key that it ignores prolongs its deafness.
	w.repeatUntil("another mode begins", func() { w.do("key --delay 0 1 r") }, func() bool { return !w.says("game over") })
	w.awaitTitle("Ann 0, Computer 0")
	mustMention(t, w.quit(), "Round 2: You bit yourself")
	w.mustHaveScored(slices.Repeat([]string{"2\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t5"}, 2)...)
}

func TestWindowResultSurvivesHammeredKeys(t *testing.T) {
	d := newDesktop(t)
	// A stall of the machine is a lull in the hammering, after which keys rightly count.
	for range 3 {
		w := d.open(asAnn + keyByKey + "--board 6x6 --walls solid")
		w.press("Up", "Up", "Up", "Up")
		w.awaitSaying("game over")
		w.do("key --delay 30 --repeat 16 Left Right r Return")
		held := w.says("game over")
		if out := w.quit(); held && !strings.Contains(out, "Round 2") {
			return
		}
	}
	t.Error("hammering dismissed the result")
}

func TestWindowTwoPlayersHaveTheirOwnKeys(t *testing.T) {
	w := newDesktop(t).launch("--players 2 --walls solid" + keyByKey)
	w.answer("Ann\nBob\nnormal\nbasic\n")
	w.awaitWindow()
	for _, key := range []string{"w", "Down"} {
		w.pressUntil("r", "Ann 0, Bob 0")
		w.press(slices.Repeat([]string{key}, 12)...)
		w.awaitSaying("game over")
	}
	mustMention(t, w.quit(), "Round 1: Ann wins!", "Round 2: Bob wins!")
}

func TestWindowSavesAndResumesTheExactGame(t *testing.T) {
	ways := waysToFood(t, 1, 3)
	w := newDesktop(t).open(asAnn + keyByKey)
	w.eat(arrowKeys, 1)
	for meals, save := range []func(){
		func() { w.press("space", "v") },
		func() { devtest.Must(t, w.process.Process.Signal(syscall.SIGTERM)) },
	} {
		save()
		mustMention(t, w.awaitExit(), "resume")
		w.mustHaveScored()
		w = w.open("resume")
		w.awaitTitle(fmt.Sprintf("Ann %d - paused", meals+1))
		w.press(arrowKeys.along(ways[meals+1])...)
		w.awaitTitle(fmt.Sprint("Ann ", meals+2))
	}
	w.quit()
	w.mustHaveScored("3\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t6")
	w.mustMatchSim(slices.Concat(ways...))
}

func TestWindowRunsFromAnyFolderAndUsesItsScoreFile(t *testing.T) {
	d := newDesktop(t)
	d.home.dir = filepath.Join(t.TempDir(), "my jeux vidéo")
	table := filepath.Join(d.home.dir, "scores.txt")
	devtest.Must(t, os.Mkdir(d.home.dir, 0o755))
	devtest.Must(t, os.WriteFile(table, []byte("# SnakeGame scores, format 1\n"), 0o644))
	w := d.open(asAnn + keyByKey)
	w.eat(arrowKeys, 1)
	w.quit()
	mustMention(t, w.read(table), "\n1\tAnn\tbasic\t")
}
