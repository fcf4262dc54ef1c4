package paint

import (
	"slices"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view/theme"
)

func skinOf(name theme.Name, l look.Look) Skin {
	colors := name.Skin(l)
	body, marks, head := hex(colors.Body), hex(colors.Marks), hex(colors.Head)
	skin := Skin{Body: body, Marks: marks, Head: head, Outline: outlineOf(body, marks), HeadOutline: outlineOf(head, body, marks)}
	switch name {
	case theme.Contrast:
		skin.Outline, skin.HeadOutline = canvas.White, canvas.Black // or the eyes would run into it
	case theme.Phone:
		return phoneSkin(l, skin)
	}
	return skin
}

// outlineOf darkens the first of some colours that is not white, which would give a dull grey.
func outlineOf(colors ...canvas.Color) canvas.Color {
	first := slices.IndexFunc(colors, func(c canvas.Color) bool { return Brightness(c) < 0.93 })
	return colors[max(first, 0)].Mix(hex(0x140818), 0.64)
}

// phoneSkin makes a player dark or pale, and leaves the shades between to the rival.
func phoneSkin(l look.Look, colored Skin) Skin {
	ink := hex(phoneInk)
	shades := func(c canvas.Color) (own, marks canvas.Color) {
		switch {
		case l == look.Rival:
			return hex(0x93b065), ink
		case Brightness(c) > 0.7:
			return hex(0xe6f6c4), hex(0x435c2c)
		case Brightness(c) > 0.4 && l != look.Diamond:
			return hex(0x56703a), hex(phonePale)
		}
		return hex(0x2c4020), hex(phoneScreen)
	}
	body, marks := shades(colored.Body)
	head, _ := shades(colored.Head)
	return Skin{Body: body, Marks: marks, Outline: ink, Head: head, HeadOutline: ink, Trim: Duotone{ink, hex(phonePale)}}
}

// Dyed returns the palette with one look as the player's own, in the colours that they chose for their head and body.
func (t Palette) Dyed(l look.Look, colors theme.Colors) Palette {
	t.Own = l
	own := &t.Skins[l]
	chosen(colors[theme.Body].Fore, func(c canvas.Color) { own.Body, own.Outline, own.Trim = c, darker(c), shadesOf(c) })
	chosen(colors[theme.Body].Back, func(c canvas.Color) { own.Marks = c })
	chosen(colors[theme.Head].Fore, func(c canvas.Color) { own.Head, own.HeadOutline = c, darker(c) })
	chosen(colors[theme.Head].Back, func(c canvas.Color) { own.HeadOutline = c })
	return t
}
