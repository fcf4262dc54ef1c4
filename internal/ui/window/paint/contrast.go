package paint

import (
	"math"

	"snakegame/internal/ui/canvas"
)

// leastContrast is the 4.5 to 1 that WCAG asks of text, with a little to spare for rounding.
const leastContrast = 4.6

// Contrast is the ratio of lightness between two opaque colours, from 1 to 21, as WCAG defines it.
func Contrast(a, b canvas.Color) float64 {
	first, second := luminance(a)+0.05, luminance(b)+0.05
	return max(first/second, second/first)
}

func luminance(c canvas.Color) float64 {
	linear := func(level float32) float64 {
		if level <= 0.04045 {
			return float64(level) / 12.92
		}
		return math.Pow((float64(level)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// standingOut moves a colour towards a stronger one, only as far as it must to stand out from some others.
func standingOut(c, stronger canvas.Color, others ...canvas.Color) canvas.Color {
	const steps = 50
	step := 0.0
	for _, other := range others {
		for step < steps && Contrast(c.Mix(stronger, step/steps), other) < leastContrast {
			step++
		}
	}
	return c.Mix(stronger, step/steps)
}

// withInks works out the colours of text that must be read on every ground that a card has.
func (t Palette) withInks() Palette {
	grounds := []canvas.Color{t.Card, t.CardRow, t.WonGround(), t.ChosenGround()}
	t.faint = standingOut(t.CardText.Mix(t.Card, 0.22), t.CardText, grounds...)
	t.muted = standingOut(t.CardText.Mix(t.Card, 0.5), t.CardText, t.Card, t.CardRow)
	t.accentInk = standingOut(t.Accent.Mix(t.CardText, 0.15), t.accentDepth(), grounds...)
	return t
}

// accentDepth is the accent at its strongest against a card, with its hue kept.
func (t *Palette) accentDepth() canvas.Color {
	if Brightness(t.Card) < 0.5 {
		return canvas.White
	}
	return t.Accent.Mix(canvas.Black, 0.6)
}

// Faint is the colour of lesser text on a card.
func (t *Palette) Faint() canvas.Color { return t.faint }

// Muted is the colour of the words on a control that cannot be pressed.
func (t *Palette) Muted() canvas.Color { return t.muted }

// AccentInk is the accent, as it is for text on a card.
func (t *Palette) AccentInk() canvas.Color { return t.accentInk }

// ChosenGround lies under an item that is on.
func (t *Palette) ChosenGround() canvas.Color { return t.Card.Mix(t.Accent, 0.26) }

// WonGround lies under an item that has been won. On a dark card, more gold would drown the words.
func (t *Palette) WonGround() canvas.Color {
	if Brightness(t.Card) < 0.5 {
		return t.Card.Mix(t.Gold, 0.24)
	}
	return t.Card.Mix(t.Gold, 0.36)
}

// TagGround is a snake's colour, made just dark or light enough for a name in InkOn that colour.
func (t *Palette) TagGround(body canvas.Color) canvas.Color {
	if t.InkOn(body) == t.Pupil {
		return standingOut(body, canvas.White, t.Pupil)
	}
	return standingOut(body, canvas.Black, t.Eye)
}

// LabelGround lies under a few words on the board.
func (t *Palette) LabelGround() canvas.Color { return t.Bar.Mix(canvas.Black, 0.25).Alpha(0.88) }
