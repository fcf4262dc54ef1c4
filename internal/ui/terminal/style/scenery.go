package style

import (
	"cmp"
	"sync"

	"github.com/gdamore/tcell/v2"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view/theme"
)

// Scenery is the look of one garden.
type Scenery struct {
	Wall, Speck Shape
	CutOut      bool // the wall's shape leaves gaps, so with no backing colour it is cut out of a block

	day, night Ground      // for the garden and night themes; the others differ in shapes alone
	basic      tcell.Color // the walls, where there are only the terminal's own colours
	recolor    func(*Palette)
}

var lawn = &Scenery{Wall: Shape{"♣♣", "♣", "##", "#"}, day: garden.Ground, night: night.Ground}

// sceneries are the other gardens, by the names that levels give them.
var sceneries = map[string]*Scenery{
	"water": {
		Wall: Shape{"▓▓", "▓", "OO", "O"}, Speck: Shape{"~ ", "~", "~ ", ""}, basic: cells.White,
		day:   Ground{pair(0x053468, 0x07396e), rgb(0x3f87b8), rgb(0xb8b4a4), rgb(0x55595c), rgb(0xb0b2ae)},
		night: Ground{pair(0x041c52, 0x052158), rgb(0x2b55a0), rgb(0x8790b0), rgb(0x30364a), rgb(0x8088a4)},
		// The peacock's own backing is the colour of water, and the food's is as dark.
		recolor: func(p *Palette) {
			p.Plumage.Shade = rgb(0x04141c)
			brightenFood(p)
		},
	},
	"orchard": {
		Wall: Shape{"♠♠", "♠", "YY", "Y"}, Speck: Shape{" ,", ",", " ,", ""}, basic: cells.Green,
		day:   Ground{pair(0x140e40, 0x181248), rgb(0x77703c), rgb(0xa87848), rgb(0x755010), rgb(0x87e787)},
		night: Ground{pair(0x0e0a1c, 0x130e24), rgb(0x5c5838), rgb(0x8a6448), rgb(0x6c4c18), rgb(0x7fd7af)},
	},
	"snow": {
		Wall: Shape{"◢◣", "◭", `/\`, "M"}, Speck: Shape{"˟ ", "˟", "' ", ""}, basic: cells.White, CutOut: true,
		day:     Ground{pair(0xe9eff6, 0xe0e8f2), rgb(0xa4bcd8), rgb(0x4f87b8), rgb(0x9cbcd8), rgb(0x0f5040)},
		night:   Ground{pair(0x323c54, 0x364159), rgb(0x8494b8), rgb(0xc4d4f0), rgb(0x182438), rgb(0xdce8ff)},
		recolor: deepenOnSnow,
	},
	"palace": {
		Wall: Shape{"╬╬", "╬", "II", "I"}, Speck: Shape{"⋄ ", "⋄", " `", ""}, basic: cells.Yellow,
		day:     Ground{pair(0x3c0c48, 0x481254), rgb(0x8f4f78), rgb(0xd7af5f), rgb(0xe8dcc0), rgb(0xa07828)},
		night:   Ground{pair(0x2c0c50, 0x341058), rgb(0x64408c), rgb(0xb89858), rgb(0xaaa0c0), rgb(0x584878)},
		recolor: brightenFood,
	},
}

func sceneryOf(rules *game.Rules) *Scenery {
	if rules.Level == nil {
		return lawn
	}
	return cmp.Or(sceneries[rules.Level.Scenery], lawn)
}

// PaletteOf returns the player's theme as it is in the garden of any game.
func (s *Style) PaletteOf(rules *game.Rules) Palette {
	key := setting{s.Theme, sceneryOf(rules), s.Rich()}
	palettes.Lock()
	defer palettes.Unlock()
	if palettes.made[key] == nil {
		palettes.made[key] = new(key.palette())
	}
	return *palettes.made[key]
}

// setting is everything that a palette varies by.
type setting struct {
	theme   theme.Name
	scenery *Scenery
	rich    bool
}

// palettes are kept, since suiting every look to a floor is too much work for each frame.
var palettes = struct {
	sync.Mutex
	made map[setting]*Palette
}{made: map[setting]*Palette{}}

func (s setting) palette() Palette {
	name, scenery := s.theme, s.scenery
	colors := paletteFor(name, s.rich)
	switch {
	case scenery == lawn || name == theme.Contrast || name == theme.Phone:
	case !s.rich:
		colors.Edge, colors.Leaf, colors.Speck = scenery.basic, scenery.basic, cells.Blue
	default:
		if colors.Ground = scenery.day; name == theme.Night {
			colors.Ground = scenery.night
		}
		if scenery.recolor != nil {
			scenery.recolor(&colors)
		}
	}
	colors.colorSnakes(name, s.rich)
	return colors
}

// deepenOnSnow darkens the snakes, which are too pale for snow by day.
func deepenOnSnow(p *Palette) {
	if !cells.Pale(p.Floor[0]) {
		return
	}
	p.snakes = [look.Count]snakeColors{
		look.Diamond: banded(rgb(0x1f6f00), pair(0x389210, 0x2e8208), rgb(0xd2fa6a)),
		look.Dotty:   banded(rgb(0xa84400), pair(0xcc6000, 0xc05400), rgb(0xffe0a0)),
		look.Rival:   banded(rgb(0x5a28b0), pair(0x7038d8, 0x6830cc), rgb(0xe8d0ff)),
	}
	brightenFood(p)
}

func brightenFood(p *Palette) {
	p.Foods, p.Glow = []tcell.Color{rgb(0xffaf97), rgb(0xffbfbf)}, rgb(0xc01420)
}
