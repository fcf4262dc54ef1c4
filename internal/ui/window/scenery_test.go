package window

import (
	"image"
	"math"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// sampleWalls has a lone cell, a row, a cross, a square of four and a thick block.
var sampleWalls = []string{
	"................",
	".#...#...##.####",
	"....###..##.####",
	".#...#......####",
	".#..........####",
	".######.........",
}

// gardenRules sets the sample walls in a scenery, on a small board.
func gardenRules(scenery level.Scenery) game.Rules {
	rules := inMode(game.Basic)
	rules.Width, rules.Height = 18, 12
	rules.Level = &game.Level{Scenery: string(scenery), Starts: []entities.Point{{X: 9, Y: 10}}}
	for y, row := range sampleWalls {
		for x, cell := range row {
			if cell == '#' {
				rules.Level.Blocks = append(rules.Level.Blocks, entities.Point{X: x, Y: y})
			}
		}
	}
	return rules
}

func gardenRig(t failer, rules game.Rules, name theme.Name) *rig {
	t.Helper()
	r := bareRig(t, rules)
	r.surface, r.view.Preferences.Theme = canvas.NewSurface(image.Pt(400, 320)), name
	return r
}

// luminance is that of an area's median pixel, so a firefly or the tip of a fir does not count.
func (p picture) luminance(area image.Rectangle) float64 {
	var all []float64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			all = append(all, luminanceOf(hex(p.at(x, y))))
		}
	}
	slices.Sort(all)
	return all[len(all)/2]
}

// luminanceOf follows WCAG.
func luminanceOf(c canvas.Color) float64 {
	linear := func(part float32) float64 {
		if part <= 0.04045 {
			return float64(part) / 12.92
		}
		return math.Pow((float64(part)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrastOf(a, b float64) float64 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }

func TestEveryGardenLooksDifferent(t *testing.T) {
	for _, name := range []theme.Name{theme.Garden, theme.Night} {
		seen := map[level.Scenery]picture{}
		for _, scenery := range level.Sceneries() {
			r := gardenRig(t, gardenRules(scenery), name)
			shown := r.picture()
			for other, earlier := range seen {
				if share := changed(earlier, shown, r.boardArea()); share < 0.9 {
					t.Errorf("in %s, %s and %s differ in only %.2f of the board", name, other, scenery, share)
				}
			}
			seen[scenery] = shown
		}
		if unknown := gardenRig(t, gardenRules("desert"), name).picture(); !slices.Equal(unknown.Pixels, seen[level.Lawn].Pixels) {
			t.Errorf("in %s, an unknown scenery is not the lawn", name)
		}
	}
}

func TestWallsAndSnakesStandOutAndDecorationDoesNot(t *testing.T) {
	const mostForFloor, leastForWalls, leastForSnakes = 1.35, 1.6, 2.1
	for _, name := range theme.Names() {
		for _, scenery := range level.Sceneries() {
			r := gardenRig(t, gardenRules(scenery), name)
			shown, board := r.picture(), r.world.Board
			ground := luminanceOf(r.board.scenery.colors.Ground)
			for i := range board.Cells() {
				at := board.Point(i)
				ratio := contrastOf(shown.luminance(r.cellArea(at)), ground)
				switch {
				case board.Distance(at, r.world.Snakes[0].Head()) < 3:
				case !board.Blocked(at) && ratio > mostForFloor:
					t.Errorf("%s in %s: the floor at %v has a contrast of %.2f", scenery, name, at, ratio)
				case board.Blocked(at) && scenery != level.Lawn && ratio < leastForWalls: // hedges are fake sprites here
					t.Errorf("%s in %s: the wall at %v has a contrast of %.2f", scenery, name, at, ratio)
				}
			}
			for i, skin := range r.palette.skins {
				if ratio := max(contrastOf(luminanceOf(skin.body), ground), contrastOf(luminanceOf(skin.outline), ground)); ratio < leastForSnakes {
					t.Errorf("%s in %s: snake %d has a contrast of %.2f", scenery, name, i, ratio)
				}
			}
		}
	}
}

func TestPlainThemesShowAGardenByShapeAlone(t *testing.T) {
	for name, keepsToItsHue := range map[theme.Name]func(canvas.Color) bool{
		theme.Contrast: func(c canvas.Color) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 0.02 },
		theme.Phone:    func(c canvas.Color) bool { return c.G > c.R && c.R > c.B },
	} {
		lawn := gardenRig(t, gardenRules(level.Lawn), name).picture()
		for _, scenery := range level.Sceneries() {
			r := gardenRig(t, gardenRules(scenery), name)
			shown, walls, floor := r.picture(), r.boardArea(), r.boardArea()
			walls.Max.Y = r.cellArea(entities.Point{Y: len(sampleWalls)}).Max.Y
			floor.Min.Y = walls.Max.Y
			if stray, _ := where(walls, func(x, y int) bool { return !keepsToItsHue(hex(shown.at(x, y))) }); !stray.Empty() {
				t.Errorf("%s in %s has a colour of its own within %v", scenery, name, stray)
			}
			if changed(lawn, shown, floor) > 0 || scenery != level.Lawn && changed(lawn, shown, walls) == 0 {
				t.Errorf("%s in %s should have the lawn's floor, and walls of its own", scenery, name)
			}
		}
	}
}

func TestTheWallColourReachesEveryGardensWallsAndEdge(t *testing.T) {
	for _, scenery := range level.Sceneries() {
		rules := gardenRules(scenery)
		rules.Wrap = false
		r := gardenRig(t, rules, theme.Garden)
		plain, colors := r.picture(), theme.Colors{}
		if err := colors.Set("wall=crimson"); err != nil {
			t.Fatal(err)
		}
		r.view.Preferences.Colors = colors
		coloured, edge := r.picture(), sides(r.boardArea().Inset(-3), 3)[0]
		wall, floor := r.cellArea(rules.Level.Blocks[0]), r.cellArea(entities.Point{X: 3, Y: 8})
		if changed(plain, coloured, wall) < 0.4 || changed(plain, coloured, edge) < 0.9 || changed(plain, coloured, floor) > 0 {
			t.Errorf("in %s the colour should change the wall and the edge, and leave the floor", scenery)
		}
	}
}

func TestFirefliesMoveOnlyWithTheGame(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		r := gardenRig(t, gardenRules(level.Orchard), theme.Garden)
		r.view.Preferences.ReducedMotion = reduced
		before, away := r.picture(), r.boardArea()
		away.Max.Y = middle(away).Y
		r.view.Now += 100 * tickTime
		if changed(before, r.picture(), away) > 0 {
			t.Errorf("with reduced motion %v, they move while the game stands still", reduced)
		}
		r.world.Tick += 100
		if moved := changed(before, r.picture(), away) > 0; moved == reduced {
			t.Errorf("with reduced motion %v, their moving is %v", reduced, moved)
		}
	}
}

func TestAThumbnailShowsItsGardenAndItsWalls(t *testing.T) {
	for _, scenery := range level.Sceneries() {
		rules := gardenRules(scenery)
		r := gardenRig(t, rules, theme.Garden)
		board, area := r.picture(), image.Rect(0, 0, 10*rules.Width, 10*rules.Height)
		r.canvas.Begin(r.surface.Size)
		r.canvas.Fill(board.whole(), canvas.Black)
		r.drawMap(&rules, area)
		r.canvas.Paint(r.surface)
		for _, at := range []entities.Point{{X: 3, Y: 8}, {X: 9, Y: 1}, {X: 4, Y: 5}} {
			small := picture(r.surface).luminance(image.Rect(0, 0, 10, 10).Add(image.Point(at).Mul(10)))
			if ratio := contrastOf(small, board.luminance(r.cellArea(at))); ratio > 1.3 {
				t.Errorf("in %s, cell %v differs from the board's by a contrast of %.2f", scenery, at, ratio)
			}
		}
	}
}

// One painter goes through every garden in turn, so a stamp or a plan left over from the last would show.
func TestAPartialRedrawOfEveryGardenEqualsAFreshOne(t *testing.T) {
	painter, surface := New(fakeSprite), canvas.NewSurface(image.Pt(400, 320))
	for i, scenery := range level.Sceneries() {
		rules := gardenRules(scenery)
		rules.Twists, rules.Wrap = game.Walls, i%2 == 0
		r, fresh := newRig(t, rules, view.Preferences{}), New(fakeSprite)
		r.Painter, r.surface, r.shown.Generation, r.view.Now = painter, surface, i+1, painter.now
		for walls := r.world.Board; r.world.Board == walls || len(r.board.scenery.raisedAt) > 0; {
			if r.world.Over() {
				t.Fatalf("in %s the game ended before a wall had grown", scenery)
			}
			for range 12 {
				r.tick()
			}
			full := canvas.NewSurface(surface.Size)
			fresh.Invalidate()
			fresh.Draw(full, &r.view)
			if r.paint(); !slices.Equal(surface.Pixels, full.Pixels) {
				t.Fatalf("in %s at tick %d, the partial redraw differs from a fresh one", scenery, r.world.Tick)
			}
		}
	}
}
