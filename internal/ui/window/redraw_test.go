package window_test

import (
	"errors"
	"fmt"
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

var anyWindow = rapid.Custom(func(t *rapid.T) image.Point {
	side := rapid.OneOf(rapid.IntRange(200, 500), rapid.IntRange(1, 800))
	return image.Pt(side.Draw(t, "width"), side.Draw(t, "height"))
})

// fumbler is a pilot that turns as it is told once, however unwisely.
type fumbler struct {
	game.Pilot
	turn entities.Direction
}

func (f *fumbler) Steer(scene *game.Scene, self int) entities.Direction {
	if turn := f.turn; turn != entities.None {
		f.turn = entities.None
		return turn
	}
	return f.Pilot.Steer(scene, self)
}

func TestAnyPartialRedrawOfAGameEqualsAFullOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		prefs := view.Preferences{
			Theme: rapid.SampledFrom(theme.Names()).Draw(t, "theme"), ReducedMotion: rapid.Bool().Draw(t, "calm"), Pad: rapid.Bool().Draw(t, "pad"),
		}
		r, twin := windowtest.New(t, windowtest.AnyRules.Draw(t, "rules"), prefs), windowtest.NewPainter(windowtest.FakeSprite)
		r.Surface = canvas.NewSurface(anyWindow.Draw(t, "window"))
		player := &fumbler{Pilot: r.Pilots[0]}
		r.Pilots[0] = player

		compare := func() {
			full := canvas.NewSurface(r.Surface.Size)
			twin.Invalidate()
			twin.Draw(full, &r.View)
			if r.Paint(); !slices.Equal(r.Surface.Pixels, full.Pixels) {
				area, _ := windowtest.Where(image.Rectangle{Max: full.Size}, func(x, y int) bool {
					return windowtest.Picture(full).At(x, y) != windowtest.Picture(r.Surface).At(x, y)
				})
				t.Fatalf("the partial redraw differs from a full one within %v", area)
			}
		}
		compare()
		for range 16 {
			switch f := r.Shown; rapid.IntRange(0, 16).Draw(t, "change") {
			case 5:
				r.Surface = canvas.NewSurface(anyWindow.Draw(t, "window"))
				r.Invalidate()
			case 6:
				r.View.Preferences.Pad = !r.View.Preferences.Pad
			case 7:
				r.View.Preferences.Mute, r.View.Preferences.Theme = !r.View.Preferences.Mute, rapid.SampledFrom(theme.Names()).Draw(t, "theme")
			case 8, 9:
				r.Enter(view.Phase(rapid.IntRange(0, int(view.Over)).Draw(t, "phase")))
			case 10:
				f.Stepwise = !f.Stepwise
			case 11:
				r.View.Status.NewBest, r.View.Hint, f.Path = true, &view.Item{Label: "A hint", Picture: view.Drag}, []entities.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}
			case 12:
				f.Generation++
			case 13, 14:
				player.turn = entities.Direction(rapid.IntRange(1, 4).Draw(t, "turn"))
			case 15:
				viewtest.Seat(f, (r.World.Rules.Players+1)/2, slices.Repeat([]string{"Ann"}, r.World.Rules.Players)...)
				r.View.Status.Scores[0].Rounds = view.Stars{Won: 1, Of: 3}
			}
			for range rapid.IntRange(0, 40).Draw(t, "ticks") {
				r.Tick()
			}
			r.Shown.Fraction = rapid.Float64Range(0, 0.99).Draw(t, "fraction")
			compare()
		}
		// With its caches emptied, the twin shows up any image kept under too vague a key.
		twin.EmptyCaches()
		compare()
	})
}

func TestExtremeBoardsAreReadableInExtremeWindows(t *testing.T) {
	const readableCell = 6
	for _, board := range []image.Point{{4, 4}, {512, 512}, {4, 512}, {512, 4}, {78, 21}} {
		rules := windowtest.InMode(game.Computer)
		rules.Width, rules.Height = board.X, board.Y
		r := windowtest.New(t, rules, view.Preferences{Pad: true})
		for _, window := range []image.Point{{400, 300}, {401, 1203}, {2560, 300}, {1921, 1081}} {
			r.Surface = canvas.NewSurface(window)
			r.Tick()
			shown, head := r.Picture(), r.Viewport().Pixel(r.Frame().HeadAt(0))
			if r.Layout.Board.Cell < readableCell || !r.BoardArea().In(shown.Whole()) || !head.In(r.BoardArea().Inset(-1)) {
				t.Errorf("board %v in %v: cells of %d pixels in %v, the head at %v", board, window, r.Layout.Board.Cell, r.BoardArea(), head)
			}
			if slices.Contains(shown.Pixels, 0) {
				t.Errorf("board %v in %v: some of the window is not painted", board, window)
			}
		}
	}
}

func TestAStillGamePaintsNothing(t *testing.T) {
	for phase := range windowtest.Cards {
		r := windowtest.New(t, windowtest.InMode(game.Both), view.Preferences{Pad: true})
		for phase != view.Ready && r.World.Snakes[0].Eaten == 0 && !r.World.Over() {
			r.Tick()
		}
		r.Enter(phase)
		for _, animating := r.Paint(); animating; _, animating = r.Paint() {
			if r.View.Now += windowtest.TickTime; r.View.Now > time.Minute {
				t.Fatalf("phase %d never comes to rest", phase)
			}
		}
		for range 40 {
			r.View.Now += 130 * time.Millisecond
			if painted, animating := r.Paint(); len(painted) > 0 || animating {
				t.Fatalf("phase %d, at rest, painted %v; animating is %v", phase, painted, animating)
			}
		}
	}
}

func TestPlayRepaintsLittleOfTheWindow(t *testing.T) {
	const frames = 300
	r := windowtest.New(t, windowtest.InMode(game.Both), view.Preferences{})
	r.Paint()
	pixels := 0
	for range frames {
		r.Tick()
		painted, _ := r.Paint()
		for _, area := range painted {
			pixels += area.Dx() * area.Dy()
		}
	}
	if share := float64(pixels) / frames / float64(len(r.Surface.Pixels)); share == 0 || share > 0.15 {
		t.Errorf("a frame repaints %.1f%% of the window", 100*share)
	}
}

func TestFoodShowsEvenIfItsSpriteFails(t *testing.T) {
	r := windowtest.BareRig(t, game.Standard())
	r.Painter = window.New(func(images.Sprite, int) (*image.NRGBA, error) { return nil, errors.New("no SVG support") })
	bare := r.Picture()
	r.Shown.Foods = []entities.Food{{At: entities.Point{X: 3, Y: 3}}}
	if share := windowtest.Changed(bare, r.Picture(), r.CellArea(r.Shown.Foods[0].At)); share < 0.5 {
		t.Errorf("the food covers %.2f of its cell", share)
	}
}

func TestCachesStopGrowing(t *testing.T) {
	rules := windowtest.InMode(game.Computer)
	rules.Cannibal = true
	rules.SetWait(40)
	r := windowtest.New(t, rules, view.Preferences{})
	heapAfterPlay := func() float64 {
		for range 800 {
			r.Tick()
			r.View.Status.Details[0] = fmt.Sprint("a text never seen before: ", r.View.Now)
			r.Paint()
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	warm, later := heapAfterPlay(), heapAfterPlay()
	if runtime.KeepAlive(r); later > 1.25*warm {
		t.Errorf("the heap grew from %.1f MB to %.1f MB", warm/1e6, later/1e6)
	}
}

func TestAPartialRedrawOfAnyMixEqualsAFullOne(t *testing.T) {
	const mixes = 20
	play := func(t *rapid.T) {
		rules := windowtest.Twisted(game.Twists(rapid.IntRange(0, int(windowtest.AllTwists)).Draw(t, "twists")))
		rules.Mode, rules.Wrap = rapid.SampledFrom(game.Modes()).Draw(t, "mode"), rapid.Bool().Draw(t, "wrap")
		rules.Width, rules.Height = rapid.SampledFrom([]int{12, 20, 90}).Draw(t, "width"), 14
		rules.ExtraFoods, rules.PowerUps, rules.Size = rapid.IntRange(0, 8).Draw(t, "more foods"), true, 9
		prefs := view.Preferences{Theme: rapid.SampledFrom(theme.Names()).Draw(t, "theme"), ReducedMotion: rapid.Bool().Draw(t, "calm")}
		r, ghost, twin := windowtest.New(t, rules, prefs), windowtest.New(t, rules, prefs), window.New(windowtest.FakeSprite)
		r.Surface, r.Shown.Ghost = canvas.NewSurface(image.Pt(400, 300)), &ghost.World.Scene
		for frame := range 14 {
			if player := r.World.Snakes[0]; frame%3 == 1 {
				r.Offer(rapid.SampledFrom(windowtest.EachPower).Draw(t, "power"), r.World.Board.Shift(player.Head(), player.Aim.Offset()))
			}
			for range rapid.IntRange(1, 25).Draw(t, "ticks") {
				r.Tick()
				ghost.Tick()
				ghost.Tick()
			}
			if frame == 13 {
				twin.EmptyCaches() // with its caches emptied, it shows up any image kept under too vague a key
			}
			full := canvas.NewSurface(r.Surface.Size)
			twin.Invalidate()
			twin.Draw(full, &r.View)
			if r.Paint(); !slices.Equal(r.Surface.Pixels, full.Pixels) {
				t.Fatalf("frame %d differs from a full redraw", frame)
			}
		}
	}
	for seed := range mixes {
		rapid.Custom(func(t *rapid.T) bool { play(t); return true }).Example(seed)
	}
}

// One painter goes through every garden in turn, so an image or a plan left over from the last would show.
func TestAPartialRedrawOfEveryGardenEqualsAFreshOne(t *testing.T) {
	painter, surface := window.New(windowtest.FakeSprite), canvas.NewSurface(image.Pt(400, 320))
	for i, scenery := range level.Sceneries() {
		rules := windowtest.GardenRules(scenery)
		rules.Twists, rules.Wrap = game.Walls, i%2 == 0
		r, fresh := windowtest.New(t, rules, view.Preferences{}), window.New(windowtest.FakeSprite)
		r.Painter, r.Surface, r.Shown.Generation, r.View.Now = painter, surface, i+1, painter.Now
		// It goes on for a second after a wall is raised, by when that has grown.
		for walls, until := r.World.Board, r.View.Now+time.Second; r.View.Now < until; {
			if r.World.Board == walls {
				until = r.View.Now + time.Second
			}
			if r.World.Over() {
				t.Fatalf("in %s the game ended before a wall had grown", scenery)
			}
			for range 12 {
				r.Tick()
			}
			full := canvas.NewSurface(surface.Size)
			fresh.Invalidate()
			fresh.Draw(full, &r.View)
			if r.Paint(); !slices.Equal(surface.Pixels, full.Pixels) {
				t.Fatalf("in %s at tick %d, the partial redraw differs from a fresh one", scenery, r.World.Tick)
			}
		}
	}
}
