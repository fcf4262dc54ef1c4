package app

import (
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/ai"
)

// handOver lets a pilot steer the first player, from its first move on, as if it were a person.
func (r *rig) handOver(pilot string) {
	stage := r.stage()
	stage.Pilots[0], _ = ai.NewPilot(pilot, 1)
	stage.Run()
}

func TestWinningAContestIsRecordedAndInvitesTheNext(t *testing.T) {
	files := noFiles()
	r := homeRig(t, files)
	r.profile.Setup.Rules.Mode = game.Basic
	r.click("Change", "Finish line")
	r.shows("Finish line = Race to 10", "A little slower than you")
	r.click("Easy", "Start")
	expect(t, "the goal", r.shown.Status.Length, "First to 10 foods")
	r.handOver("astar")
	r.untilResult()
	r.shows("You win!", "You beat the easy rival!", "Ann: 10,", "Won in "+r.shown.Status.Clock, "Won 1 of 1 against the easy rival.")

	r.press("enter")
	expect(t, "the rival's pace", r.world().Rules.RivalPace, ai.RivalPace("normal"))
	r.press("up")
	r.untilResult()
	r.shows("The rival got there first", "Won 0 of 1 against the normal rival.")
	if strings.Contains(r.words(), "Try the") {
		t.Error("a loser is invited to go on")
	}

	r = homeRig(t, files)
	r.click("Change", "Easy")
	r.shows("Won 1 of 1 against the easy rival.")
	r.click("Normal")
	r.shows("Won 0 of 1 against the normal rival.")
	expect(t, "the rivals with a trophy", [2]bool{r.items()[r.find("Easy")].Won, r.items()[r.find("Normal")].Won}, [2]bool{true, false})
	r.click("More", "Edges", "Back")
	r.shows("Not in your record")
	r.click("Off")
	r.shows("Finish line = None")
}
