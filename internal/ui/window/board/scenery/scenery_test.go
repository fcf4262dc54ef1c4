package scenery_test

import (
	"cmp"
	"image"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// medianColor is that of an area by lightness, so a firefly or the tip of a fir does not count.
func medianColor(p windowtest.Picture, area image.Rectangle) canvas.Color {
	var all []canvas.Color
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			all = append(all, canvas.Hex(p.At(x, y)))
		}
	}
	slices.SortFunc(all, func(a, b canvas.Color) int {
		return cmp.Compare(paint.Contrast(a, canvas.Black), paint.Contrast(b, canvas.Black))
	})
	return all[len(all)/2]
}

func TestEveryGardenLooksDifferent(t *testing.T) {
	for _, name := range []theme.Name{theme.Garden, theme.Night} {
		seen := map[level.Scenery]windowtest.Picture{}
		for _, scenery := range level.Sceneries() {
			r := windowtest.GardenRig(t, windowtest.GardenRules(scenery), name)
			shown := r.Picture()
			for other, earlier := range seen {
				if share := windowtest.Changed(earlier, shown, r.BoardArea()); share < 0.9 {
					t.Errorf("in %s, %s and %s differ in only %.2f of the board", name, other, scenery, share)
				}
			}
			seen[scenery] = shown
		}
		if unknown := windowtest.GardenRig(t, windowtest.GardenRules("desert"), name).Picture(); !slices.Equal(unknown.Pixels, seen[level.Lawn].Pixels) {
			t.Errorf("in %s, an unknown scenery is not the lawn", name)
		}
	}
}

func TestWallsStandOutAndDecorationDoesNot(t *testing.T) {
	const mostForFloor, leastForWalls = 1.35, 1.6
	for _, name := range theme.Names() {
		for _, scenery := range level.Sceneries() {
			r := windowtest.GardenRig(t, windowtest.GardenRules(scenery), name)
			shown, board := r.Picture(), r.World.Board
			ground := r.Palette.ColorsOf(garden.Of(r.World.Rules.Level)).Ground
			for i := range board.Cells() {
				at := board.Point(i)
				ratio := paint.Contrast(medianColor(shown, r.CellArea(at)), ground)
				switch {
				case board.Distance(at, r.World.Snakes[0].Head()) < 3:
				case !board.Blocked(at) && ratio > mostForFloor:
					t.Errorf("%s in %s: the floor at %v has a contrast of %.2f", scenery, name, at, ratio)
				case board.Blocked(at) && scenery != level.Lawn && ratio < leastForWalls: // hedges are fake sprites here
					t.Errorf("%s in %s: the wall at %v has a contrast of %.2f", scenery, name, at, ratio)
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
		lawn := windowtest.GardenRig(t, windowtest.GardenRules(level.Lawn), name).Picture()
		for _, scenery := range level.Sceneries() {
			r := windowtest.GardenRig(t, windowtest.GardenRules(scenery), name)
			shown, walls, floor := r.Picture(), r.BoardArea(), r.BoardArea()
			walls.Max.Y = r.CellArea(entities.Point{Y: len(windowtest.SampleWalls)}).Max.Y
			floor.Min.Y = walls.Max.Y
			if stray, _ := windowtest.Where(walls, func(x, y int) bool { return !keepsToItsHue(canvas.Hex(shown.At(x, y))) }); !stray.Empty() {
				t.Errorf("%s in %s has a colour of its own within %v", scenery, name, stray)
			}
			if windowtest.Changed(lawn, shown, floor) > 0 || scenery != level.Lawn && windowtest.Changed(lawn, shown, walls) == 0 {
				t.Errorf("%s in %s should have the lawn's floor, and walls of its own", scenery, name)
			}
		}
	}
}

func TestTheWallColourReachesEveryGardensWallsAndEdge(t *testing.T) {
	for _, scenery := range level.Sceneries() {
		rules := windowtest.GardenRules(scenery)
		rules.Wrap = false
		r := windowtest.GardenRig(t, rules, theme.Garden)
		plain, colors := r.Picture(), theme.Colors{}
		if err := colors.Set("wall=crimson"); err != nil {
			t.Fatal(err)
		}
		r.View.Preferences.Colors = colors
		coloured, edge := r.Picture(), paint.Sides(r.BoardArea().Inset(-3), 3)[0]
		wall, floor := r.CellArea(rules.Level.Blocks[0]), r.CellArea(entities.Point{X: 3, Y: 8})
		if windowtest.Changed(plain, coloured, wall) < 0.4 || windowtest.Changed(plain, coloured, edge) < 0.9 || windowtest.Changed(plain, coloured, floor) > 0 {
			t.Errorf("in %s the colour should change the wall and the edge, and leave the floor", scenery)
		}
	}
}

func TestFirefliesMoveOnlyWithTheGame(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		r := windowtest.GardenRig(t, windowtest.GardenRules(level.Orchard), theme.Garden)
		r.View.Preferences.ReducedMotion = reduced
		before, away := r.Picture(), r.BoardArea()
		away.Max.Y = paint.Middle(away).Y
		r.View.Now += 100 * windowtest.TickTime
		if windowtest.Changed(before, r.Picture(), away) > 0 {
			t.Errorf("with reduced motion %v, they move while the game stands still", reduced)
		}
		r.World.Tick += 100
		if moved := windowtest.Changed(before, r.Picture(), away) > 0; moved == reduced {
			t.Errorf("with reduced motion %v, their moving is %v", reduced, moved)
		}
	}
}

func TestAThumbnailShowsItsGardenAndItsWalls(t *testing.T) {
	for _, kind := range level.Sceneries() {
		rules := windowtest.GardenRules(kind)
		r := windowtest.GardenRig(t, rules, theme.Garden)
		board, area := r.Picture(), image.Rect(0, 0, 10*rules.Width, 10*rules.Height)
		r.Canvas.Begin(r.Surface.Size)
		r.Canvas.Fill(board.Whole(), canvas.Black)
		new(scenery.Thumbnails).Draw(r.Context, &rules, area)
		r.Canvas.Paint(r.Surface)
		for _, at := range []entities.Point{{X: 3, Y: 8}, {X: 9, Y: 1}, {X: 4, Y: 5}} {
			small := medianColor(windowtest.Picture(r.Surface), image.Rect(0, 0, 10, 10).Add(image.Point(at).Mul(10)))
			if ratio := paint.Contrast(small, medianColor(board, r.CellArea(at))); ratio > 1.3 {
				t.Errorf("in %s, cell %v differs from the board's by a contrast of %.2f", kind, at, ratio)
			}
		}
	}
}

func TestAThumbnailShowsThePlayersOwnSnake(t *testing.T) {
	r, thumbnails := windowtest.BareRig(t, game.Standard()), new(scenery.Thumbnails)
	for _, own := range []look.Look{look.Diamond, look.Sweetheart} {
		r.Shown.Seats = []view.Seat{{Look: own, Local: true}}
		r.Paint()
		r.Canvas.Begin(r.Surface.Size)
		r.Canvas.Fill(r.Layout.Whole, canvas.Black)
		thumbnails.Draw(r.Context, new(game.Standard()), r.Layout.Whole)
		r.Canvas.Paint(r.Surface)
		if pixels := windowtest.Picture(r.Surface).Count(r.Layout.Whole, r.Palette.Skins[own].Body); pixels < 1000 {
			t.Errorf("only %d pixels are in the colour of look %v", pixels, own)
		}
	}
}

func TestAnOpenEdgeShowsOnlyWhereASnakeCanLeave(t *testing.T) {
	rules := game.Standard()
	rules.Level = &game.Level{Blocks: []entities.Point{{X: 29, Y: 6}}, Starts: []entities.Point{windowtest.Parked}}
	r := windowtest.BareRig(t, rules)
	shown := r.Picture()
	for row, open := range map[int]bool{3: true, 6: false} {
		at := paint.Middle(r.CellArea(entities.Point{Y: row})).Sub(image.Pt(r.Layout.Board.Cell/2+2, 0))
		if (shown.At(at.X, at.Y) != shown.At(0, shown.Size.Y-1)) != open {
			t.Errorf("lawn beyond the edge of row %d should be %v", row, open)
		}
	}
}

func TestThePatternBeyondTheEdgeOutlastsTheFirstPerson(t *testing.T) {
	rules := windowtest.GardenRules(level.Water)
	rules.Players, rules.Level.Starts = 3, []entities.Point{{X: 3, Y: 8}, {X: 9, Y: 10}, {X: 14, Y: 8}}
	r := windowtest.PartyRig(t, rules, 3)
	r.Surface = canvas.NewSurface(image.Pt(1000, 400))
	before, beyond := r.Picture(), r.Layout.Stage
	beyond.Max.X = r.BoardArea().Min.X - r.Layout.Board.Edge
	r.World.Snakes[0].Remove()
	if share := windowtest.Changed(before, r.Picture(), beyond); beyond.Empty() || share > 0 {
		t.Errorf("%.2f of %v changed when the first person went out", share, beyond)
	}
}
