package terminal

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

var (
	anySize = rapid.Custom(func(t *rapid.T) cells.Size {
		return cells.Size{Columns: 100 - rapid.IntRange(0, 99).Draw(t, "columns short"), Rows: 30 - rapid.IntRange(0, 29).Draw(t, "rows short")}
	})
	anyName = rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"小明小明小明小明", "👩‍👩‍👧 family", "e\u0301", "\x1b[2J"}))
)

func TestAScreenDrawnStepByStepEqualsAFreshOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, size := termtest.AnyWorld.Draw(t, "world"), anySize.Draw(t, "size")
		able := rapid.SampledFrom(termtest.Terminals).Draw(t, "terminal")
		prefs := view.Preferences{Theme: rapid.SampledFrom(theme.Names()).Draw(t, "theme")}
		r := newRig(t, size, able)
		defer r.sim.Fini()
		for range 8 {
			termtest.Wander(t, world, 5)
			frame := termtest.FrameOf(world)
			frame.Status.Powers = termtest.SomePowers[:rapid.IntRange(0, len(termtest.SomePowers)).Draw(t, "powers")]
			frame.Preferences = prefs
			frame.Status.Scores[0].Name, frame.Status.Details[0] = anyName.Draw(t, "name"), anyName.Draw(t, "title")
			frame.Board.Phase = rapid.SampledFrom([]view.Phase{view.Running, view.Ready, view.Over}).Draw(t, "phase")
			frame.Page = map[view.Phase]*view.Page{view.Ready: termtest.ReadyCard(), view.Over: termtest.FullResultCard()}[frame.Board.Phase]
			if viewtest.Seat(frame.Board, game.MaxPlayers, termtest.Names...); frame.Board.Phase == view.Over && len(world.Snakes) > 2 {
				frame.Page = termtest.PartyResult(rapid.Bool().Draw(t, "podium"), termtest.PartyScores(rapid.SliceOfN(rapid.IntRange(0, 3), len(world.Snakes), len(world.Snakes)).Draw(t, "rounds")...))
			}
			if rapid.IntRange(0, 7).Draw(t, "lobby") == 7 {
				frame.Status, frame.Page = nil, termtest.Lobby(rapid.IntRange(0, 8).Draw(t, "focus"))
			} else if kind := rapid.IntRange(-6, int(view.Tile)).Draw(t, "list"); kind >= 0 {
				frame.Status, frame.Page = nil, termtest.LongList(view.Kind(kind), 0)
			}
			if rapid.IntRange(0, 4).Draw(t, "resize") == 4 {
				size = anySize.Draw(t, "size")
				r.resize(size)
			}
			r.Draw(frame)
			fresh := newRig(t, size, able)
			defer fresh.sim.Fini()
			fresh.Draw(frame)
			if got, want := r.seen(), fresh.seen(); !reflect.DeepEqual(got, want) {
				t.Fatalf("the screen shows\n%s\nbut a fresh one shows\n%s", termtest.TextOf(got), termtest.TextOf(want))
			}
		}
	})
}
