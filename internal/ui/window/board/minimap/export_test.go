package minimap

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/window/board/frame"
)

const LightShade, OverviewSide, CloseUpSide, ChartMargin = lightShade, overviewSide, closeUpSide, chartMargin

var DrawOwner = drawOwner

// Area returns where a viewport has its minimap.
func Area(fr *frame.Frame, v frame.Viewport) image.Rectangle { return new(Painter).drawMinimap(fr, v) }

// CloseUp returns where the close-up has each cell, and the part of it that the viewport shows.
func CloseUp(fr *frame.Frame, v frame.Viewport) (pixelOf func(entities.Point) (pixel image.Point, shows bool), seen image.Rectangle) {
	c := newCloseUp(fr, v.Follows, fr.Px(closeUpSide))
	c.area = c.area.Add(Area(fr, v).Max.Sub(c.area.Max))
	pixelOf = func(at entities.Point) (image.Point, bool) { return c.pixel(at), c.shows(at) }
	return pixelOf, c.pixels(cellsRound(fr, v.Follows, v.Area.Size().Div(v.Cell)))
}
