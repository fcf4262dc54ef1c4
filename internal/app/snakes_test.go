package app

import (
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/reward"
	"snakegame/internal/view"
)

func (r *rig) worn(snake int) look.Look { return r.shown.Board.Seat(snake).Look }

func TestTheChosenSnakeGoesEverywhereAndIsRemembered(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Ann", "Dragon", "Back")
	expect(t, "on the home screen", r.items()[0].Look, look.Dragon)
	expect(t, "behind it", r.worn(0), look.Dragon)
	for _, way := range [][]string{{"Play"}, {"Change", "Start"}, {"Levels", "Lawn"}, {"Daily", "Play today"}, {"Party", "Start"}} {
		r = homeRig(t, r.files)
		r.click(way...)
		expect(t, way[0], r.worn(0), look.Dragon)
	}
	r.press("up")
	r.untilMove(1)
	r.press("escape backspace")
	r.click("Ann", "Dotty", "Back", "Continue")
	expect(t, "in a game that was saved before the change", r.worn(0), look.Dragon)
}

func TestASnakeThatIsStillToEarnCannotBeWorn(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Next snake", "Koi", "Back")
	expect(t, "the snake", r.items()[0].Look, look.Diamond)
}

func TestTwoPeopleWhoChooseOneSnakeAreToldApart(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Ann", "Dotty", "Back", "Party")
	r.press("w")
	r.click("Bo", "Dotty", "Back", "Start")
	expect(t, "the first person's", r.worn(0), look.Dotty)
	for a := range r.world().Snakes {
		for b := range a {
			if r.worn(a).Resembles(r.worn(b)) {
				t.Errorf("snakes %d and %d are %s and %s", a, b, r.worn(a).ID(), r.worn(b).ID())
			}
		}
	}
}

// growTo plays the standard game up to a length, which wins it.
func (r *rig) growTo(length int) {
	r.profile.Setup.Rules.MaxSize = length
	r.begin()
	r.handOver("auto")
	r.period = 100 * time.Millisecond
	r.untilResult()
}

func TestASnakeIsEarnedOnceOnTheResultCardAndCanBeWornThere(t *testing.T) {
	r := newSitting(t, noFiles())
	r.growTo(20)
	r.shows("New snake: Candy = Wear it", "Grow to a length of 20")
	expect(t, "the focus is on Play again", r.items()[r.find("Play again")].Focused, true)
	r.click("New snake: Candy")
	r.shows("New snake: Candy = You wear it")
	r.press("enter")
	expect(t, "the next round's snake", r.worn(0), look.Candy)

	r = newSitting(t, r.files)
	r.growTo(20)
	expect(t, "earned again", strings.Contains(r.words(), "New snake"), false)
	delete(r.files.Texts, "scores.txt")
	r = homeRig(t, r.files)
	r.click("Ann")
	expect(t, "it outlives the scores", r.items()[r.find("Candy")].Kind, view.SeatTile)
}

func TestWhatWasDoneBeforeThereWereSnakesCountsAndNoLaterGameTakesTheCredit(t *testing.T) {
	files := noFiles()
	files.Texts["scores.txt"] = "60\tAnn\tboth\tfast\tstandard\t33\t2026-12-29\n1\tAnn\tboth\tfast\tsketch\t100\t2026-12-29\n"
	files.Texts["contests.json"] = `{"format": 1, "rivals": {"easy": {"wins": 0, "losses": 1}, "hard": {"wins": 1, "losses": 4}}}`
	r := homeRig(t, files)
	r.click("Ann")
	r.shows("Yours = 6 of 18", "Rainbow = 33 of 50")
	r.click("Shadow")
	r.growTo(5)
	expect(t, "the snake", r.worn(0), look.Shadow)
	expect(t, "announced", strings.Contains(r.words(), "New snake"), false)
}

func TestTheLastLevelHasAnEndingWhichComesByItselfOnlyOnce(t *testing.T) {
	r := newSitting(t, noFiles())
	win := func() {
		setup := match.NewSetup()
		setup.Names[0], setup.Rules.Speed = "Ann", game.Fast
		if err := r.Play(setup.Spec().AsTrial(reward.LastLevel())); err != nil {
			t.Fatal(err)
		}
		r.send()
		r.handOver("auto")
		r.period = 100 * time.Millisecond
		r.untilResult()
	}
	win()
	r.shows("The palace is yours", "for Ann")
	r.press("enter")
	r.wait(time.Second)
	r.shows("You win!", "New snake: Plume")
	win()
	r.shows("You win!")
	r.click("Ending")
	r.shows("The palace is yours")
}

func TestTheResultCardQuits(t *testing.T) {
	r := newSitting(t, noFiles())
	r.growTo(4)
	r.click("Quit")
	expect(t, "done", r.Done(), true)
}
