package app

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/play"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// scoringRig has a game under way that has eaten, and that ends at a wall if it is left alone.
func scoringRig(t *testing.T) *rig {
	r := newSitting(t, noFiles())
	for r.profile.Setup.Rules.Wrap = false; ; r.profile.Setup.Seed++ {
		if world, _ := game.New(r.profile.Setup.Rules, r.profile.Setup.Seed); world.FirstFood().At == cell(16, 10) {
			break
		}
	}
	r.begin()
	r.press("right")
	r.untilMove(2)
	return r
}

func TestNothingMovesUntilADirectionKey(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Mode = game.Both })
	r.press("space enter x r v escape")
	r.wait(5 * time.Second)
	expect(t, "tick", r.world().Tick, 0)
	r.shows("Press a direction", "peacock", "Normal speed", "More", "Home")
	expect(t, "caption", r.shown.Caption, "SnakeGame - Ann 0, Computer 0")
}

func TestTheChoicesBeforeARoundAreUnderMoreAndADirectionStartsFromThere(t *testing.T) {
	r := newRig(t, nil)
	expect(t, "layout", r.shown.Page.Layout, view.Strip)
	r.click("More", "Speed: normal")
	r.shows("Speed: fast", "Back")
	r.press("up")
	expect(t, "phase", r.phase(), view.Running)
}

func TestNoOneKeyEndsARunningRound(t *testing.T) {
	for _, key := range []string{"q", "escape", "backspace"} {
		r := scoringRig(t)
		r.press(key)
		r.repeat(key)
		if r.shows("Paused"); r.Done() {
			t.Errorf("%s ended the program", key)
		}
		r.press("escape")
		expect(t, "countdown after Esc", r.shown.Board.Countdown, 3)
		r.press("q q")
		expect(t, "done after Q on the pause card", r.Done(), true)
	}
}

func TestABegunRoundIsScoredOrSavedExactlyOnce(t *testing.T) {
	quit, closed, saveAndExit, pause, save := does(input.Quit), does(input.Interrupt), does(input.SaveAndExit), does(input.Pause), does(input.Save)
	running, dying, over := func(*rig) {}, (*rig).untilOver, (*rig).untilResult
	for name, test := range map[string]struct {
		reach         func(*rig)
		inputs        []input.Input
		scores, saves int
	}{
		"closed":                   {running, []input.Input{closed}, 1, 0},
		"quit from a pause":        {running, []input.Input{pause, quit, quit}, 1, 0},
		"restarted and quit":       {running, []input.Input{pause, does(input.Again), quit}, 1, 0},
		"restarted and closed":     {running, []input.Input{pause, does(input.Again), closed}, 1, 0},
		"saved and then closed":    {running, []input.Input{pause, save, closed, saveAndExit}, 0, 1},
		"gone home and quit":       {running, []input.Input{pause, does(input.Home), quit}, 0, 1},
		"no saving while running":  {running, []input.Input{save, closed}, 1, 0},
		"told to exit":             {running, []input.Input{saveAndExit, closed}, 0, 1},
		"closed during the ending": {dying, []input.Input{closed}, 1, 0},
		"told to exit when over":   {dying, []input.Input{saveAndExit}, 1, 0},
		"quit from the result":     {over, []input.Input{save, quit}, 1, 0},
	} {
		r := scoringRig(t)
		test.reach(r)
		r.send(test.inputs...)
		expect(t, name+": done", r.Done(), true)
		expect(t, name+": outcomes", len(r.Close().Outcomes), 1)
		expect(t, name+": scores and saves", [2]int{len(r.stored()), r.saves()}, [2]int{test.scores, test.saves})
	}
}

func TestLeavingBeforeTheFirstMoveStoresNothing(t *testing.T) {
	for _, action := range []input.Action{input.Quit, input.SaveAndExit} {
		r := newRig(t, nil)
		r.send(does(action))
		if report := r.Close(); !r.Done() || len(report.Outcomes) > 0 || len(r.files.Texts) > 0 {
			t.Errorf("reported %q, and stored %v", report.Outcomes, r.files.Texts)
		}
	}
}

func TestAnyInputsOnAnyScreenSettleEachBegunRoundOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes minutes under the race detector")
	}
	screens := map[string]bool{}
	for seed := range uint64(60) {
		chance := rand.New(rand.NewPCG(seed, 0))
		r := newSitting(t, noFiles())
		r.profile.Setup.Rules.Wrap, r.profile.Setup.Rules.Players, r.period = false, 1+chance.IntN(2), 100*time.Millisecond
		r.profile.Setup.Rules.SetWait([]int{-1, 5, 40}[chance.IntN(3)])
		r.profile.Preferences.ReducedMotion = seed%10 > 0 // two autopilots in a preview cost far more than the screens do
		begun := map[*game.World]int{}                    // the tick at which each was first seen
		r.onDraw = func(v *view.View) {
			if v.Page != nil {
				screens[v.Page.Title] = true
			}
			if s, ok := r.stack.Top().(screen.Staged); ok && s.Stage().Record != nil {
				begun[s.Stage().World] = 0
			}
		}
		r.Home()
		for step := 0; step < 150 && !r.Done(); step++ {
			in := input.Input{Action: input.Click, Item: chance.IntN(12), Direction: entities.Direction(1 + chance.IntN(4)), Player: chance.IntN(2), Repeat: chance.IntN(8) == 0}
			if luck := chance.IntN(4); luck < 2 {
				in.Action = []input.Action{input.Steer, input.Action(chance.IntN(int(input.AutoPause) + 1))}[luck]
			}
			if r.send(in); !r.Done() {
				r.wait(time.Duration(chance.IntN(500)) * time.Millisecond)
			}
		}
		r.send(does(input.Interrupt))
		outcomes, want := len(r.Close().Outcomes), 0
		for world := range begun {
			want += min(world.Tick, 1)
		}
		if outcomes != want {
			t.Errorf("seed %d: %d outcomes for %d begun rounds", seed, outcomes, want)
		}
	}
	for _, title := range []string{"Play", "Levels", "Scores", "Replays", "Settings", "Keys", "Help", "Paused"} {
		expect(t, "reached "+title, screens[title], true)
	}
}

func TestAFailingSaveSaysWhyAndKeepsTheGame(t *testing.T) {
	r := scoringRig(t)
	r.files.Refuse = errors.New("disk full")
	r.press("p v")
	r.shows("Paused", "disk full")
	r.press("backspace")
	r.shows("Paused", "disk full")
	r.press("enter")
	r.untilMove(4)

	r.send(does(input.SaveAndExit))
	if report := r.Close(); len(report.Failures) != 1 || !strings.HasPrefix(report.Outcomes[0], "Game stopped. Score: Ann 1") {
		t.Errorf("a game that cannot be saved is reported as %+v", report)
	}
}

func TestAStalledStorageHoldsUpNoScreen(t *testing.T) {
	r := scoringRig(t)
	r.files.Lock()
	for range 5 * game.TicksPerSecond {
		r.time = r.time.Add(r.period)
		r.Update(r.time)
	}
	r.shown = r.View()
	r.shows("You hit a wall")
	r.files.Unlock()
	r.send()
	r.shows("New best!")
}

func TestPlayingAgainStartsAfreshWithTheNextSeed(t *testing.T) {
	r := scoringRig(t)
	seed := r.stage().Spec.Seed
	r.untilResult()
	generation := r.shown.Board.Generation
	r.press("1 1 1 1 r")
	expect(t, "same generation", r.shown.Board.Generation == generation, false)
	expect(t, "gaze", r.shown.Board.Gaze[0], entities.None)
	expect(t, "caption", r.shown.Caption, "SnakeGame - Ann 0")
	expect(t, "best", r.shown.Status.Best, "Best 1")
	r.press("2")
	expect(t, "seed", r.stage().Spec.Seed, seed+1)
}

func TestHammeringAtGameOverDismissesNothing(t *testing.T) {
	r := scoringRig(t)
	r.untilOver()
	r.press("q")
	for range 20 {
		r.press("up space r enter left 1")
		r.wait(150 * time.Millisecond)
	}
	r.wait(time.Second)
	r.repeat("space")
	r.shows("You hit a wall", "Just you")
	r.press("space")
	r.shows("Press a direction")
}

func TestTappingAgainAfterADeathRestarts(t *testing.T) {
	r := scoringRig(t)
	r.untilOver()
	for range stage.EndingTime/(170*time.Millisecond) + 2 {
		r.press("r")
		r.wait(170 * time.Millisecond)
	}
	r.shows("Press a direction")
}

func TestTheResultFollowsTheEndingAndCountsUpToANewBest(t *testing.T) {
	r := scoringRig(t)
	r.player().Score = 40.5
	deaths, counts := 0, []string{}
	r.onDraw = func(v *view.View) {
		if slices.ContainsFunc(v.Board.Events, func(e game.Event) bool { return e.Kind == game.Died }) {
			deaths++
			expect(t, "page at the death", v.Page, nil)
		}
		if v.Page != nil {
			counts = slices.Compact(append(counts, v.Page.Scores[0].Points))
			expect(t, "celebrating at "+v.Page.Scores[0].Points, v.Page.Celebrate, v.Page.Scores[0].Points == "40.5")
		}
	}
	r.untilResult()
	expect(t, "deaths shown", deaths, 1)
	if len(counts) < 20 || counts[0] != "0" {
		t.Errorf("the score counted %q", counts)
	}
	r.shows("You hit a wall", "Ann: 40.5", "New best!", "Play again", "Watch replay", "Home")
	expect(t, "the file on the card", strings.Contains(r.words(), "scores.txt"), false)
	expect(t, "moving at rest", r.shown.Moving, false)
}

func TestTheResultSaysWhoScoredMoreWhoeverAteMore(t *testing.T) {
	for _, test := range []struct {
		outcome     game.Outcome
		mine, rival float64
		says        []string
		crowned     int
	}{
		{game.HitSelf, 5, 2, []string{"You bit yourself", "You scored more than the computer!"}, 0},
		{game.Won, 2, 5, []string{"You reached the goal!", "The computer scored more."}, 1},
		{game.Won, 3, 3, []string{"You win!", "scored just as much"}, -1},
	} {
		r := newRig(t, func(r *game.Rules) { r.Mode = game.Computer })
		r.press("up")
		r.untilMove(1)
		r.player().Outcome, r.player().Score, r.world().Rival().Score = test.outcome, test.mine, test.rival
		r.player().Eaten, r.world().Rival().Eaten = int(test.rival), int(test.mine)
		r.untilResult()
		r.shows(test.says...)
		expect(t, test.says[0]+": crowned", slices.IndexFunc(r.shown.Page.Scores, func(s view.Score) bool { return s.Winner }), test.crowned)
	}
}

func TestModeAndSpeedChangeAtTheResultWithAGamepadAlone(t *testing.T) {
	r := scoringRig(t)
	r.untilResult()
	r.push("Down A Right A")
	r.shows("You hit a wall", "With rival", "Speed: fast")
	expect(t, "button", r.items()[0].Key, "Y")
	r.push("Left Up A")
	expect(t, "caption", r.shown.Caption, "SnakeGame - Ann 0, Computer 0")
	expect(t, "speed", r.world().Rules.Speed, game.Fast)
	expect(t, "remembered mode", r.store.Answers().Mode, game.Computer)
}

func TestAModeThatTheBoardCannotHoldIsPassedOver(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Mode, r.Width, r.Height = game.Computer, 4, 4 })
	r.press("1 space 2")
	r.shows("Just you", "Speed: fast")
	expect(t, "mode", r.world().Rules.Mode, game.Basic)
}

func TestTwoPlayersKeepATallyAcrossRounds(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Players, r.Wrap, r.Deadly, r.Grow = 2, false, true, 0 })
	for _, round := range [][]string{
		{"up a", "Ann wins!", "Bo's snake hit a wall.", "Ann: 1, win, score 0\nBo: 0, wins"},
		{"left d", "A draw", "Ann: 1, win, score 0\nBo: 0, wins"},
		{"right w", "Bo wins!", "Ann: 1, win, score 0\nBo: 1, win"},
		{"right w", "Bo wins!", "Ann: 1, win, score 0\nBo: 2, wins"},
	} {
		r.world().FirstFood().At = entities.Point{}
		r.press(round[0])
		r.untilResult()
		r.shows(round[1:]...)
		r.press("r")
	}
}

func TestEachHintIsGivenOnceEverWhenItsThingIsMet(t *testing.T) {
	files, said := noFiles(), map[string]time.Duration{}
	for range 2 {
		r := newSitting(t, files)
		r.profile.Setup.Rules.Mode, r.profile.Setup.Rules.Speed, r.profile.Setup.Rules.Grow = game.Both, game.Slow, 0
		r.begin()
		r.onDraw = func(v *view.View) {
			r.world().Peacock.Corner, r.world().Peacock.Next = cell(0, 0), cell(0, 0)
			if v.Hint != nil {
				said[v.Hint.Label] += r.period
			}
		}
		r.send(input.Steering(0, entities.Up).From(input.Touch))
		r.wait(time.Minute)
	}
	const readingTime = 2 * time.Second
	for _, hint := range []string{
		"Drag anywhere to steer.", "The edges are open: you come back on the other side.",
		"The peacock is deadly, tail and all. It steps onto the arrows next.", "You can pass straight through the computer's snake.",
	} {
		if shown := said[hint]; shown < readingTime || shown > play.HintTime+readingTime {
			t.Errorf("%q was on show for %v in two sittings", hint, shown)
		}
	}

	r := newRig(t, solid)
	r.onDraw = func(v *view.View) { expect(t, "a hint with nothing to meet", v.Hint, nil) }
	r.press("up")
	r.untilOver()
}

func classicRig(t *testing.T, opening entities.Direction) *rig {
	r := newRig(t, func(r *game.Rules) { r.Wrap, r.Grace = false, 0; r.SetWait(1000) })
	r.Classic(r.world(), opening)
	r.onDraw = func(v *view.View) { expect(t, "page", v.Page, nil) }
	return r
}

func TestInClassicAnyKeyMovesAtOnceAndTheSittingEndsWithTheGame(t *testing.T) {
	r := classicRig(t, entities.None)
	r.press("x")
	r.wait(2 * time.Second)
	expect(t, "moves before a direction", r.player().Moves, 0)
	r.press("right x enter left r")
	r.repeat("right")
	r.wait(200 * time.Millisecond)
	expect(t, "head", r.player().Head(), cell(21, 10))
	r.until(r.Done)
	expect(t, "outcome", r.player().Outcome, game.HitWall)
}

func TestClassicKeepsItsKeysForQuitting(t *testing.T) {
	for _, key := range []string{"q", "escape"} {
		r := classicRig(t, entities.None)
		r.press("right " + key)
		r.Close()
		expect(t, key+": done, and moves", r.Done() && r.player().Moves == 1, true)
	}
}

func TestAnOpeningIsPressedAfterASecond(t *testing.T) {
	r := classicRig(t, entities.Up)
	r.wait(800 * time.Millisecond)
	expect(t, "moves before", r.player().Moves, 0)
	r.wait(400 * time.Millisecond)
	expect(t, "heading after", r.player().Heading(), entities.Up)
}

func TestAFastGameCountsDownBeforeItResumesAndTakesTheLastTurnChosen(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Speed = game.Fast })
	r.press("right")
	r.untilMove(2)
	tick, counts := r.world().Tick, []int{}
	r.press("p up p")
	r.wait(2 * time.Second)
	r.shows("Paused")
	r.onDraw = func(v *view.View) { counts = slices.Compact(append(counts, v.Board.Countdown)) }
	r.press("up down")
	r.wait(3*play.CountdownBeat - 2*r.period)
	expect(t, "tick during the countdown", r.world().Tick, tick)
	r.untilMove(3)
	if !slices.Equal(counts, []int{3, 2, 1, 0}) || r.player().Heading() != entities.Down {
		t.Errorf("it counted %v and went %v", counts, r.player().Heading())
	}
}

func TestWhoeverSteersByKeysIsNotToldToDrag(t *testing.T) {
	r := newRig(t, solid)
	r.onDraw = func(v *view.View) { expect(t, "hint", v.Hint, nil) }
	r.send(input.Input{Device: input.Mouse})
	r.press("up")
	r.wait(time.Second / 4)
}
