package terminal

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/game"
	"snakegame/internal/view/theme"
)

// palette is a theme's colours.
type palette struct {
	ground
	unlit               tcell.Color
	backdrop, panel     tcell.Color
	text, faint, accent tcell.Color
	snakes              [roles]snakeColors
	foods               []tcell.Color
	glow                tcell.Color // behind the food, if anything
	bonus, danger       tcell.Color
	plumage             plumage
	portals             []tcell.Color // for each pair in turn
	powers              [powerKinds]tcell.Color
}

// ground is the colours of a scenery.
type ground struct {
	floor             [2]tcell.Color // a chequer
	speck             tcell.Color    // what is strewn on the floor
	edge, hedge, leaf tcell.Color    // the border, and behind and in front on a wall
}

type snakeColors struct {
	head  tcell.Color
	bands [2]tcell.Color
	marks tcell.Color
}

type plumage struct{ shade, fan, quill, eye, body, beak tcell.Color }

// paletteFor returns a theme as a terminal can best show it. The nearest of
// eight colours to a theme's own would make different things alike.
func paletteFor(name theme.Name, colors int) palette {
	rich, basic := garden, basicPalette(Black, White, Green, [roles]tcell.Color{Green, Yellow, Magenta}, Red)
	switch name {
	case theme.Night:
		rich, basic = night, basicPalette(Black, White, Blue, [roles]tcell.Color{Cyan, Yellow, Magenta}, Red)
	case theme.Contrast:
		rich, basic = contrast, basicPalette(Black, White, White, [roles]tcell.Color{Yellow, Cyan, Magenta}, White)
	case theme.Phone:
		rich, basic = phone, basicPalette(Green, Black, Black, [roles]tcell.Color{Black, Black, Black}, Black)
	}
	if colors < richColors {
		return basic
	}
	return rich
}

func basicPalette(paper, text, wall tcell.Color, snakes [roles]tcell.Color, food tcell.Color) palette {
	p := palette{
		backdrop: paper, panel: paper, text: text, faint: text, accent: snakes[firstPlayer],
		ground: ground{floor: [2]tcell.Color{paper, paper}, speck: wall, edge: wall, hedge: paper, leaf: wall}, unlit: paper,
		portals: []tcell.Color{Cyan, Red, Yellow, Magenta}, powers: [...]tcell.Color{White, White, Yellow, White},
		foods: []tcell.Color{food}, bonus: Yellow, danger: Red,
		plumage: plumage{fan: Cyan, body: Blue, beak: White},
	}
	if paper != Black {
		p.bonus, p.plumage = text, plumage{fan: text, body: White, beak: text}
		p.portals, p.powers = []tcell.Color{text}, [...]tcell.Color{text, text, text, text}
	}
	for i, color := range snakes {
		p.snakes[i] = snakeColors{color, [2]tcell.Color{color, color}, paper}
	}
	return p
}

var (
	peacockBlue = plumage{
		shade: rgb(0x0b4f57), fan: rgb(0x00af87), quill: rgb(0x00875f),
		eye: rgb(0xffd75f), body: rgb(0x1238d7), beak: rgb(0xffffff),
	}

	portalColors = []tcell.Color{
		rgb(0x5fd7ff), rgb(0xff875f), rgb(0xff87d7), rgb(0xffff87), rgb(0x5fffaf), rgb(0xafafff), rgb(0xffffff), rgb(0xff5f87), rgb(0xd7af87),
	}
	powerColors = [...]tcell.Color{game.Shield: rgb(0x5fa7ff), game.Bell: rgb(0xffffd7), game.Honey: rgb(0xffaf00), game.Shears: rgb(0xff87af)}

	garden = palette{
		backdrop: rgb(0x0e130f), panel: rgb(0x0e130f),
		text: rgb(0xe9f0dc), faint: rgb(0x8fa08a), accent: rgb(0xafe75f),
		ground: ground{floor: pair(0x17221a, 0x1c291f), speck: rgb(0x4c6b48), edge: rgb(0x7fa35f), hedge: rgb(0x14591c), leaf: rgb(0x3f9140)},
		unlit:  rgb(0x000000), portals: portalColors, powers: powerColors,
		snakes: [roles]snakeColors{
			{rgb(0xd2fa6a), pair(0x87d73f, 0x6cbf30), rgb(0x2c6414)},
			{rgb(0xffd787), pair(0xffaf3f, 0xf08f22), rgb(0x874500)},
			{rgb(0xe0b8ff), pair(0xaf87f0, 0x966be0), rgb(0x4a2587)},
		},
		foods: []tcell.Color{rgb(0xff4f4f), rgb(0xff6f91), rgb(0xff7043)}, glow: rgb(0x5f1414),
		bonus: rgb(0xffd700), danger: rgb(0xe02424), plumage: peacockBlue,
	}

	night = palette{
		backdrop: rgb(0x070914), panel: rgb(0x070914),
		text: rgb(0xdfe6ff), faint: rgb(0x7f89b5), accent: rgb(0x5fe7ff),
		ground: ground{floor: pair(0x10142a, 0x151a34), speck: rgb(0x46508c), edge: rgb(0x5f6fd7), hedge: rgb(0x232b78), leaf: rgb(0x5562c8)},
		unlit:  rgb(0x000000), portals: portalColors, powers: powerColors,
		snakes: [roles]snakeColors{
			{rgb(0xb5faff), pair(0x4fd7f5, 0x2fb6e0), rgb(0x0a5578)},
			{rgb(0xfff0a0), pair(0xffd24f, 0xf0b52a), rgb(0x805800)},
			{rgb(0xffb8e8), pair(0xf07fcf, 0xd75fb5), rgb(0x751a5c)},
		},
		foods: []tcell.Color{rgb(0xff5f5f), rgb(0xff875f)}, glow: rgb(0x5f1420),
		bonus: rgb(0xffe75f), danger: rgb(0xe02424), plumage: peacockBlue,
	}

	contrast = palette{
		backdrop: rgb(0x000000), panel: rgb(0x000000),
		text: rgb(0xffffff), faint: rgb(0xe4e4e4), accent: rgb(0xffff00),
		ground: ground{floor: pair(0x000000, 0x000000), speck: rgb(0xbcbcbc), edge: rgb(0xffffff), hedge: rgb(0xbcbcbc), leaf: rgb(0x000000)},
		unlit:  rgb(0x000000), portals: portalColors, powers: powerColors,
		snakes: [roles]snakeColors{
			{rgb(0xffffff), pair(0xffff00, 0xffff00), rgb(0x000000)},
			{rgb(0xffffff), pair(0x00d7ff, 0x00d7ff), rgb(0x000000)},
			{rgb(0xffafff), pair(0xff87ff, 0xff87ff), rgb(0x000000)},
		},
		foods: []tcell.Color{rgb(0xffffff)},
		bonus: rgb(0xffaf00), danger: rgb(0xff0000), plumage: peacockBlue,
	}

	phone = palette{
		backdrop: rgb(0xa3c585), panel: rgb(0xb4d794),
		text: rgb(0x1c2a14), faint: rgb(0x44582f), accent: rgb(0x1c2a14),
		ground: ground{floor: pair(0xb4d794, 0xaed18d), speck: rgb(0x86a866), edge: rgb(0x1c2a14), hedge: rgb(0x86a866), leaf: rgb(0x1c2a14)},
		unlit:  rgb(0x6c8a54), portals: []tcell.Color{rgb(0x1c2a14)},
		powers: [...]tcell.Color{rgb(0x1c2a14), rgb(0x1c2a14), rgb(0x2b3b1f), rgb(0x1c2a14)},
		snakes: [roles]snakeColors{
			{rgb(0x1c2a14), pair(0x1c2a14, 0x2b3b1f), rgb(0xb4d794)},
			{rgb(0x1c2a14), pair(0x44582f, 0x44582f), rgb(0xb4d794)},
			{rgb(0x44582f), pair(0x587542, 0x587542), rgb(0xb4d794)},
		},
		foods: []tcell.Color{rgb(0x1c2a14)},
		bonus: rgb(0x1c2a14), danger: rgb(0x1c2a14),
		plumage: plumage{
			shade: rgb(0x86a866), fan: rgb(0x5f7f48), quill: rgb(0x5f7f48),
			eye: rgb(0xd7f0b8), body: rgb(0x1c2a14), beak: rgb(0xd7f0b8),
		},
	}
)
