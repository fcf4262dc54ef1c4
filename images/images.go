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
	Bonus        Sprite = "bonus.svg"         // a golden apple
	Peacock      Sprite = "peacock.svg"       // standing
	PeacockLeft  Sprite = "peacock-left.svg"  // strutting, the leg on the picture's left lifted
	PeacockRight Sprite = "peacock-right.svg" // strutting, the other leg lifted
	Icon         Sprite = "icon.svg"          // the application's icon
	Trophy       Sprite = "trophy.svg"        // a gold cup
)

var (
	foods  = matching("food/*.svg")
	hedges = matching("hedge-*.svg")
)

// The strutting peacocks are the standing one, with the path of one leg replaced.
var struts = map[Sprite]struct{ standing, lifted string }{
	PeacockLeft:  {"M115 212V244l-8 5M115 244v7M115 244l8 5", "M115 212L100 222L110 232l-8 6M110 232l-1 9M110 232l6 6"},
	PeacockRight: {"M141 212V244l-8 5M141 244v7M141 244l8 5", "M141 212L156 222L146 232l8 6M146 232l1 9M146 232l-6 6"},
}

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
	if leg, ok := struts[s]; ok {
		return bytes.ReplaceAll(Peacock.SVG(pixels), []byte(leg.standing), []byte(leg.lifted))
	}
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
