package minimap

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// chart is a small map of some cells, which may run over a wrapping edge.
type chart struct {
	board *entities.Board
	cells image.Rectangle
	scale float64 // pixels to a cell
	area  image.Rectangle
}

func newChart(board *entities.Board, cells image.Rectangle, scale float64) chart {
	size := image.Pt(max(1, paint.Round(float64(cells.Dx())*scale)), max(1, paint.Round(float64(cells.Dy())*scale)))
	return chart{board, cells, scale, image.Rectangle{Max: size}}
}

// offset returns how far a cell is from the chart's first.
func (c chart) offset(p entities.Point) image.Point {
	return image.Point(c.board.Shift(p, entities.Point(c.cells.Min.Mul(-1))))
}

func (c chart) shows(p entities.Point) bool { return c.offset(p).Add(c.cells.Min).In(c.cells) }

// pixel returns the middle of a cell.
func (c chart) pixel(p entities.Point) image.Point {
	at := c.offset(p)
	return c.area.Min.Add(image.Pt(int((float64(at.X)+0.5)*c.scale), int((float64(at.Y)+0.5)*c.scale)))
}

// pixels returns the pixels of some cells.
func (c chart) pixels(cells image.Rectangle) image.Rectangle {
	corner := func(p image.Point) image.Point {
		p = p.Sub(c.cells.Min)
		return c.area.Min.Add(image.Pt(paint.Round(float64(p.X)*c.scale), paint.Round(float64(p.Y)*c.scale)))
	}
	return image.Rectangle{corner(cells.Min), corner(cells.Max)}
}

// copies returns the pixels of some cells at each place where they show: twice or more if they run over a wrapping edge.
func (c chart) copies(cells image.Rectangle) (areas []image.Rectangle) {
	for _, y := range [...]int{-c.board.Height, 0, c.board.Height} {
		for _, x := range [...]int{-c.board.Width, 0, c.board.Width} {
			if shifted := cells.Add(image.Pt(x, y)); shifted.Overlaps(c.cells) {
				areas = append(areas, c.pixels(shifted))
			}
		}
	}
	return areas
}

// sketchWalls draws a chart's ground and walls. Where cells are too small to be told apart, a pixel
// shows how thickly walls stand round it. Picking one cell for each would turn a maze into noise.
func sketchWalls(c chart, colors garden.Colors) *canvas.Image {
	reach := 1
	if c.scale < 2 {
		reach = 2 * int(math.Ceil(0.5/c.scale)) // even, since a maze's walls and passages take turns
	}
	s := canvas.NewSketchIn(c.area, 0, 0, c.scale)
	s.Shade(func(x, y float64) canvas.Color {
		first, walls := entities.Point(c.cells.Min).Add(entities.Point{X: int(x) - reach/2, Y: int(y) - reach/2}), 0
		for i := range reach * reach {
			if at := c.board.Shift(first, entities.Point{X: i % reach, Y: i / reach}); c.board.Contains(at) && c.board.Blocked(at) {
				walls++
			}
		}
		return colors.Ground.Mix(colors.Wall, float64(walls)/float64(reach*reach))
	})
	return s.Image()
}
