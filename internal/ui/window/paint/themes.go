package paint

import (
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/view/theme"
)

var hex = canvas.Hex

func gardenPalette() Palette {
	return Palette{
		hour: byDay, BarText: hex(0xffffff), Soil: garden.Lawn.Day.Soil,
		Brick: hex(0xc9825a), Mortar: hex(0x6f4430),
		Danger: hex(0xd92d24), Warning: hex(0xff9d1c), Gold: hex(0xffd23e),
		MarkOutline: hex(0x55261c),
		Eye:         hex(0xffffff), Pupil: hex(0x16203f), Mouth: hex(0x8a1730),
		Card: hex(0xfffbef), CardText: hex(0x2b4423), CardRow: hex(0xeeecd4),
		Accent: hex(0x3f6fe8), AccentText: hex(0xffffff),
	}
}

func nightPalette() Palette {
	t := gardenPalette()
	t.hour, t.BarText, t.Soil = byNight, hex(0xe6ecff), garden.Lawn.Night.Soil
	t.Brick, t.Mortar = hex(0x66739b), hex(0x262e4c)
	t.Danger = hex(0xff5468)
	t.MarkOutline = hex(0x3a1428)
	t.Card, t.CardText, t.CardRow = hex(0x1b2646), hex(0xe6ecff), hex(0x2a3860)
	t.Accent, t.AccentText = hex(0x4fdcc4), hex(0x0a1c26)
	t.Hedges = Duotone{hex(0x06161e), hex(0x7fe0c0)}
	return t
}

func contrastPalette() Palette {
	t := gardenPalette()
	t.hour, t.BarText, t.Soil = noHour, canvas.White, hex(0x555555)
	t.plain = garden.Colors{
		Surround: hex(0x3c3c3c), Bar: canvas.Black, Ground: canvas.Black, Chequer: hex(0x121212),
		Soil: t.Soil, Arrow: garden.Lawn.Day.Arrow, Wall: hex(0xd8d8d8),
	}
	t.Brick, t.Mortar = canvas.White, hex(0x555555)
	t.Danger, t.Warning, t.Pupil = hex(0xff4040), hex(0xffb000), canvas.Black
	t.MarkOutline = hex(0x500000)
	t.Card, t.CardText, t.CardRow = canvas.Black, canvas.White, hex(0x333333)
	t.Accent, t.AccentText = hex(0xffee00), canvas.Black
	t.Hedges, t.FoodPlate = Duotone{hex(0xa0a0a0), canvas.White}, canvas.White
	t.Walls = Duotone{hex(0x8c8c8c), canvas.White}
	return t
}

const phoneInk, phoneDim, phoneScreen, phonePale = 0x1f2f16, 0x5f7a3c, 0xb5cf87, 0xdcefb4

func phonePalette() Palette {
	const ink, dim, screen, pale = phoneInk, phoneDim, phoneScreen, phonePale
	mono := Duotone{hex(ink), hex(0xc9e09c)}
	return Palette{
		plain: garden.Colors{
			Surround: hex(0x93b065), Bar: hex(ink), Ground: hex(screen), Chequer: hex(0xaec980),
			Soil: hex(0x93b065), Shadow: hex(ink).Alpha(0.16), Arrow: hex(ink).Alpha(0.7), Wall: hex(0x3d5528),
		},
		BarText: hex(screen), Soil: hex(0x93b065),
		Brick: hex(ink), Mortar: hex(dim),
		Danger: hex(ink), Warning: hex(dim), Gold: hex(pale),
		MarkOutline: hex(ink),
		Eye:         hex(pale), Pupil: hex(ink), Mouth: hex(dim),
		Card: hex(0xc2da96), CardText: hex(ink), CardRow: hex(0xaec980),
		Accent: hex(ink), AccentText: hex(screen),
		Sprites: mono, Hedges: mono, Walls: Duotone{hex(0x101a0a), hex(0x7a9650)}, Food: Duotone{hex(0x101a0a), hex(0x93b065)},
	}
}

// NewPalette returns a theme with the player's own colours for walls and food laid over it. Dyed adds their snake's.
func NewPalette(name theme.Name, colors theme.Colors) Palette {
	t := gardenPalette()
	switch name {
	case theme.Night:
		t = nightPalette()
	case theme.Contrast:
		t = contrastPalette()
	case theme.Phone:
		t = phonePalette()
	}
	for l := range look.Count {
		t.Skins[l] = skinOf(name, l)
	}
	chosen(colors[theme.Wall].Fore, func(c canvas.Color) { t.Brick, t.Mortar, t.Hedges, t.Walls = c, darker(c), shadesOf(c), shadesOf(c) })
	chosen(colors[theme.Wall].Back, func(c canvas.Color) { t.Mortar, t.Hedges, t.Walls = c, Duotone{c, t.Brick}, Duotone{c, t.Brick} })
	chosen(colors[theme.Food].Fore, func(c canvas.Color) { t.Food = shadesOf(c) })
	chosen(colors[theme.Food].Back, func(c canvas.Color) { t.FoodPlate = c })
	return t.withInks().In(garden.Lawn)
}

func chosen(c theme.Color, use func(canvas.Color)) {
	if c.Chosen() {
		use(canvas.FromRGB(c.RGB))
	}
}

func darker(c canvas.Color) canvas.Color { return c.Mix(canvas.Black, 0.55) }

func shadesOf(c canvas.Color) Duotone { return Duotone{darker(c), c.Mix(canvas.White, 0.25)} }
