package window

import (
	"image"

	"snakegame/game"
	"snakegame/internal/view"
)

// Lengths here and on the pages are in points: pixels at the default size.
const (
	defaultWidth, defaultHeight = 1000, 736

	barHeight     = 56
	factsHeight   = 38 // a second line of the bar, on an upright screen
	edgeWidth     = 20
	joystickRoom  = 220
	backdropCell  = 36
	widestCell    = 120
	widestBird    = 260
	narrowestCell = 8 // a board whose cells would be smaller scrolls, with cells of scrollCell
	scrollCell    = 24
)

// DefaultSize returns the size of window that suits the standard board.
func DefaultSize(joystick bool) image.Point {
	if joystick {
		return image.Pt(defaultWidth+joystickRoom, defaultHeight)
	}
	return image.Pt(defaultWidth, defaultHeight)
}

func pixels(points, scale float64) int { return max(1, round(points*scale)) }

// layout is where everything goes in a window of some size, in pixels.
type layout struct {
	scale                       float64         // pixels to a point
	whole, bar, stage, joystick image.Rectangle // the stage holds the board and its cards
	pause, sound                image.Rectangle // empty where they are at the end of the bar
	board                       boardLayout
}

// boardLayout is where a board goes. One that scrolls has an area for each person.
type boardLayout struct {
	cell, edge int
	bird       int // the most that the peacock may measure
	areas      []image.Rectangle
	scrolls    bool
}

func newLayout(glass Glass, size image.Point, v *view.View) layout {
	whole, scene := image.Rectangle{Max: size}, v.Board.Scene
	l := layout{scale: glass.scaleFor(size), whole: whole, stage: whole}
	if v.Status == nil {
		l.board = cover(whole, scene)
		return l
	}
	if glass.Touchscreen {
		return l.forThumbs(glass, v)
	}
	upright := size.Y > size.X
	l.placeBar(v, upright)
	if v.Preferences.Pad {
		l.placeJoystick(upright)
	}
	l.board = fit(l.stage, v.Board, l.scale)
	if area := &l.board.areas[0]; upright && !l.board.scrolls {
		// High up, it leaves room below for a card or a thumb.
		*area = area.Sub(image.Pt(0, max(0, area.Min.Y-l.stage.Min.Y-2*l.board.edge)))
	}
	return l
}

// placeBar sets the status bar over the stage.
func (l *layout) placeBar(v *view.View, twoLines bool) {
	l.bar = image.Rect(0, 0, l.whole.Dx(), pixels(barHeight, l.scale))
	if hasPlates(v) {
		if lines := plateLines(len(v.Status.Scores), l.whole.Dx(), l.scale); lines > 0 {
			l.bar.Max.Y = pixels(float64(factsOverPlates+lines*plateHeight+plateMargin), l.scale)
		}
	} else if twoLines {
		l.bar.Max.Y += pixels(factsHeight, l.scale)
	}
	l.stage.Min.Y = l.bar.Max.Y
}

func (l layout) clearOfBar() image.Rectangle { return image.Rectangle{l.stage.Min, l.whole.Max} }

// placeJoystick gives it a strip of its own, so that it covers no cell: at the side, or below on an upright screen.
func (l *layout) placeJoystick(upright bool) {
	strip, room := l.stage, pixels(joystickRoom, l.scale)
	if size := l.whole.Size(); upright {
		room = min(room, size.Y*3/10)
		l.stage.Max.Y -= room
		strip.Min.Y = l.stage.Max.Y
	} else {
		room = min(room, size.X*3/10)
		l.stage.Max.X -= room
		strip.Min.X, strip.Min.Y = l.stage.Max.X-room/25, max(strip.Min.Y, min(middle(strip).Y, strip.Max.Y-room))
	}
	l.joystick = centred(image.Pt(room, room).Mul(9).Div(10), middle(strip))
}

// fit makes a board as large as it can be within an area.
func fit(area image.Rectangle, shown *view.Board, scale float64) boardLayout {
	board := image.Pt(shown.Scene.Board.Width, shown.Scene.Board.Height)
	l := boardLayout{bird: pixels(widestBird, scale), edge: max(1, min(pixels(edgeWidth, scale), min(area.Dx(), area.Dy())/28))}
	room, count := area.Inset(l.edge), 1
	l.cell = min(room.Dx()/board.X, room.Dy()/board.Y, pixels(widestCell, scale))
	if l.scrolls = l.cell < pixels(narrowestCell, scale); l.scrolls {
		l.cell, count = pixels(scrollCell, scale), max(1, len(shown.People()))
	}
	for person := range count {
		room := share(area, person, count).Inset(l.edge)
		l.areas = append(l.areas, centred(image.Pt(min(board.X*l.cell, room.Dx()), min(board.Y*l.cell, room.Dy())), middle(room)))
	}
	return l
}

// share returns one person's part of an area. All parts are of one size.
func share(area image.Rectangle, person, count int) image.Rectangle {
	columns, rows := count, 1
	if count > 3 {
		columns, rows = (count+1)/2, 2
	} else if count == 3 && area.Dy() > area.Dx() {
		columns, rows = 1, count
	}
	// The first player sits on the right.
	size := image.Pt(area.Dx()/columns, area.Dy()/rows)
	return image.Rectangle{Max: size}.Add(area.Min).Add(image.Pt((columns-1-person%columns)*size.X, person/columns*size.Y))
}

// cover makes a board just large enough to cover an area.
func cover(area image.Rectangle, scene *game.Scene) boardLayout {
	board := image.Pt(scene.Board.Width, scene.Board.Height)
	cell := max(1, (area.Dx()+board.X-1)/board.X, (area.Dy()+board.Y-1)/board.Y)
	return boardLayout{cell: cell, areas: []image.Rectangle{centred(board.Mul(cell), middle(area))}}
}
