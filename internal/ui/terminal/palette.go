package terminal

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/internal/ui/theme"
)

// palette is a theme's colours.
type palette struct {
	backdrop, panel     tcell.Color
	text, faint, accent tcell.Color
	floor               [2]tcell.Color // a chequer
	edge, hedge, leaf   tcell.Color
	snakes              [roles]snakeColors
	foods               []tcell.Color
	glow                tcell.Color // behind the food, if anything
	bonus, danger       tcell.Color
	plumage             plumage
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
		floor: [2]tcell.Color{paper, paper}, edge: wall, hedge: paper, leaf: wall,
		foods: []tcell.Color{food}, bonus: Yellow, danger: Red,
		plumage: plumage{fan: Cyan, body: Blue, beak: White},
	}
	if paper != Black {
		p.bonus, p.plumage = text, plumage{fan: text, body: White, beak: text}
	}
	for i, color := range snakes {
		p.snakes[i] = snakeColors{color, [2]tcell.Color{color, color}, paper}
	}
	return p
}

func rgb(hex int32) tcell.Color { return tcell.NewHexColor(hex) }

func pair(first, second int32) [2]tcell.Color { return [2]tcell.Color{rgb(first), rgb(second)} }

var (
	peacockBlue = plumage{
		shade: rgb(0x0b4f57), fan: rgb(0x00af87), quill: rgb(0x00875f),
		eye: rgb(0xffd75f), body: rgb(0x1238d7), beak: rgb(0xffffff),
	}

	garden = palette{
		backdrop: rgb(0x0e130f), panel: rgb(0x0e130f),
		text: rgb(0xe9f0dc), faint: rgb(0x8fa08a), accent: rgb(0xafe75f),
		floor: pair(0x17221a, 0x1c291f), edge: rgb(0x7fa35f), hedge: rgb(0x14591c), leaf: rgb(0x3f9140),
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
		floor: pair(0x10142a, 0x151a34), edge: rgb(0x5f6fd7), hedge: rgb(0x232b78), leaf: rgb(0x4d5ac0),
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
		floor: pair(0x000000, 0x000000), edge: rgb(0xffffff), hedge: rgb(0xbcbcbc), leaf: rgb(0x000000),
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
		floor: pair(0xb4d794, 0xaed18d), edge: rgb(0x1c2a14), hedge: rgb(0x86a866), leaf: rgb(0x1c2a14),
		snakes: [roles]snakeColors{
			{rgb(0x1c2a14), pair(0x1c2a14, 0x2b3b1f), rgb(0xb4d794)},
			{rgb(0x1c2a14), pair(0x44582f, 0x44582f), rgb(0xb4d794)},
			{rgb(0x44582f), pair(0x5f7f48, 0x5f7f48), rgb(0xb4d794)},
		},
		foods: []tcell.Color{rgb(0x1c2a14)},
		bonus: rgb(0x1c2a14), danger: rgb(0x1c2a14),
		plumage: plumage{
			shade: rgb(0x86a866), fan: rgb(0x5f7f48), quill: rgb(0x5f7f48),
			eye: rgb(0xd7f0b8), body: rgb(0x1c2a14), beak: rgb(0xd7f0b8),
		},
	}
)
