package app

import (
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/view"
)

func lawnRig(t *testing.T, files *storagetest.Memory) *rig {
	r := newSitting(t, files)
	lawn := level.BuiltIn("lawn")
	if err := r.Play(r.profile.Setup.Spec().OnLevel(lawn)); err != nil {
		t.Fatal(err)
	}
	r.send()
	return r
}

// slowLawnRig wastes five seconds before a pilot takes over.
func slowLawnRig(t *testing.T, files *storagetest.Memory) *rig {
	r := lawnRig(t, files)
	r.press("up")
	r.wait(5 * time.Second)
	r.handOver("astar")
	return r
}

func TestTheGhostRetracesTheBestRunAndSaysWhoLeads(t *testing.T) {
	files, heads := noFiles(), map[int]entities.Point{}
	first := lawnRig(t, files)
	first.onDraw = func(v *view.View) {
		if heads[v.Board.Scene.Tick] = v.Board.Scene.Snakes[0].Head(); v.Board.Ghost != nil || v.Status.Lead != "" {
			t.Fatal("a first run has a ghost")
		}
	}
	first.handOver("astar")
	first.untilResult()

	same := lawnRig(t, files)
	same.onDraw = func(v *view.View) { expect(t, "the lead in the same run", v.Status.Lead, "Neck and neck") }
	same.handOver("astar")
	same.untilOver()

	idle, compared := lawnRig(t, files), 0
	idle.onDraw = func(v *view.View) {
		if head, seen := heads[v.Board.Scene.Tick]; seen && v.Board.Ghost != nil {
			compared++
			expect(t, "the ghost's head", v.Board.Ghost.Snakes[0].Head(), head)
		}
	}
	idle.press("up")
	idle.wait(5 * time.Second)
	if status := idle.shown.Status; compared < 250 || status.Ahead || !strings.HasSuffix(status.Lead, " s behind") || status.Clock != "0:05" {
		t.Errorf("%d frames had a ghost, and the status is %+v", compared, status)
	}
}

func TestAQuickerRunIsAheadOfItsGhost(t *testing.T) {
	files := noFiles()
	slow := slowLawnRig(t, files)
	slow.until(func() bool { return slow.player().Eaten == 2 })
	slow.press("escape q")
	slow.Close()

	r := lawnRig(t, files)
	r.handOver("astar")
	r.until(func() bool { return r.player().Eaten == 1 })
	if status := r.shown.Status; !status.Ahead || !strings.HasSuffix(status.Lead, " s ahead") {
		t.Errorf("the status is %+v", status)
	}
	r.until(func() bool { return r.player().Eaten == 3 })
	expect(t, "the lead", r.shown.Status.Lead, "Past your ghost")
}

func TestAResumedRunKeepsItsLeadAndShowsTheTimeToBeat(t *testing.T) {
	files := noFiles()
	slow := slowLawnRig(t, files)
	slow.untilResult()

	r := lawnRig(t, files)
	expect(t, "the best", r.shown.Status.Best, "Best "+locale.Stopwatch(match.Elapsed(&slow.world().Scene)))
	r.handOver("astar")
	r.until(func() bool { return r.player().Eaten == 2 && r.player().SinceMeal == 2 })
	lead := r.shown.Status.Lead
	r.press("escape")
	r.click("Home")
	r.click("Saved")
	r.press("enter")
	if got := r.shown.Status.Lead; got != lead || !strings.HasSuffix(lead, " s ahead") {
		t.Errorf("the lead was %q, and is now %q", lead, got)
	}
}
