package window

import (
	"image"

	"snakegame/game"
)

// Lengths here and in the panels are in points: pixels at the default size.
const (
	defaultWidth, defaultHeight = 1000, 736

	barHeight  = 56
	edgeWidth  = 20
	padRoom    = 220
	padSide    = 196
	widestCell = 120
	widestBird = 320
	// A board whose cells would be smaller than this scrolls, with cells of scrollCell.
	narrowestCell = 10
	scrollCell    = 24

	leastScale      = 0.3 // pixels to a point
	leastCellPixels = 6
)

// DefaultSize returns the size of window that suits the standard board.
func DefaultSize(pad bool) image.Point {
	if pad {
		return image.Pt(defaultWidth+padRoom, defaultHeight)
	}
	return image.Pt(defaultWidth, defaultHeight)
}

// layout is where everything goes in a window of some size, in pixels.
type layout struct {
	size  image.Point
	scale float64 // pixels to a point
	cell  int
	bird  int // the side of the peacock's sprite

	bar, stage, pad image.Rectangle // the stage holds the board and the panels
	// A board that scrolls has a window on it for each player.
	windows int
	areas   [2]image.Rectangle
	scrolls bool
}

func newLayout(size image.Point, scene *game.Scene, pad bool) layout {
	rules := scene.Rules
	upright := size.Y > size.X
	design := DefaultSize(pad)
	if upright {
		// The joystick's strip moves from the side to the bottom.
		design = image.Pt(defaultHeight, defaultHeight+design.X-defaultWidth)
	}
	l := layout{size: size, windows: 1}
	l.scale = max(leastScale, min(float64(size.X)/float64(design.X), float64(size.Y)/float64(design.Y)))
	l.bar = image.Rect(0, 0, size.X, l.px(barHeight))
	l.stage = image.Rect(0, l.bar.Max.Y, size.X, size.Y)
	if pad {
		l.placePad(upright)
	}

	board, room := image.Pt(rules.Width, rules.Height), l.stage.Inset(l.px(edgeWidth))
	l.cell = min(room.Dx()/board.X, room.Dy()/board.Y, l.px(widestCell))
	if l.scrolls = l.cell < max(l.px(narrowestCell), leastCellPixels); l.scrolls {
		l.cell, l.windows = l.px(scrollCell), rules.Players
	}
	if scene.Peacock != nil {
		l.bird = min(scene.Peacock.Side*l.cell, l.px(widestBird))
	}
	for player := range l.windows {
		// The first player sits on the right.
		width, place := l.stage.Dx()/l.windows, l.windows-1-player
		room := image.Rect(place*width, l.stage.Min.Y, (place+1)*width, l.stage.Max.Y).Inset(l.px(edgeWidth))
		l.areas[player] = centred(image.Pt(min(board.X*l.cell, room.Dx()), min(board.Y*l.cell, room.Dy())), middle(room))
	}
	return l
}

// placePad gives the joystick a strip of its own, so that it covers no cell.
func (l *layout) placePad(upright bool) {
	strip := l.stage
	if upright {
		l.stage.Max.Y -= l.px(padRoom)
		strip.Min.Y = l.stage.Max.Y
	} else {
		l.stage.Max.X -= l.px(padRoom)
		strip.Min.X, strip.Min.Y = l.stage.Max.X-l.px(edgeWidth)/2, middle(strip).Y
	}
	l.pad = centred(image.Pt(l.px(padSide), l.px(padSide)), middle(strip))
}

// px turns points into pixels.
func (l *layout) px(points float64) int { return max(1, round(points*l.scale)) }
