//go:build unix

package browser

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The tests read the canvas as a player does, by the shapes of the letters, and so know no layout.

// Text is of these sizes, in CSS pixels.
const smallestText, largestText = 11, 34

// find waits for a line on the canvas that begins with some whole words, and returns their middle in CSS pixels.
// Of several it takes the lowest, since a title is above its buttons. It cannot read a zero, which the game redraws.
func (b *tab) find(words string) (place image.Point) {
	b.t.Helper()
	shapes := shapesOf(b.t, words, b.screen.density)
	b.until(fmt.Sprintf("the canvas shows %q", words), func() (found bool) {
		place, found = search(b.picture(), shapes)
		return found
	})
	return place.Div(b.screen.density)
}

// shows is find without the wait.
func (b *tab) shows(words string) bool {
	b.t.Helper()
	_, found := search(b.picture(), shapesOf(b.t, words, b.screen.density))
	return found
}

func (b *tab) picture() *image.RGBA {
	b.t.Helper()
	_, encoded, _ := strings.Cut(eval[string](b, `document.getElementById("game").toDataURL()`), ",")
	return decodePicture(b.t, base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
}

func decodePicture(t testing.TB, file io.Reader) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(file)
	devtest.Must(t, err)
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

// shape is some words at one size. Its points count from the first of its ink.
type shape struct {
	ink, paper []image.Point // wholly covered, and untouched
	bounds     image.Rectangle
}

func shapesOf(t testing.TB, words string, density int) (shapes []shape) {
	typeface, err := opentype.Parse(gobold.TTF)
	devtest.Must(t, err)
	for size := smallestText * density; size <= largestText*density; size++ {
		face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72})
		devtest.Must(t, err)
		// The tallest letters fit. The margin is less than a space, and tells "Play" from "Players".
		mask := image.NewAlpha(image.Rect(0, -size*4/5, font.MeasureString(face, words).Ceil()+size/5, 0))
		(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, 0)}).DrawString(words)
		if first := slices.Index(mask.Pix, 0xff); first >= 0 {
			mask.Rect = mask.Rect.Sub(mask.Rect.Min).Sub(image.Pt(first%mask.Stride, first/mask.Stride))
			shapes = append(shapes, shapeOf(mask))
		}
	}
	return shapes
}

func shapeOf(mask *image.Alpha) shape {
	s := shape{bounds: mask.Rect}
	for i, cover := range mask.Pix {
		switch at := mask.Rect.Min.Add(image.Pt(i%mask.Stride, i/mask.Stride)); cover {
		case 0xff:
			s.ink = append(s.ink, at)
		case 0:
			s.paper = append(s.paper, at)
		}
	}
	// Neighbours mostly agree, so in this order a wrong place is found out sooner.
	rand.Shuffle(len(s.ink), func(i, j int) { s.ink[i], s.ink[j] = s.ink[j], s.ink[i] })
	return s
}

func search(picture *image.RGBA, shapes []shape) (middle image.Point, found bool) {
	for y := picture.Rect.Dy() - 1; y >= 0; y-- {
		for x := range picture.Rect.Dx() {
			// The first ink is at the top of a letter. Just above it there may be a soft edge.
			if picture.RGBAAt(x, y) == picture.RGBAAt(x, y-2) {
				continue
			}
			for _, s := range shapes {
				if at := image.Pt(x, y); s.liesAt(picture, at) {
					return at.Add(s.bounds.Min.Add(s.bounds.Max).Div(2)), true
				}
			}
		}
	}
	return middle, false
}

// liesAt takes ink of any one colour.
func (s shape) liesAt(picture *image.RGBA, at image.Point) bool {
	ink := picture.RGBAAt(at.X, at.Y)
	inked := func(p image.Point) bool { return picture.RGBAAt(at.X+p.X, at.Y+p.Y) == ink }
	return !slices.ContainsFunc(s.ink, func(p image.Point) bool { return !inked(p) }) && !slices.ContainsFunc(s.paper, inked)
}
