package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/view"
)

// winAfter idles up an open column for a while, and then lets the autopilot take the keys.
func (r *rig) winAfter(idle time.Duration) {
	r.t.Helper()
	r.period = 100 * time.Millisecond
	r.press("up")
	r.wait(idle)
	r.stage().Pilots[0], _ = ai.NewPilot("astar", 1)
	r.untilResult()
}

func (r *rig) item(label string) view.Item { r.t.Helper(); return r.items()[r.find(label)] }

func TestStarsAndTheBestTimeRiseWithQuickerWins(t *testing.T) {
	lawn := level.BuiltIn("lawn")
	r := homeRig(t, noFiles())
	r.click("Levels", "Lawn")
	r.shows("Three stars within " + locale.Clock(lawn.Stars.Three) + ", two within " + locale.Clock(lawn.Stars.Two))
	expect(t, "stars to win", r.shown.Status.Stars, view.Stars{Won: 3, Of: 3})

	r.winAfter(lawn.Stars.Two)
	expect(t, "a slow win", r.shown.Page.Stars, view.Stars{Won: 1, Of: 3})
	r.shows("Won in 0:", "Two stars within "+locale.Clock(lawn.Stars.Two))

	r.click("Play again")
	expect(t, "seed", r.stage().Spec.Seed, lawn.Seed)
	r.winAfter(0)
	expect(t, "a quick win", r.shown.Page.Stars, view.Stars{Won: 3, Of: 3})
	r.shows("New best time!", "Your best was 0:")
	best := locale.Stopwatch(time.Duration(r.world().Tick) * time.Second / game.TicksPerSecond)

	r.click("Play again")
	r.winAfter(lawn.Stars.Two)
	r.shows("Your best is " + best)

	r.click("Next level: Clover")
	expect(t, "the next seed", r.stage().Spec.Seed, level.BuiltIn("lawn/clover").Seed)
	r.click("Home", "Replays")
	expect(t, "the replays", r.labels(), "Last game: Lawn Best: Lawn Back")
	r.shows("Best: Lawn = " + best)
	r.click("Back", "Levels")
	r.shows("3 of 90 stars", "The Lawn = 3 of 18", best+" - Grow to 15", "Power-ups", "Peacock, dark")
	expect(t, "the tile's stars", r.item("Lawn").Stars.Won, 3)
	expect(t, "focus on the next", r.item("Clover").Focused, true)
}

func TestAStarGoesOutWhenItsTimeHasPassed(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Levels", "Lawn")
	r.period = 100 * time.Millisecond
	r.press("up")
	r.wait(level.BuiltIn("lawn").Stars.Three - time.Second)
	expect(t, "stars before", r.shown.Status.Stars.Won, 3)
	r.wait(2 * time.Second)
	expect(t, "stars after", r.shown.Status.Stars.Won, 2)
}

func TestTheCampaignIgnoresTheChosenModeAndOwnLevelsComeLastAndTakeIt(t *testing.T) {
	files := noFiles()
	files.Texts["levels/yard.nsnake"] = "name=Yard\nstart\n@.......\n........\n........\n........\nend\n"
	for name, want := range map[string]game.Mode{"Lawn": game.Basic, "Night Owl": game.Peacock, "Yard": game.Computer} {
		r := homeRig(t, files)
		r.profile.Setup.Rules.Mode, r.profile.Setup.Rules.Twists = game.Computer, game.Cheese
		r.click("Levels")
		expect(t, "the last heading", r.find("Your Own Levels")+1, r.find("Yard"))
		r.shows("Your levels: with rival")
		r.click(name)
		expect(t, name+"'s mode", r.world().Rules.Mode, want)
		expect(t, name+" has the twist chosen under Play", r.world().Rules.Twists.Has(game.Cheese), false)
	}
	r := homeRig(t, noFiles())
	r.click("Levels")
	expect(t, "a mode button with no levels of one's own", slices.ContainsFunc(r.items(), func(item view.Item) bool { return strings.Contains(item.Label, "basic") }), false)
}

const noStars = "Stars are for one player, under the level's own rules."

func TestARaceWithoutItsRivalEarnsNoStars(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Levels", "Tortoise")
	r.send(does(input.NextMode))
	expect(t, "the level's mode", r.world().Rules.Mode, game.Computer)
	r.shows("Three stars within")
	expect(t, "the rival is named", slices.Contains(r.shown.Status.Details, "Easy rival"), true)
	alone := *r.keeper.Report.Latest
	alone.Rules.Mode = game.Basic
	if err := r.Play(alone); err != nil {
		t.Fatal(err)
	}
	r.send()
	r.shows(noStars)
	expect(t, "stars to win", r.shown.Status.Stars, view.Stars{})
	r.winAfter(0)
	r.shows("You win!", noStars)
	r.click("Home", "Levels")
	r.shows("0 of 90 stars")
}

func TestAResumedTrialKeepsItsSeedAndItsStars(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Levels", "Lawn")
	r.press("up")
	r.untilMove(2)
	r.press("space")
	r.click("Home")
	saves, _ := r.store.SavedGames()
	g, pilots, err := r.store.Resume(saves[0].Path)
	if err != nil {
		t.Fatal(err)
	}
	r.Resume(g, pilots)
	r.send()
	expect(t, "stars to win", r.shown.Status.Stars.Won, 3)
	expect(t, "the next seed", g.Next().Seed, g.Seed)
}

func TestALevelsCardsLeadBackToTheLevels(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Levels", "Lawn", "More", "Levels")
	r.shows("The Water Garden")

	r.click("Labyrinth")
	r.press("up")
	r.untilResult()
	r.click("Levels")
	r.shows("The Water Garden")
}

func TestSpeedOnALevelsCardChangesOnlyTheSpeed(t *testing.T) {
	r := homeRig(t, noFiles())
	r.profile.KeepMode(game.Peacock)
	r.click("Levels", "Tortoise", "More", "Speed: normal", "Back", "Home", "Change")
	r.shows("Deadly, but leaves you time", "Speed = Fast")
	expect(t, "the remembered mode", r.store.Answers().Mode, game.Peacock)
}

func TestTheCardSaysWhenAWinIsNotStoredOrADamagedFileIsSetAside(t *testing.T) {
	for stored, want := range map[string][]string{
		`{"format": 2}`: {"This win is not stored.", "newer than this game's"},
		`{"form`:        {"progress.json was damaged, and has been set aside"},
	} {
		r := homeRig(t, &storagetest.Memory{Texts: map[string]string{"progress.json": stored}})
		r.click("Levels", "Lawn")
		r.winAfter(0)
		r.shows(want...)
	}
}

func TestTheLevelsScreenNamesAnUnknownKeyAndStillOffersItsLevel(t *testing.T) {
	r := homeRig(t, &storagetest.Memory{Texts: map[string]string{"levels/yard.nsnake": "name=Yard\ngaol=12\nstart\n@.......\n........\n........\n........\nend\n"}})
	r.click("Levels")
	r.shows(`no key called "gaol": did you mean goal?`)
	r.click("Yard")
	expect(t, "the level", r.stage().Spec.LevelID, "yard")
}

func TestAFixedSeedDoesNotDecideTheNextGame(t *testing.T) {
	for name, spec := range map[string]match.Spec{
		"a level": match.NewSetup().Spec().AsTrial(level.BuiltIn("lawn")),
		"a daily": daily.On(daily.DateOf(time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC))).Spec("Ann"),
	} {
		r := homeRig(t, noFiles())
		own := r.profile.Setup.Seed
		if err := r.Play(spec); err != nil {
			t.Fatal(err)
		}
		r.Home()
		r.press("enter")
		expect(t, "the seed after "+name, r.stage().Spec.Seed, own)
	}
}
