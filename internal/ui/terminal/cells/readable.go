package cells

import (
	"sync"

	"github.com/gdamore/tcell/v2"
)

// Readable lightens or darkens an ink's Fore until words in it stand out from its Back, in the colours that the terminal really shows.
func (a Abilities) Readable(ink Ink) Ink {
	if ink.Fore.IsRGB() && ink.Back.IsRGB() {
		ink.Fore = standingOut(ink.Fore, ink.Back, func(fore tcell.Color) bool { return Contrast(a.shown(fore), a.shown(ink.Back)) >= TextContrast })
	}
	return ink
}

// nearest remembers which of RichColors is nearest to a colour, since finding it is slow.
var nearest = struct {
	sync.Mutex
	to map[tcell.Color]tcell.Color
}{to: map[tcell.Color]tcell.Color{}}

func (a Abilities) shown(color tcell.Color) tcell.Color {
	if a.Colors != RichColors {
		return color
	}
	nearest.Lock()
	defer nearest.Unlock()
	if _, found := nearest.to[color]; !found {
		palette := make([]tcell.Color, RichColors)
		for i := range palette {
			palette[i] = tcell.PaletteColor(i)
		}
		nearest.to[color] = tcell.FindColor(color, palette)
	}
	return nearest.to[color]
}
