package board

import (
	"snakegame/entities"
)

// aspect is the side from which the peacock is seen.
type aspect int

const (
	front aspect = iota
	side         // facing right; the mirror image faces left
	back
	aspects
)

func aspectOf(step entities.Point) aspect {
	switch {
	case step.X != 0:
		return side
	case step.Y < 0:
		return back
	}
	return front
}

// The dots of a portrait are shade, fan, quill, eye, body and beak.
const plumageLetters = ".fqebk"

// Portraits of the peacock, two square dots to a character, smallest first.
var portraits = [aspects][][]string{
	front: {{
		"effe",
		"fbbf",
		"ekke",
		".bb.",
	}, {
		".ee.",
		"effe",
		"fbbf",
		"ekke",
		"fbbf",
		"ebbe",
		".bb.",
		".kk.",
	}, {
		".effe.",
		"fqbbqf",
		"efkkfe",
		"fqbbqf",
		".ebbe.",
		"..kk..",
	}, {
		"..effe..",
		".effffe.",
		"fffbbfff",
		"eqfkkfqe",
		"ffqbbqff",
		"eqbbbbqe",
		".qbbbbq.",
		"..k..k..",
	}},
	side: {{
		"ef..",
		"ffbk",
		"ebb.",
		".k..",
	}, {
		"e...",
		"fe..",
		"ffbk",
		"eqb.",
		"fbb.",
		"ebb.",
		".b..",
		".kk.",
	}, {
		"efe...",
		"fqfbbk",
		"eqqb..",
		"fqbb..",
		"ebbb..",
		"..kk..",
	}, {
		".efe.e..",
		"efffqbb.",
		"fqqfqbbk",
		"eqqqqb..",
		"fqqbbb..",
		"efbbbb..",
		".e.bb...",
		"...k.k..",
	}},
	back: {{
		".kk.",
		"ebbe",
		"fbbf",
		"effe",
	}, {
		".kk.",
		".bb.",
		".bb.",
		"ebbe",
		"fbbf",
		"eqqe",
		"ffff",
		".ee.",
	}, {
		"..kk..",
		"..bb..",
		"efbbfe",
		"fqbbqf",
		"efqqfe",
		".feef.",
	}, {
		"...kk...",
		"...bb...",
		"e..bb..e",
		"ffbbbbff",
		"eqqbbqqe",
		"ffqqqqff",
		".effffe.",
		"..effe..",
	}},
}

// The bird in front of its fan where there are too few colours for a portrait, smallest first.
var sketches = [aspects][][]string{
	front: {{`P`}, {`oo`, `\/`}, {`\||/`, `(oo)`, `/\/\`}},
	side:  {{`P`}, {`o>`, `||`}, {`\|/ `, `(o> `, `/__\`}},
	back:  {{`P`}, {`/\`, `oo`}, {` /\ `, `(oo)`, `/__\`}},
}

// mirrored gives the characters of a sketch that differ in a mirror.
var mirrored = map[string]string{`\`: "/", "/": `\`, "(": ")", ")": "(", ">": "<", "P": "q"}
