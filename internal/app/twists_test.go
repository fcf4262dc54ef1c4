package app

import (
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

func TestTwistsAreChosenOnScreenAndRemembered(t *testing.T) {
	files := noFiles()
	r := homeRig(t, files)
	r.click("Change", "Twists", "Portal", "Dark", "Twin", "Twin", "Foods", "Foods", "Power-ups")
	expect(t, "the twists of the preview", r.shown.Page.Preview.Scene.Rules.Twists, game.Portal|game.Dark)
	r.click("Start")
	if rules := r.world().Rules; rules.Twists != game.Portal|game.Dark || rules.ExtraFoods != 2 || !rules.PowerUps {
		t.Errorf("the game has %+v", rules)
	}

	r = homeRig(t, files)
	r.click("Change")
	r.shows("Twists = 4 on", "Portal, dark, 3 foods, power-ups.")
}

func TestATurnMeantForTheOldHeadIsDroppedByASwap(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Twists = game.Twin })
	r.press("right")
	r.untilMove(4)
	r.world().FirstFood().At = r.player().Head().Add(entities.Up.Offset())
	r.press("up left")
	r.untilMove(5)
	r.world().FirstFood().At = entities.Point{}
	r.press("down") // there is room for it again, and it is not taken for a repeat
	r.untilMove(6)
	expect(t, "the heading", r.player().Heading(), entities.Down)

	r.world().FirstFood().At = r.player().Head().Add(entities.Right.Offset())
	r.press("right up")
	r.untilMove(7)
	swapped := r.player().Heading()
	r.world().FirstFood().At = entities.Point{}
	r.untilMove(8)
	expect(t, "the heading", r.player().Heading(), swapped)
}

func TestAPowerUpIsExplainedAndThenCountedDown(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.PowerUps = true })
	r.world().PowerUp = &game.PowerUp{Power: game.Shield, At: r.player().Head().Add(cell(3, 0)), Until: 600}
	r.press("right")
	r.untilMove(1)
	expect(t, "the hint", r.shown.Hint.Label, "A shield saves you from one blow.")
	r.untilMove(3)
	r.wait(2500 * time.Millisecond)
	if !slices.ContainsFunc(r.shown.Status.Powers, func(p view.Power) bool { return p.Name == "Shield" && p.Seconds == 18 && p.Left < 0.9 }) {
		t.Errorf("the status bar has %+v", r.shown.Status.Powers)
	}
}
