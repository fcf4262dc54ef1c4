package fonts

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// drawGlyphs returns a picture whose origin is the left end of the baseline.
func drawGlyphs(room image.Rectangle, shaped shaping.Output, ink color.Color) *image.RGBA {
	p := pen{picture: image.NewRGBA(room), face: shaped.Face, scale: float32(shaped.Size) / 64 / float32(shaped.Face.Upem())}
	var left fixed.Int26_6
	for _, glyph := range shaped.Glyphs {
		p.dot = fixed.Point26_6{X: left + glyph.XOffset, Y: -glyph.YOffset}
		p.draw(glyph, ink)
		left += glyph.Advance
	}
	return p.picture
}

// pen draws the glyphs of one font at one size.
type pen struct {
	picture *image.RGBA
	face    *font.Face
	scale   float32 // pixels to a unit of the font
	dot     fixed.Point26_6
	path    vector.Rasterizer
}

// draw takes an emoji as a PNG or as layers of plain colour. Any other kind is drawn as its outline.
func (p *pen) draw(glyph shaping.Glyph, ink color.Color) {
	switch data := p.face.GlyphData(glyph.GlyphID).(type) {
	case font.GlyphBitmap:
		if picture, err := png.Decode(bytes.NewReader(data.Data)); err == nil {
			corner := p.dot.Add(fixed.Point26_6{X: glyph.XBearing, Y: -glyph.YBearing})
			place := image.Rect(0, 0, glyph.Width.Round(), -glyph.Height.Round()).Add(image.Pt(corner.X.Round(), corner.Y.Round()))
			draw.CatmullRom.Scale(p.picture, place, picture, picture.Bounds(), draw.Over, nil)
			return
		}
	case font.GlyphColor:
		if layers, plain := data.Paint.(tables.PaintColrLayersResolved); plain {
			for _, layer := range layers {
				p.fill(font.GID(layer.GlyphID), p.color(layer.PaletteIndex, ink))
			}
			return
		}
	}
	p.fill(glyph.GlyphID, ink)
}

// color returns one of the font's own colours. An index beyond them stands for the ink.
func (p *pen) color(index uint16, ink color.Color) color.Color {
	if len(p.face.CPAL) == 0 || int(index) >= len(p.face.CPAL[0]) {
		return ink
	}
	c := p.face.CPAL[0][index]
	return color.NRGBA{c.Red, c.Green, c.Blue, c.Alpha}
}

// reach returns the part of the picture that an outline may touch.
func (p *pen) reach(outline font.GlyphOutline) (area image.Rectangle) {
	for _, segment := range outline.Segments {
		for _, point := range segment.ArgsSlice() {
			x, y := p.dot.X.Round()+int(point.X*p.scale), p.dot.Y.Round()-int(point.Y*p.scale)
			area = area.Union(image.Rect(x-2, y-2, x+2, y+2))
		}
	}
	return area.Intersect(p.picture.Rect)
}

func (p *pen) fill(glyph font.GID, ink color.Color) {
	outline, _ := p.face.GlyphDataOutline(glyph) // one that has none is blank
	room := p.reach(outline)
	if room.Empty() {
		return
	}
	left, baseline := float32(p.dot.X)/64-float32(room.Min.X), float32(p.dot.Y)/64-float32(room.Min.Y)
	p.path.Reset(room.Dx(), room.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = left+point.X*p.scale, baseline-point.Y*p.scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			p.path.ClosePath()
			p.path.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			p.path.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			p.path.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			p.path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	p.path.ClosePath()
	p.path.Draw(p.picture, room, image.NewUniform(ink), image.Point{})
}
