package app

import (
	"testing"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// chosen returns the labels of the options that are on.
func (r *rig) chosen() (labels string) {
	for _, item := range r.items() {
		if item.Kind == view.Option && item.On {
			labels += item.Label + " "
		}
	}
	return labels
}

func TestPlayStartsWhatWasChosenAndHomePlaysItNextTime(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Change", "Speed", "Hard", "Wild", "More", "Players", "Edges", "Board")
	r.shows("Player 2 = Bo")
	expect(t, "preview", r.shown.Page.Preview.Scene.Board.Width, 38)
	r.click("Start")
	want := game.Standard()
	want.FairPeacock, want.FairFood = false, true
	want.Players, want.Deadly, want.Mode, want.Speed, want.Wrap, want.Width, want.RivalPace = 2, true, game.Both, game.Fast, false, 38, ai.RivalPace("hard")
	expect(t, "rules", r.world().Rules, want)
	r.click("Home", "Play")
	expect(t, "the rules that Home plays", r.world().Rules, want)

	r = newSitting(t, r.files)
	r.store.Answers().Apply(&r.profile.Setup)
	r.Home()
	r.send()
	r.shows("Two players, solid edges, 38 by 20 cells")
	r.click("Change")
	expect(t, "options", r.chosen(), "Hard Wild ")
	r.shows("Two players, solid edges, 38 by 20 cells.")
	expect(t, "remembered speed", r.store.Answers().Speed, game.Fast)
}

func TestTheArrowsChooseWhoIsInTheGarden(t *testing.T) {
	r := homeRig(t, noFiles())
	r.profile.Setup.Rules.Mode = game.Both
	r.click("Change")
	for _, step := range []struct {
		keys string
		mode game.Mode
	}{{"down", game.Both}, {"left left", game.Peacock}, {"down", game.Peacock}, {"left", game.Basic}, {"up left", game.Computer}} {
		r.press(step.keys)
		r.wait(r.period)
		expect(t, "the mode after "+step.keys, r.shown.Page.Preview.Scene.Rules.Mode, step.mode)
	}
	expect(t, "options", r.chosen(), "Hard Off ")
}

func TestAPresetThatEmptiesTheGardenGivesWayToTheRival(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Change", "More", "Preset", "Back")
	r.shows("Fill.")
	expect(t, "options", r.chosen(), "Off Off ")
	r.click("Easy", "Start")
	if rules := r.world().Rules; rules.Mode != game.Computer || rules.Size != game.Standard().Size || !rules.Wrap {
		t.Errorf("started with %+v", rules)
	}
}

func TestGoingDownPlayEndsOnStartAndBackKeepsTheChoices(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Change", "More", "Edges", "Back", "Back")
	r.shows("Solid edges")
	r.click("Change", "Finish line")
	r.press("down down enter")
	if rules := r.world().Rules; rules.Wrap || rules.Race != 10 {
		t.Errorf("started with %+v", rules)
	}
}

func TestPlaySaysWhenOptionsChangeRulesThatItDoesNotShow(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Change", "More", "Edges")
	r.shows("The ordinary game")
	r.profile.Setup.Rules.MaxSize = 5
	r.click("Edges")
	r.shows("Changed by your options")
	r.click("Back")
	r.shows("Your own rules.")
}

func TestChoicesThatCannotBePlayedSayWhyAndDoNotStart(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Change", "More", "Preset", "Preset", "Preset", "Preset", "Preset")
	r.clickItem(input.ClickLess, r.find("Preset"))
	r.click("Board", "Board", "Board", "Start")
	r.shows("Preset = Grow-shrink", "Board = Small", "must be from 1 to 192")
}
