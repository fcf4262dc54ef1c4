package window

import (
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/view/theme"
)

// skin is one snake's colours.
type skin struct {
	body, marks, outline canvas.Color
	head, headOutline    canvas.Color
}

// duotone redraws a sprite in the shades between two colours. The zero value leaves it be.
type duotone struct{ dark, light canvas.Color }

// hour says which of its colours a garden is shown in.
type hour uint8

const (
	noHour hour = iota // the theme has colours of its own, and gardens differ only in shape
	byDay
	byNight
)

type palette struct {
	hour hour

	surround, bar, barText   canvas.Color
	lawn, lawnChequer        canvas.Color
	soil, shadow             canvas.Color
	brick, mortar            canvas.Color
	danger, warning, gold    canvas.Color
	edgeArrow, mapWall, leaf canvas.Color
	sand, briar, rose        canvas.Color // the peacock's square
	dashes                   canvas.Color // round the cells it will step on
	eye, pupil, mouth        canvas.Color

	card, cardText, cardRow canvas.Color
	accent, accentText      canvas.Color

	skins                 [markings]skin
	sprites, hedges, food duotone
	walls                 duotone      // of every garden but the lawn
	foodPlate             canvas.Color // under the food; usually transparent
}

var hex = canvas.Hex

var nightDashes = hex(0xffc860)

func newSkin(body, marks, outline uint32) skin {
	return skin{hex(body), hex(marks), hex(outline), hex(body), hex(outline)}
}

// dressSeats gives players 3 to 8 a theme's colours, with these markings.
func (t *palette) dressSeats(name theme.Name, marks ...uint32) {
	for i, rgb := range name.SeatColors() {
		body := canvas.FromRGB(rgb)
		outline := body.Mix(hex(0x140818), 0.64)
		t.skins[hearts+marking(i)] = skin{body, hex(marks[i]), outline, body, outline}
	}
}

func gardenPalette() palette {
	t := palette{
		hour: byDay, barText: hex(0xffffff), soil: garden.Lawn.Day.Soil, leaf: hex(0x559647),
		brick: hex(0xc9825a), mortar: hex(0x6f4430),
		danger: hex(0xe0342b), warning: hex(0xff9d1c), gold: hex(0xffd23e),
		sand: hex(0xf0d49a), briar: hex(0x55261c), rose: hex(0xe8323c), dashes: hex(0xb8480c),
		eye: hex(0xffffff), pupil: hex(0x16203f), mouth: hex(0x8a1730),
		card: hex(0xfffbef), cardText: hex(0x2b4423), cardRow: hex(0xeeecd4),
		accent: hex(0x3f6fe8), accentText: hex(0xffffff),
		skins: [markings]skin{
			diamonds: newSkin(0x4274ec, 0xffd84a, 0x1d3590),
			spots:    newSkin(0xf58a2c, 0xfff4dc, 0x93420c),
			bands:    newSkin(0x9350c8, 0x36185e, 0x36185e),
		},
	}
	t.dressSeats(theme.Garden, 0xc2185b, 0x33260c, 0xfff4e8, 0x39425c, 0xf3d9a4, 0xe4fff4)
	return t.in(garden.Lawn)
}

func nightPalette() palette {
	t := gardenPalette()
	t.hour, t.barText, t.soil = byNight, hex(0xe6ecff), garden.Lawn.Night.Soil
	t.brick, t.mortar = hex(0x66739b), hex(0x262e4c)
	t.danger = hex(0xff5468)
	t.sand, t.briar, t.rose, t.dashes = hex(0xa498b4), hex(0x3a1428), hex(0xff5468), nightDashes
	t.card, t.cardText, t.cardRow = hex(0x1b2646), hex(0xe6ecff), hex(0x2a3860)
	t.accent, t.accentText = hex(0x4fdcc4), hex(0x0a1c26)
	t.skins = [markings]skin{
		diamonds: newSkin(0x3fd6bd, 0xfff3b0, 0x0d5f5c),
		spots:    newSkin(0xffa347, 0xfff4dc, 0x8a4410),
		bands:    newSkin(0xc486f7, 0x54268c, 0x4a2280),
	}
	t.dressSeats(theme.Night, 0xc2185b, 0x22300c, 0xfff4e8, 0x39425c, 0xf8e4b8, 0xe4f0ff)
	t.hedges, t.leaf = duotone{hex(0x06161e), hex(0x7fe0c0)}, hex(0x367072)
	return t.in(garden.Lawn)
}

func contrastPalette() palette {
	t := gardenPalette()
	t.surround, t.bar, t.barText = hex(0x3c3c3c), canvas.Black, canvas.White
	t.hour, t.lawn, t.lawnChequer = noHour, canvas.Black, hex(0x121212)
	t.soil, t.shadow = hex(0x555555), canvas.Color{}
	t.brick, t.mortar, t.mapWall, t.leaf = canvas.White, hex(0x555555), hex(0xd8d8d8), hex(0x979797)
	t.danger, t.warning, t.pupil = hex(0xff4040), hex(0xffb000), canvas.Black
	t.sand, t.briar, t.rose, t.dashes = canvas.White, hex(0x500000), hex(0xff2020), t.warning
	t.card, t.cardText, t.cardRow = canvas.Black, canvas.White, hex(0x333333)
	t.accent, t.accentText = hex(0xffee00), canvas.Black
	t.skins = [markings]skin{
		diamonds: newSkin(0xffee00, 0x000000, 0xffffff),
		spots:    newSkin(0x00e0ff, 0x000000, 0xffffff),
		bands:    newSkin(0xff70e0, 0x000000, 0xffffff),
	}
	t.dressSeats(theme.Contrast, 0, 0, 0xffffff, 0, 0, 0xffffff)
	for i := range t.skins {
		// A head's outline is dark, or the eyes would run into it.
		t.skins[i].outline, t.skins[i].headOutline = canvas.White, canvas.Black
	}
	t.hedges, t.foodPlate = duotone{hex(0xa0a0a0), canvas.White}, canvas.White
	t.walls = duotone{hex(0x8c8c8c), canvas.White}
	return t
}

func phonePalette() palette {
	const ink, dim, glass, pale = 0x1f2f16, 0x5f7a3c, 0xb5cf87, 0xdcefb4
	mono := duotone{hex(ink), hex(0xc9e09c)}
	return palette{
		surround: hex(0x93b065), bar: hex(ink), barText: hex(glass),
		lawn: hex(glass), lawnChequer: hex(0xaec980), soil: hex(0x93b065), shadow: hex(ink).Alpha(0.16),
		brick: hex(ink), mortar: hex(dim),
		danger: hex(ink), warning: hex(dim), gold: hex(pale),
		sand: hex(pale), briar: hex(ink), rose: hex(dim), dashes: hex(ink),
		edgeArrow: hex(ink).Alpha(0.7), mapWall: hex(0x3d5528), leaf: hex(0x617a44),
		eye: hex(pale), pupil: hex(ink), mouth: hex(dim),
		card: hex(0xc2da96), cardText: hex(ink), cardRow: hex(0xaec980),
		accent: hex(ink), accentText: hex(glass),
		skins: [markings]skin{
			diamonds: newSkin(0x2c4020, glass, ink), spots: newSkin(dim, pale, ink), bands: newSkin(0x9ab86c, ink, ink),
			hearts: newSkin(pale, dim, ink), chevrons: newSkin(0x93b065, ink, ink), stripe: newSkin(0x2c4020, pale, ink),
			rings: newSkin(pale, ink, ink), checks: newSkin(0x435c2c, glass, ink), wave: newSkin(dim, pale, ink),
		},
		sprites: mono, hedges: mono, walls: duotone{hex(0x101a0a), hex(0x7a9650)}, food: duotone{hex(0x101a0a), hex(0x93b065)},
	}
}

// newPalette returns a theme with the player's own colours laid over it.
func newPalette(name theme.Name, colors theme.Colors) palette {
	t := gardenPalette()
	switch name {
	case theme.Night:
		t = nightPalette()
	case theme.Contrast:
		t = contrastPalette()
	case theme.Phone:
		t = phonePalette()
	}
	chosen := func(c theme.Color, use func(canvas.Color)) {
		if c.Chosen() {
			use(canvas.FromRGB(c.RGB))
		}
	}
	darker := func(c canvas.Color) canvas.Color { return c.Mix(canvas.Black, 0.55) }
	shadesOf := func(c canvas.Color) duotone { return duotone{darker(c), c.Mix(canvas.White, 0.25)} }
	own := &t.skins[diamonds]
	chosen(colors[theme.Body].Fore, func(c canvas.Color) { own.body, own.outline = c, darker(c) })
	chosen(colors[theme.Body].Back, func(c canvas.Color) { own.marks = c })
	chosen(colors[theme.Head].Fore, func(c canvas.Color) { own.head, own.headOutline = c, darker(c) })
	chosen(colors[theme.Head].Back, func(c canvas.Color) { own.headOutline = c })
	chosen(colors[theme.Wall].Fore, func(c canvas.Color) { t.brick, t.mortar, t.hedges, t.walls = c, darker(c), shadesOf(c), shadesOf(c) })
	chosen(colors[theme.Wall].Back, func(c canvas.Color) { t.mortar, t.hedges, t.walls = c, duotone{c, t.brick}, duotone{c, t.brick} })
	chosen(colors[theme.Food].Fore, func(c canvas.Color) { t.food = shadesOf(c) })
	chosen(colors[theme.Food].Back, func(c canvas.Color) { t.foodPlate = c })
	return t
}

// recolor returns the change that a duotone makes to a pixel, or nil for none.
func (d duotone) recolor() func(canvas.Color) canvas.Color {
	if d == (duotone{}) {
		return nil
	}
	return func(c canvas.Color) canvas.Color {
		return d.dark.Mix(d.light, brightness(c))
	}
}

// inkOn returns a colour for words on a snake's skin.
func (t *palette) inkOn(ground canvas.Color) canvas.Color {
	if brightness(ground) > 0.5 {
		return t.pupil
	}
	return t.eye
}

func brightness(c canvas.Color) float64 { return float64(0.3*c.R + 0.59*c.G + 0.11*c.B) }

// faint is the colour of lesser text on a card.
func (t *palette) faint() canvas.Color { return t.cardText.Mix(t.card, 0.22) }

// rim is the colour of a card's edge.
func (t *palette) rim() canvas.Color { return t.card.Mix(t.cardText, 0.45) }

// accentInk is the accent, as it is for text on a card.
func (t *palette) accentInk() canvas.Color { return t.accent.Mix(t.cardText, 0.15) }
