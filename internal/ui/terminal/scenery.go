package terminal

import (
	"cmp"

	"github.com/gdamore/tcell/v2"

	"snakegame/game"
	"snakegame/internal/view/theme"
)

// scenery is the look of one garden.
type scenery struct {
	wall, speck shape
	day, night  ground      // for the garden and night themes; the others differ in shapes alone
	basic       tcell.Color // the walls, where there are only the terminal's own colours
	cutOut      bool        // the wall's shape leaves gaps, so with no backing colour it is cut out of a block
	recolor     func(*palette)
}

// shape is one thing in square and in narrow cells, in Unicode and in ASCII.
type shape struct{ square, narrow, asciiSquare, asciiNarrow string }

func (s shape) in(unicode bool, cellWidth int) string {
	switch {
	case unicode && cellWidth == squareCell:
		return s.square
	case unicode:
		return s.narrow
	case cellWidth == squareCell:
		return s.asciiSquare
	}
	return s.asciiNarrow
}

var lawn = &scenery{wall: shape{"♣♣", "♣", "##", "#"}, day: garden.ground, night: night.ground}

// sceneries are the other gardens, by the names that levels give them.
var sceneries = map[string]*scenery{
	"water": {
		wall: shape{"▓▓", "▓", "OO", "O"}, speck: shape{"~ ", "~", "~ ", ""}, basic: White,
		day:   ground{pair(0x053468, 0x07396e), rgb(0x3f87b8), rgb(0xb8b4a4), rgb(0x55595c), rgb(0xb0b2ae)},
		night: ground{pair(0x041c52, 0x052158), rgb(0x2b55a0), rgb(0x8790b0), rgb(0x30364a), rgb(0x8088a4)},
		// The peacock's own backing is the colour of water, and the food's is as dark.
		recolor: func(p *palette) {
			p.plumage.shade = rgb(0x04141c)
			brightenFood(p)
		},
	},
	"orchard": {
		wall: shape{"♠♠", "♠", "YY", "Y"}, speck: shape{" ,", ",", " ,", ""}, basic: Green,
		day:   ground{pair(0x140e40, 0x181248), rgb(0x77703c), rgb(0xa87848), rgb(0x755010), rgb(0x87e787)},
		night: ground{pair(0x0e0a1c, 0x130e24), rgb(0x5c5838), rgb(0x8a6448), rgb(0x6c4c18), rgb(0x7fd7af)},
	},
	"snow": {
		wall: shape{"◢◣", "◭", `/\`, "M"}, speck: shape{"˟ ", "˟", "' ", ""}, basic: White, cutOut: true,
		day:     ground{pair(0xe9eff6, 0xe0e8f2), rgb(0xa4bcd8), rgb(0x4f87b8), rgb(0x9cbcd8), rgb(0x0f5040)},
		night:   ground{pair(0x323c54, 0x364159), rgb(0x8494b8), rgb(0xc4d4f0), rgb(0x182438), rgb(0xdce8ff)},
		recolor: deepenOnSnow,
	},
	"palace": {
		wall: shape{"╬╬", "╬", "II", "I"}, speck: shape{"⋄ ", "⋄", " `", ""}, basic: Yellow,
		day:     ground{pair(0x3c0c48, 0x481254), rgb(0x8f4f78), rgb(0xd7af5f), rgb(0xe8dcc0), rgb(0xa07828)},
		night:   ground{pair(0x2c0c50, 0x341058), rgb(0x64408c), rgb(0xb89858), rgb(0xaaa0c0), rgb(0x584878)},
		recolor: brightenFood,
	},
}

func sceneryOf(rules *game.Rules) *scenery {
	if rules.Level == nil {
		return lawn
	}
	return cmp.Or(sceneries[rules.Level.Scenery], lawn)
}

// paletteIn returns the player's theme as it is in a garden.
func (p *painter) paletteIn(s *scenery) palette {
	name := p.Preferences.Theme
	colors := paletteFor(name, p.able.colors)
	switch {
	case s == lawn || name == theme.Contrast || name == theme.Phone:
	case p.able.colors < richColors:
		colors.edge, colors.leaf, colors.speck = s.basic, s.basic, Blue
	case name == theme.Night:
		s.lay(s.night, &colors)
	default:
		s.lay(s.day, &colors)
	}
	colors.colorCrowd(name, p.able.colors)
	return colors
}

func (s *scenery) lay(g ground, colors *palette) {
	if colors.ground = g; s.recolor != nil {
		s.recolor(colors)
	}
}

// deepenOnSnow darkens the snakes, which are too pale for snow by day.
func deepenOnSnow(p *palette) {
	if !pale(p.floor[0]) {
		return
	}
	p.snakes = [roles]snakeColors{
		{rgb(0x1f6f00), pair(0x3f9a14, 0x338a0c), rgb(0xd2fa6a)},
		{rgb(0xa84400), pair(0xd76a00, 0xc85c00), rgb(0xffe0a0)},
		{rgb(0x5a28b0), pair(0x875fd7, 0x774fc8), rgb(0xe8d0ff)},
	}
	brightenFood(p)
}

func brightenFood(p *palette) {
	p.foods, p.glow = []tcell.Color{rgb(0xffaf97), rgb(0xffbfbf)}, rgb(0xc01420)
}
