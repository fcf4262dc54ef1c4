package board

import (
	"image"
	"slices"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

// A run of like squares is repainted whole when its length changes, so none is long.
const longestRun = 8

// So many levels at each end of the ramp are alike, which hides the corners of the grid.
const flatLevels = 15

// veil is the level of light at each point of a grid over a viewport.
type veil struct {
	area    image.Rectangle
	step    int
	columns int
	levels  []uint8

	ramp   *canvas.Ramp    // from night to none
	colors [2]canvas.Color // that it was made from
}

func (g *veil) reset(area image.Rectangle, step int) {
	g.area, g.step, g.columns = area, step, (area.Dx()+step-1)/step+1
	points := g.columns * ((area.Dy()+step-1)/step + 1)
	g.levels = slices.Grow(g.levels[:0], points)[:points]
	clear(g.levels)
}

// light raises the levels as far as reach cells from a source. They fall over the last fade cells of that.
func (g *veil) light(v frame.Viewport, source image.Rectangle, reach, fade, strength float64) {
	reach, fade = reach*float64(v.Cell), fade*float64(v.Cell)
	v.Copies(source.Inset(-int(reach)), func(shift image.Point) {
		source := source.Add(shift).Sub(g.area.Min)
		near := source.Inset(-int(reach))
		for row := max(near.Min.Y/g.step, 0); row <= min(near.Max.Y/g.step, len(g.levels)/g.columns-1); row++ {
			for column := max(near.Min.X/g.step, 0); column <= min(near.Max.X/g.step, g.columns-1); column++ {
				x, y, level := column*g.step, row*g.step, &g.levels[row*g.columns+column]
				distance := canvas.Length(float64(max(source.Min.X-x, x-source.Max.X, 0)), float64(max(source.Min.Y-y, y-source.Max.Y, 0)))
				*level = max(*level, uint8(255*strength*canvas.Clamp((reach-distance)/fade)))
			}
		}
	})
}

// draw gives each square of the grid a wash, or one fill to a run of them that is wholly dark.
func (g *veil) draw(c *canvas.Canvas, night, ember canvas.Color) {
	if colors := [...]canvas.Color{night, ember}; g.ramp == nil || colors != g.colors {
		g.colors, g.ramp = colors, canvas.NewRamp(func(level float64) canvas.Color {
			light := paint.Smooth((255*level - flatLevels) / (255 - 2*flatLevels))
			return night.Mix(ember, light).Alpha(1 - light)
		})
	}
	for row := range len(g.levels)/g.columns - 1 {
		top, bottom := g.levels[row*g.columns:], g.levels[(row+1)*g.columns:]
		levels := func(column int) canvas.Levels {
			return canvas.Levels{top[column], top[column+1], bottom[column], bottom[column+1]}
		}
		for column := 0; column < g.columns-1; {
			corner, run := g.area.Min.Add(image.Pt(column, row).Mul(g.step)), 0
			for run < min(longestRun-column%longestRun, g.columns-1-column) && allDark(levels(column+run)) {
				run++
			}
			if run > 0 {
				c.Fill(image.Rect(0, 0, run*g.step, g.step).Add(corner), night)
			} else if !allLit(levels(column)) {
				c.Wash(corner, g.step, g.ramp, levels(column))
			}
			column += max(run, 1)
		}
	}
}

func allDark(l canvas.Levels) bool { return max(l[0], l[1], l[2], l[3]) <= flatLevels }

func allLit(l canvas.Levels) bool { return min(l[0], l[1], l[2], l[3]) >= 255-flatLevels }
