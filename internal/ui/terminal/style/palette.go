package style

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view/theme"
)

// PowerKinds is how many power-ups there are.
const PowerKinds = game.Shears + 1

// Palette is a theme's colours.
type Palette struct {
	Ground
	Backdrop, Panel     tcell.Color
	Text, Faint, Accent tcell.Color
	Problem             tcell.Color // of words, for which Danger is too dark
	Foods               []tcell.Color
	Glow                tcell.Color // behind the food, if anything
	Bonus, Danger       tcell.Color
	Plumage             Plumage
	Powers              [PowerKinds]tcell.Color
	snakes              [look.Count]snakeColors
}

// Ground is the colours of a scenery.
type Ground struct {
	Floor             [2]tcell.Color // a chequer
	Speck             tcell.Color    // what is strewn on the floor
	Edge, Hedge, Leaf tcell.Color    // the border, and behind and in front on a wall
}

// OnFloor returns a colour that can be read on the floor: a deeper one, if both are pale.
func (g *Ground) OnFloor(color tcell.Color) tcell.Color {
	if cells.Pale(g.Floor[0]) && cells.Pale(color) {
		return cells.Deepened(color)
	}
	return color
}

// Plumage is the peacock's colours.
type Plumage struct{ Shade, Fan, Quill, Eye, Body, Beak tcell.Color }

func rgb(hex int32) tcell.Color { return cells.RGB(hex) }

func pair(first, second int32) [2]tcell.Color { return [2]tcell.Color{rgb(first), rgb(second)} }

// paletteFor returns a theme as a terminal can best show it. The nearest of
// eight colours to a theme's own would make different things alike.
func paletteFor(name theme.Name, rich bool) Palette {
	full, basic := garden, basicPalette(cells.Black, cells.White, cells.Green, cells.Green, cells.Yellow, cells.Magenta, cells.Red)
	switch name {
	case theme.Night:
		full, basic = night, basicPalette(cells.Black, cells.White, cells.Blue, cells.Cyan, cells.Yellow, cells.Magenta, cells.Red)
	case theme.Contrast:
		full, basic = contrast, basicPalette(cells.Black, cells.White, cells.White, cells.Yellow, cells.Cyan, cells.Magenta, cells.White)
	case theme.Phone:
		full, basic = phone, basicPalette(cells.Green, cells.Black, cells.Black, cells.Black, cells.Black, cells.Black, cells.Black)
	}
	if rich {
		return full
	}
	return basic
}

func basicPalette(paper, text, wall, first, second, rival, food tcell.Color) Palette {
	p := Palette{
		Backdrop: paper, Panel: paper, Text: text, Faint: text, Accent: first, Problem: cells.Red,
		Ground: Ground{Floor: [2]tcell.Color{paper, paper}, Speck: wall, Edge: wall, Hedge: paper, Leaf: wall},
		Powers: [...]tcell.Color{cells.White, cells.White, cells.Yellow, cells.White},
		Foods:  []tcell.Color{food}, Bonus: cells.Yellow, Danger: cells.Red,
		Plumage: Plumage{Fan: cells.Cyan, Body: cells.Blue, Beak: cells.White},
	}
	if paper != cells.Black {
		p.Bonus, p.Plumage = text, Plumage{Fan: text, Body: cells.White, Beak: text}
		p.Powers = [...]tcell.Color{text, text, text, text}
	}
	for l, color := range map[look.Look]tcell.Color{look.Diamond: first, look.Dotty: second, look.Rival: rival} {
		p.snakes[l] = banded(color, [2]tcell.Color{color, color}, paper)
	}
	return p
}

var (
	peacockBlue = Plumage{
		Shade: rgb(0x0b4f57), Fan: rgb(0x00af87), Quill: rgb(0x00875f),
		Eye: rgb(0xffd75f), Body: rgb(0x1238d7), Beak: rgb(0xffffff),
	}

	violet = banded(rgb(0xc090ff), pair(0xb070ff, 0xa86cff), rgb(0x30106c))

	powerColors = [...]tcell.Color{game.Shield: rgb(0x5fa7ff), game.Bell: rgb(0xffffd7), game.Honey: rgb(0xffaf00), game.Shears: rgb(0xff87af)}

	garden = Palette{
		Backdrop: rgb(0x0e130f), Panel: rgb(0x0e130f),
		Text: rgb(0xe9f0dc), Faint: rgb(0x8fa08a), Accent: rgb(0xafe75f), Problem: rgb(0xff5f5f),
		Ground: Ground{Floor: pair(0x17221a, 0x1c291f), Speck: rgb(0x4c6b48), Edge: rgb(0x7fa35f), Hedge: rgb(0x14591c), Leaf: rgb(0x3f9140)},
		Powers: powerColors,
		snakes: [look.Count]snakeColors{
			look.Diamond: banded(rgb(0xd2fa6a), pair(0x87d73f, 0x6cbf30), rgb(0x2c6414)),
			look.Dotty:   banded(rgb(0xffd787), pair(0xffaf3f, 0xf08f22), rgb(0x874500)),
			look.Rival:   violet,
		},
		Foods: []tcell.Color{rgb(0xff4f4f), rgb(0xff6f91), rgb(0xff7043)}, Glow: rgb(0x5f1414),
		Bonus: rgb(0xffd700), Danger: rgb(0xe02424), Plumage: peacockBlue,
	}

	night = Palette{
		Backdrop: rgb(0x070914), Panel: rgb(0x070914),
		Text: rgb(0xdfe6ff), Faint: rgb(0x7f89b5), Accent: rgb(0x5fe7ff), Problem: rgb(0xff5f5f),
		Ground: Ground{Floor: pair(0x10142a, 0x151a34), Speck: rgb(0x46508c), Edge: rgb(0x5f6fd7), Hedge: rgb(0x232b78), Leaf: rgb(0x5562c8)},
		Powers: powerColors,
		snakes: [look.Count]snakeColors{
			look.Diamond: banded(rgb(0xb5faff), pair(0x4fd7f5, 0x2fb6e0), rgb(0x0a5578)),
			look.Dotty:   banded(rgb(0xfff0a0), pair(0xffd24f, 0xf0b52a), rgb(0x805800)),
			look.Rival:   violet,
		},
		Foods: []tcell.Color{rgb(0xff5f5f), rgb(0xff875f)}, Glow: rgb(0x5f1420),
		Bonus: rgb(0xffe75f), Danger: rgb(0xe02424), Plumage: peacockBlue,
	}

	contrast = Palette{
		Backdrop: rgb(0x000000), Panel: rgb(0x000000),
		Text: rgb(0xffffff), Faint: rgb(0xe4e4e4), Accent: rgb(0xffff00), Problem: rgb(0xff5f5f),
		Ground: Ground{Floor: pair(0x000000, 0x000000), Speck: rgb(0xbcbcbc), Edge: rgb(0xffffff), Hedge: rgb(0xbcbcbc), Leaf: rgb(0x000000)},
		Powers: powerColors,
		snakes: [look.Count]snakeColors{
			look.Diamond: banded(rgb(0xffffff), pair(0xffff00, 0xffff00), rgb(0x000000)),
			look.Dotty:   banded(rgb(0xffffff), pair(0x00d7ff, 0x00d7ff), rgb(0x000000)),
			look.Rival:   banded(rgb(0xaf5fff), pair(0x9530ff, 0x9530ff), rgb(0xffffff)),
		},
		Foods: []tcell.Color{rgb(0xffffff)},
		Bonus: rgb(0xffaf00), Danger: rgb(0xff0000), Plumage: peacockBlue,
	}

	phone = Palette{
		Backdrop: rgb(0xa3c585), Panel: rgb(0xb4d794),
		Text: rgb(0x1c2a14), Faint: rgb(0x36402e), Accent: rgb(0x1c2a14), Problem: rgb(0x1c2a14),
		Ground: Ground{Floor: pair(0xb4d794, 0xaed18d), Speck: rgb(0x86a866), Edge: rgb(0x1c2a14), Hedge: rgb(0x86a866), Leaf: rgb(0x1c2a14)},
		Powers: [...]tcell.Color{rgb(0x1c2a14), rgb(0x1c2a14), rgb(0x2b3b1f), rgb(0x1c2a14)},
		snakes: [look.Count]snakeColors{
			look.Diamond: banded(rgb(0x1c2a14), pair(0x1c2a14, 0x2b3b1f), rgb(0xb4d794)),
			look.Dotty:   banded(rgb(0x1c2a14), pair(0x344424, 0x344424), rgb(0xb4d794)),
			look.Rival:   banded(rgb(0x44582f), pair(0x587542, 0x587542), rgb(0xb4d794)),
		},
		Foods: []tcell.Color{rgb(0x1c2a14)},
		Bonus: rgb(0x1c2a14), Danger: rgb(0x1c2a14),
		Plumage: Plumage{
			Shade: rgb(0x86a866), Fan: rgb(0x5f7f48), Quill: rgb(0x5f7f48),
			Eye: rgb(0xd7f0b8), Body: rgb(0x1c2a14), Beak: rgb(0xd7f0b8),
		},
	}
)
