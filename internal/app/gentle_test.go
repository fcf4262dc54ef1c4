package app

import (
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

func TestAGentleWinEarnsOneStarAndTakesNothingAway(t *testing.T) {
	r := homeRig(t, noFiles())
	r.openLevels()
	r.send()
	r.click("Speed: normal", "Speed: fast")
	r.shows("Speed: gentle", "A gentle win earns one.")
	expect(t, "remembered", r.store.Answers().Gentle, true)
	r.click("Lawn")
	expect(t, "a promise of three stars", strings.Contains(r.words(), "Three stars") || r.shown.Status.Stars.Of > 1, false)
	r.winAfter(0)
	expect(t, "stars", r.shown.Page.Stars, view.Stars{Won: 1, Of: 1})
	results, _ := r.store.LevelResults()
	expect(t, "stars kept", results["lawn"].Stars(), 1)
	expect(t, "best time", results["lawn"].Time(game.Slow), 0)

	r.click("Speed: gentle", "Play again")
	expect(t, "the gentle ghost in a slow game", r.stage().Ghost != nil, false)
	r.winAfter(0)
	best, _ := r.store.LevelResults()
	expect(t, "stars when slow", best["lawn"].Stars(), 3)

	r.click("Speed: slow", "Speed: normal", "Speed: fast", "Play again")
	expect(t, "the gentle ghost", r.stage().Ghost != nil, true)
	r.winAfter(0)
	after, _ := r.store.LevelResults()
	expect(t, "stars after", after["lawn"].Stars(), 3)
	expect(t, "best time after", after["lawn"].Times, best["lawn"].Times)
	expect(t, "games in the gentle table", len(r.stored().Like(r.stored()[0])), 2)
	r.click("Next level: Clover")
	expect(t, "the next level is gentle", r.world().Rules.Gentle, true)
}

func TestHeartsAreSavedWithTheGame(t *testing.T) {
	r := newSitting(t, noFiles())
	r.profile.Setup.Rules.Gentle, r.profile.Setup.Rules.Wrap = true, false
	r.begin()
	r.press("up")
	r.until(func() bool { return r.world().Recovering(r.player()) > 0 })
	r.send(does(input.Pause))
	saves, _ := r.store.SavedGames()
	if len(saves) != 1 {
		t.Fatalf("%d saved games", len(saves))
	}
	end, err := saves[0].Recording.Verify()
	if err != nil {
		t.Fatal(err)
	}
	left, _ := end.Hearts(end.Snakes[0])
	expect(t, "hearts", left, 2)
}

func TestALinkCarriesTheGentleGame(t *testing.T) {
	setup := match.NewSetup()
	setup.Rules.Speed, setup.Rules.Gentle = match.Gentle.Rules()
	sent := setup.Spec().AsTrial(level.BuiltIn("lawn"))
	got, err := replay.ParseLink(replay.Link(sent), "Ann")
	if err != nil || got.Rules != sent.Rules || got.Table() != "lawn + gentle game" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAGentleRaceIsNotInTheRecord(t *testing.T) {
	setup := match.NewSetup()
	setup.Rules.Mode, setup.Rules.Race = game.Computer, 10
	expect(t, "an ordinary race counts", setup.Spec().IsContest(), true)
	setup.Rules.Gentle = true
	expect(t, "a gentle race counts", setup.Spec().IsContest(), false)
}
