package paint

import (
	"math"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

// Skin is one snake's colours.
type Skin struct {
	Body, Marks, Outline canvas.Color
	Head, HeadOutline    canvas.Color
	Trim                 Duotone // redraws any other colours of its markings, and of what it wears
}

// Duotone redraws a sprite in the shades between two colours. The zero value leaves it be.
type Duotone struct{ Dark, Light canvas.Color }

// hour says which of its colours a garden is shown in.
type hour uint8

const (
	noHour hour = iota // the theme has colours of its own, and gardens differ only in shape
	byDay
	byNight
)

// Palette is a theme's colours.
type Palette struct {
	hour  hour
	plain garden.Colors // of every garden, if there is no hour

	Surround, Bar, BarText canvas.Color
	Lawn, Soil, Shadow     canvas.Color
	Brick, Mortar          canvas.Color
	Danger, Warning, Gold  canvas.Color
	MarkOutline            canvas.Color // of arrows and rings on the ground
	Eye, Pupil, Mouth      canvas.Color

	Card, CardText, CardRow canvas.Color
	Accent, AccentText      canvas.Color
	faint, muted, accentInk canvas.Color

	Skins                 [look.Count]Skin
	Own                   look.Look // the one that the player wears
	Sprites, Hedges, Food Duotone
	Walls                 Duotone      // of every garden but the lawn
	FoodPlate             canvas.Color // under the food; usually transparent
}

// ColorsOf returns a garden's colours in this theme.
func (t *Palette) ColorsOf(g *garden.Garden) garden.Colors {
	switch t.hour {
	case byDay:
		return g.Day
	case byNight:
		return g.Night
	}
	return t.plain
}

// In returns the palette with the status bar, shadows and the like matched to a garden.
func (t Palette) In(g *garden.Garden) Palette {
	c := t.ColorsOf(g)
	t.Surround, t.Bar, t.Lawn, t.Shadow = c.Surround, c.Bar, c.Ground, c.Shadow
	if g.Nocturnal && t.FoodPlate.A == 0 {
		t.FoodPlate = c.Gleam.Alpha(0.3) // or a frog might pass for a tree
	}
	return t
}

// Recolor returns a colour as the duotone redraws it.
func (d Duotone) Recolor(c canvas.Color) canvas.Color {
	if d == (Duotone{}) {
		return c
	}
	return d.Dark.Mix(d.Light, Brightness(c))
}

// Tint returns a drawing's colour as the theme shows it.
func (t *Palette) Tint(rgb uint32) canvas.Color { return t.Sprites.Recolor(canvas.Hex(rgb)) }

// Monochrome reports whether the theme shows every drawing in the shades of one colour.
func (t *Palette) Monochrome() bool { return t.Sprites != Duotone{} }

// Edge returns the colour in which to outline part of a snake: the usual one, or a light one if the part would be lost on dark ground.
func (t *Palette) Edge(fill, outline canvas.Color) canvas.Color {
	if max(Brightness(fill), Brightness(outline), Brightness(t.Lawn)) < 0.5 {
		return fill.Mix(canvas.White, 0.55)
	}
	return outline
}

// Bold returns whichever of a snake's body and its edge stands out more from the ground.
func (t *Palette) Bold(skin *Skin) canvas.Color {
	edge, ground := t.Edge(skin.Body, skin.Outline), Brightness(t.Lawn)
	if math.Abs(Brightness(edge)-ground) > math.Abs(Brightness(skin.Body)-ground) {
		return edge
	}
	return skin.Body
}

// InkOn returns a colour for words on a snake's skin.
func (t *Palette) InkOn(ground canvas.Color) canvas.Color {
	if Brightness(ground) > 0.5 {
		return t.Pupil
	}
	return t.Eye
}

func Brightness(c canvas.Color) float64 { return float64(0.3*c.R + 0.59*c.G + 0.11*c.B) }

// Rim is the colour of a card's edge.
func (t *Palette) Rim() canvas.Color { return t.Card.Mix(t.CardText, 0.45) }

func (t *Palette) Confetti() []canvas.Color {
	return []canvas.Color{t.Gold, t.Eye, t.Danger, t.Skins[look.Diamond].Body, t.Skins[look.Dotty].Body, t.Skins[look.Sweetheart].Body}
}

// BubbleColor stands for power-ups. It is for Tint.
const BubbleColor = 0x6fd4ff
