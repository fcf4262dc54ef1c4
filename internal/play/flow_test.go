package play

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

func TestNothingMovesUntilADirectionKey(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Mode = game.Both })
	r.press("space enter x r v")
	r.wait(5 * time.Second)
	expect(t, "tick", r.world().Tick, 0)
	r.shows("Press a direction", "peacock", "Mode: both", "Speed: normal")
	expect(t, "caption", r.frame.Caption(), "SnakeGame - Ann 0, Computer 0")
}

func TestABegunRoundIsFinishedOrSavedExactlyOnce(t *testing.T) {
	quit, closed, shelve, pause, save := Input{Action: Quit}, Input{Action: Close}, Input{Action: Shelve}, Input{Action: Pause}, Input{Action: Save}
	ready := func(*rig) {}
	running := func(r *rig) { r.press("right"); r.untilMove(2) }
	dying := func(r *rig) { r.press("right"); r.untilOver() }
	over := func(r *rig) { r.press("right"); r.untilResult() }
	diskFull := func(r *rig) { running(r); r.saveErr = errors.New("disk full") }
	for name, test := range map[string]struct {
		reach           func(*rig)
		inputs          []Input
		finishes, saves int
	}{
		"quit before the start":    {ready, []Input{quit}, 0, 0},
		"shelved before the start": {ready, []Input{shelve}, 0, 0},
		"quit twice":               {running, []Input{quit, quit}, 1, 0},
		"closed":                   {running, []Input{closed}, 1, 0},
		"quit from a pause":        {running, []Input{pause, quit}, 1, 0},
		"restarted and quit":       {running, []Input{pause, {Action: Again}, quit}, 1, 0},
		"saved and then closed":    {running, []Input{pause, save, closed, shelve}, 0, 1},
		"no saving while running":  {running, []Input{save, quit}, 1, 0},
		"shelved":                  {running, []Input{shelve, closed}, 0, 1},
		"shelved on a full disk":   {diskFull, []Input{shelve}, 1, 0},
		"closed during the ending": {dying, []Input{closed}, 1, 0},
		"shelved when over":        {dying, []Input{shelve}, 1, 0},
		"quit from the result":     {over, []Input{save, quit}, 1, 0},
	} {
		r := newRig(t, solid)
		test.reach(r)
		r.send(test.inputs...)
		expect(t, name+": done", r.session.done, true)
		expect(t, name+": finishes and saves", [2]int{r.finishes, r.saves}, [2]int{test.finishes, test.saves})
	}
}

func TestAnyInputsSettleEachBegunRoundOnce(t *testing.T) {
	for seed := range uint64(200) {
		chance := rand.New(rand.NewPCG(seed, 0))
		r := newRig(t, func(r *game.Rules) {
			r.Wrap, r.Players = false, 1+chance.IntN(2)
			r.SetWait([]int{-1, 5, 40}[chance.IntN(3)])
		})
		r.refuse = func(Choice) error { return []error{nil, errors.New("no room")}[chance.IntN(2)] }
		worlds := []*game.World{r.world()}
		for step := 0; step < 100 && !r.session.done; step++ {
			input := Input{Action: Steer, Direction: entities.Direction(1 + chance.IntN(4)), Player: chance.IntN(2), Repeat: chance.IntN(8) == 0}
			if chance.IntN(2) == 0 {
				input = Input{Action: Action(chance.IntN(int(TogglePad) + 1))}
			}
			if r.send(input); !slices.Contains(worlds, r.world()) {
				worlds = append(worlds, r.world())
			}
			if !r.session.done {
				r.wait(time.Duration(chance.IntN(700)) * time.Millisecond)
			}
		}
		r.send(Input{Action: Close})
		begun := slices.DeleteFunc(worlds, func(w *game.World) bool { return w.Tick == 0 })
		if r.finishes+r.saves != len(begun) {
			t.Errorf("seed %d: %d finishes and %d saves for %d begun rounds", seed, r.finishes, r.saves, len(begun))
		}
	}
}

func TestRunShelvesTheGameOnAnInterrupt(t *testing.T) {
	r, interrupts := newRig(t, nil), make(chan Action, 1)
	r.press("right")
	r.untilMove(1)
	r.onDraw = func(*Frame) { interrupts <- Shelve }
	Run(r, r, r.session.round, Preferences{}, interrupts)
	expect(t, "a resumed game's phase", r.frame.Phase, Paused)
	expect(t, "finishes and saves", [2]int{r.finishes, r.saves}, [2]int{0, 1})
}

func TestAFailingSaveSaysWhyAndKeepsTheGame(t *testing.T) {
	r := newRig(t, nil)
	r.saveErr = errors.New("disk full")
	r.press("right")
	r.untilMove(2)
	r.press("p v")
	r.shows("Paused", "disk full")
	r.press("enter")
	r.untilMove(4)
	expect(t, "finishes", r.finishes, 0)
}

func TestAFailingDealSaysWhyAndCanBeTriedAgain(t *testing.T) {
	r := newRig(t, solid)
	r.refuse = func(Choice) error { return errors.New("level gone") }
	r.press("right")
	r.untilResult()
	r.press("r")
	r.shows("You hit a wall", "level gone")
	r.refuse = nil
	r.press("r")
	expect(t, "phase", r.frame.Phase, Ready)
	expect(t, "lines left over", len(r.frame.Panel.Lines), 0)
	expect(t, "finishes", r.finishes, 1)
}

func TestPlayingAgainStartsAfresh(t *testing.T) {
	r := newRig(t, solid)
	r.player().Eaten, r.player().Score = 50, 50
	r.press("right")
	r.untilMove(14)
	r.press("up right") // saved by the first turn, killed by the second
	r.untilResult()
	take := r.frame.Take
	r.press("r")
	expect(t, "same take", r.frame.Take == take, false)
	expect(t, "gaze", r.frame.Gaze[0], entities.None)
	expect(t, "caption", r.frame.Caption(), "SnakeGame - Ann 0")
	r.wait(time.Second)
	r.press("left")
	r.wait(time.Second + 60*time.Millisecond)
	expect(t, "head after a second", r.player().Head(), cell(6, 10))
}

func TestHammeringAtGameOverDismissesNothing(t *testing.T) {
	r := newRig(t, solid)
	r.press("right")
	r.untilOver()
	r.press("q")
	for range 20 {
		r.press("up space r enter left 1")
		r.wait(150 * time.Millisecond)
	}
	r.wait(time.Second)
	r.repeat("space")
	r.shows("You hit a wall", "Mode: basic")
	expect(t, "deals while hammering", r.deals, 0)
	r.press("space")
	expect(t, "deals after a rest", r.deals, 1)
}

func TestTheEndingIsSeenBeforeTheResultCoversIt(t *testing.T) {
	r := newRig(t, solid)
	r.result = Result{Lines: []string{"Rank 1 of 3"}, Table: []Row{{Rank: 1, Name: "Ann"}}, NewBest: true}
	r.player().Score = 12.5
	deaths := 0
	r.onDraw = func(f *Frame) {
		if slices.ContainsFunc(f.Events, func(e game.Event) bool { return e.Kind == game.Died }) {
			deaths++
			expect(t, "panel at the death", f.Panel, nil)
		}
	}
	r.press("right")
	r.untilResult()
	expect(t, "deaths shown", deaths, 1)
	r.shows("Score 12.5", "a new best", "Rank 1 of 3")
	expect(t, "rows", len(r.frame.Panel.Table), 1)
}

func TestModeAndSpeedChangeAtTheResultWithDirectionsAndConfirmAlone(t *testing.T) {
	r := newRig(t, solid)
	r.press("right")
	r.untilResult()
	r.press("right enter down enter")
	r.shows("You hit a wall", "Mode: computer", "Speed: fast")
	r.press("left up enter")
	expect(t, "choice", r.dealt, Choice{Mode: game.Computer, Speed: game.Fast})
}

func TestAModeThatCannotBeDealtIsPassedOver(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Mode = game.Computer })
	r.refuse = func(choice Choice) error {
		small := r.rules
		small.Width, small.Height, small.Mode = 4, 4, choice.Mode
		return small.Validate()
	}
	r.press("1 2")
	r.shows("Mode: basic", "Speed: fast")
	expect(t, "mode", r.world().Rules.Mode, game.Basic)
	expect(t, "speed", r.world().Rules.Speed, game.Fast)
}

func TestTheReadyScreenNamesTheRoundItHoldsWhenNoOtherCanBeDealt(t *testing.T) {
	r := newRig(t, nil)
	r.refuse = func(Choice) error { return errors.New("level gone") }
	r.press("1 2")
	r.shows("Mode: basic", "Speed: normal", "level gone")
}

func TestTheNextLevelIsDealtOnlyWhenOfferedAndChosen(t *testing.T) {
	for _, test := range []struct {
		offer, key string
		deals      int
		next       bool
	}{{"", "n", 0, false}, {"Pond", "n", 1, true}, {"Pond", "enter", 1, true}, {"Pond", "r", 1, false}} {
		r := newRig(t, solid)
		r.result.NextLevel = test.offer
		r.press("right")
		r.untilResult()
		r.press(test.key)
		expect(t, test.offer+" "+test.key+": deals", r.deals, test.deals)
		expect(t, test.offer+" "+test.key+": next level", r.dealt.NextLevel, test.next)
	}
}

func TestTwoPlayersKeepATallyAcrossRounds(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Players, r.Wrap, r.Deadly = 2, false, true })
	for _, round := range [][3]string{
		{"up a", "Ann wins!", "Ann 1, Bo 0"},
		{"left d", "A draw", "Ann 1, Bo 0"},
		{"right w", "Bo wins!", "Ann 1, Bo 1"},
		{"right w", "Bo wins!", "Ann 1, Bo 2"},
	} {
		r.press(round[0])
		r.untilResult()
		r.shows(round[1], "Rounds won: "+round[2])
		r.press("r")
	}
}

func classicRig(t *testing.T, opening entities.Direction) *rig {
	r := newRig(t, func(r *game.Rules) { r.Wrap, r.Grace = false, 0; r.SetWait(1000) })
	r.session.round.Classic, r.session.round.Opening = true, opening
	r.open(r.session.round)
	r.session.host = nil
	r.onDraw = func(f *Frame) { expect(t, "panel", f.Panel, nil) }
	return r
}

func TestInClassicAnyKeyMovesAtOnceAndTheSessionEndsWithTheGame(t *testing.T) {
	r := classicRig(t, entities.None)
	r.press("x")
	r.wait(2 * time.Second)
	expect(t, "moves before a direction", r.player().Moves, 0)
	r.press("right x enter left r")
	r.repeat("right")
	r.wait(200 * time.Millisecond)
	expect(t, "head", r.player().Head(), cell(21, 10))
	r.until(func() bool { return r.session.done })
	expect(t, "outcome", r.player().Outcome, game.HitWall)
}

func TestAnOpeningIsPressedAfterASecond(t *testing.T) {
	r := classicRig(t, entities.Up)
	r.wait(800 * time.Millisecond)
	expect(t, "moves before", r.player().Moves, 0)
	r.wait(400 * time.Millisecond)
	expect(t, "heading after", r.player().Heading(), entities.Up)
}
