package snakes

import (
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// ink is one of a skin's own colours, or else 0xRRGGBB.
type ink uint32

const (
	bodyInk ink = 1<<24 + iota
	marksInk
	headInk
)

const white, cream, black, gold ink = 0xffffff, 0xfff4dc, 0x221c2c, 0xffd04a

func (i ink) on(skin *paint.Skin) canvas.Color {
	switch i {
	case bodyInk:
		return skin.Body
	case marksInk:
		return skin.Marks
	case headInk:
		return skin.Head
	}
	return skin.Trim.Recolor(canvas.Hex(uint32(i)))
}

// patch is a shape in one ink.
type patch struct {
	shape canvas.Shape
	ink   ink
	soft  float64 // the width over which its edge fades, on a body
}

type mixedPatch struct {
	patch
	color canvas.Color
}

func mixed(patches []patch, skin *paint.Skin) (all []mixedPatch) {
	for _, p := range patches {
		all = append(all, mixedPatch{p, p.ink.on(skin)})
	}
	return all
}
