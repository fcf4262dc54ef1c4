// Package images holds the game's drawings as embedded SVG.
//
// Every drawing is square and keeps to what SDL_image can render: paths, basic
// shapes, groups, transforms, opacity and gradients. Its root element has a
// viewBox but no width or height, so that [Sprite.SVG] can give it any size.
//
// To add a kind of food, put a drawing in the food folder.
package images

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
)

//go:embed *.svg food/*.svg
var drawings embed.FS

// A Sprite names one drawing.
type Sprite string

// The sprites of which there is only one kind.
const (
	Bonus   Sprite = "bonus.svg"   // a golden apple
	Peacock Sprite = "peacock.svg" // the peacock, seen from the front
	Icon    Sprite = "icon.svg"    // the application's icon
	Trophy  Sprite = "trophy.svg"  // a gold cup
)

var (
	foods  = matching("food/*.svg")
	hedges = matching("hedge-*.svg")
)

// Food returns the nth kind of food, wrapping round the kinds.
// They are in alphabetical order, and Food(0) is the apple.
func Food(n int) Sprite {
	return Sprite(foods[uint(n)%uint(len(foods))])
}

// Hedge returns the nth variant of a wall cell, wrapping round
// the variants. Hedges join up when each is drawn 1.25 cells wide and centred
// on its cell, row by row from the top.
func Hedge(n int) Sprite {
	return Sprite(hedges[uint(n)%uint(len(hedges))])
}

// SVG returns the drawing with its width and height set to pixels, or nil for
// an unknown sprite.
func (s Sprite) SVG(pixels int) []byte {
	drawing, err := drawings.ReadFile(string(s))
	if err != nil {
		return nil
	}
	sized := fmt.Appendf(nil, `<svg width="%d" height="%d"`, pixels, pixels)
	return bytes.Replace(drawing, []byte("<svg"), sized, 1)
}

func matching(pattern string) []string {
	names, err := fs.Glob(drawings, pattern)
	if err != nil {
		panic(err) // only a malformed pattern fails
	}
	return names
}
