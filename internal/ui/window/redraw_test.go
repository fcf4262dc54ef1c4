package window

import (
	"errors"
	"flag"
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
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

var anyRules = rapid.Custom(func(t *rapid.T) game.Rules {
	side := rapid.OneOf(rapid.IntRange(game.MinSide, 16), rapid.IntRange(game.MinSide, 40), rapid.IntRange(game.MinSide, game.MaxSide))
	r := inMode(rapid.SampledFrom(game.Modes()).Draw(t, "mode"))
	r.Width, r.Height, r.Wrap = side.Draw(t, "width"), side.Draw(t, "height"), rapid.Bool().Draw(t, "wrap")
	r.Players, r.Cannibal, r.Deadly = rapid.SampledFrom([]int{1, 2, 3, game.MaxPlayers}).Draw(t, "players"), rapid.Bool().Draw(t, "cannibal"), rapid.Bool().Draw(t, "deadly")
	r.Size, r.Grow, r.Evade = rapid.IntRange(0, 12).Draw(t, "size"), rapid.IntRange(-2, 5).Draw(t, "grow"), rapid.IntRange(0, 30).Draw(t, "evade")
	r.Starve = rapid.SampledFrom([]int{0, 20}).Draw(t, "starve")
	if wait := rapid.SampledFrom([]int{20, 50, 0, -1, 125}).Draw(t, "wait"); wait != 125 {
		r.SetWait(wait)
	}
	if rapid.Bool().Draw(t, "hedges") {
		r.Level = &game.Level{Blocks: []entities.Point{{}, {X: 1}, {X: r.Width - 1, Y: r.Height - 1}}, Starts: []entities.Point{{X: 2, Y: 2}}}
	}
	return r
}).Filter(func(r game.Rules) bool { return r.Validate() == nil })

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
		r, twin := newRig(t, anyRules.Draw(t, "rules"), prefs), New(fakeSprite)
		r.surface = canvas.NewSurface(anyWindow.Draw(t, "window"))
		player := &fumbler{Pilot: r.pilots[0]}
		r.pilots[0] = player

		compare := func() {
			full := canvas.NewSurface(r.surface.Size)
			twin.Invalidate()
			twin.Draw(full, &r.view)
			if r.paint(); !slices.Equal(r.surface.Pixels, full.Pixels) {
				area, _ := where(image.Rectangle{Max: full.Size}, func(x, y int) bool { return picture(full).at(x, y) != picture(r.surface).at(x, y) })
				t.Fatalf("the partial redraw differs from a full one within %v", area)
			}
		}
		compare()
		for range 16 {
			switch f := r.shown; rapid.IntRange(0, 16).Draw(t, "change") {
			case 5:
				r.surface = canvas.NewSurface(anyWindow.Draw(t, "window"))
				r.Invalidate()
			case 6:
				r.view.Preferences.Pad = !r.view.Preferences.Pad
			case 7:
				r.view.Preferences.Mute, r.view.Preferences.Theme = !r.view.Preferences.Mute, rapid.SampledFrom(theme.Names()).Draw(t, "theme")
			case 8, 9:
				r.enter(view.Phase(rapid.IntRange(0, int(view.Over)).Draw(t, "phase")))
			case 10:
				f.Stepwise = !f.Stepwise
			case 11:
				r.view.Status.NewBest, r.view.Hint, f.Path = true, &view.Item{Label: "A hint", Picture: view.Drag}, []entities.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}
			case 12:
				f.Generation++
			case 13, 14:
				player.turn = entities.Direction(rapid.IntRange(1, 4).Draw(t, "turn"))
			case 15:
				viewtest.Seat(f, (r.world.Rules.Players+1)/2, slices.Repeat([]string{"Ann"}, r.world.Rules.Players)...)
				r.view.Status.Scores[0].Rounds = view.Stars{Won: 1, Of: 3}
			}
			for range rapid.IntRange(0, 40).Draw(t, "ticks") {
				r.tick()
			}
			r.shown.Fraction = rapid.Float64Range(0, 0.99).Draw(t, "fraction")
			compare()
		}
		// With its caches emptied, the twin shows up any stamp kept under too vague a key.
		twin.subject = stampSubject{}
		compare()
	})
}

func TestExtremeBoardsAreReadableInExtremeWindows(t *testing.T) {
	const readableCell = 6
	for _, board := range []image.Point{{4, 4}, {512, 512}, {4, 512}, {512, 4}, {78, 21}} {
		rules := inMode(game.Computer)
		rules.Width, rules.Height = board.X, board.Y
		r := newRig(t, rules, view.Preferences{Pad: true})
		for _, window := range []image.Point{{400, 300}, {401, 1203}, {2560, 300}, {1921, 1081}} {
			r.surface = canvas.NewSurface(window)
			r.tick()
			shown, head := r.picture(), r.board.newViewport(0).pixel(r.board.headSpot(0))
			if r.layout.board.cell < readableCell || !r.boardArea().In(shown.whole()) || !head.In(r.boardArea().Inset(-1)) {
				t.Errorf("board %v in %v: cells of %d pixels in %v, the head at %v", board, window, r.layout.board.cell, r.boardArea(), head)
			}
			if slices.Contains(shown.Pixels, 0) {
				t.Errorf("board %v in %v: some of the window is not painted", board, window)
			}
		}
	}
}

func TestAStillGamePaintsNothing(t *testing.T) {
	for phase := range cards {
		r := newRig(t, inMode(game.Both), view.Preferences{Pad: true})
		for phase != view.Ready && r.world.Snakes[0].Eaten == 0 && !r.world.Over() {
			r.tick()
		}
		r.enter(phase)
		for _, animating := r.paint(); animating; _, animating = r.paint() {
			if r.view.Now += tickTime; r.view.Now > time.Minute {
				t.Fatalf("phase %d never comes to rest", phase)
			}
		}
		for range 40 {
			r.view.Now += 130 * time.Millisecond
			if painted, animating := r.paint(); len(painted) > 0 || animating {
				t.Fatalf("phase %d, at rest, painted %v; animating is %v", phase, painted, animating)
			}
		}
	}
}

func TestPlayRepaintsLittleOfTheWindow(t *testing.T) {
	const frames = 300
	r := newRig(t, inMode(game.Both), view.Preferences{})
	r.paint()
	pixels := 0
	for range frames {
		r.tick()
		painted, _ := r.paint()
		for _, area := range painted {
			pixels += area.Dx() * area.Dy()
		}
	}
	if share := float64(pixels) / frames / float64(len(r.surface.Pixels)); share == 0 || share > 0.15 {
		t.Errorf("a frame repaints %.1f%% of the window", 100*share)
	}
}

func TestFoodShowsEvenIfItsSpriteFails(t *testing.T) {
	r := bareRig(t, game.Standard())
	r.rasterize = func(images.Sprite, int) (*image.NRGBA, error) { return nil, errors.New("no SVG support") }
	bare := r.picture()
	r.shown.Foods = []entities.Food{{At: entities.Point{X: 3, Y: 3}}}
	if share := changed(bare, r.picture(), r.cellArea(r.shown.Foods[0].At)); share < 0.5 {
		t.Errorf("the food covers %.2f of its cell", share)
	}
}

func TestCachesStopGrowing(t *testing.T) {
	rules := inMode(game.Computer)
	rules.Cannibal = true
	rules.SetWait(40)
	r := newRig(t, rules, view.Preferences{})
	heapAfterPlay := func() float64 {
		for range 800 {
			r.tick()
			r.view.Status.Details[0] = fmt.Sprint("a text never seen before: ", r.view.Now)
			r.paint()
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

// TestMain gives the properties a fixed seed, which -rapid.seed overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
