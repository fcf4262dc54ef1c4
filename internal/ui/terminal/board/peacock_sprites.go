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

// plumes is how the peacock is drawn with one set of characters.
type plumes struct {
	birds           [aspects][][]string // smallest first; the train shows through a dot
	eyespot         string
	falling, rising string    // quills
	wings           [2]string // the right one, raised and lowered
}

// portraits need Unicode and many colours.
var portraits = plumes{
	birds: [aspects][][]string{
		front: {
			{"•"}, {"••"}, {"••", "◥◤"}, {"ii", "••", "◥◤"}, {".••.", "▟◥◤▙", ".┛┗."},
			{".ii.", ".••.", "▟◥◤▙", "▝┛┗▘"},
			{"..ii..", "..••..", "..◥◤..", "▗████▖", "▝████▘", "..┛┗.."},
		},
		side: {
			{"•"}, {"•►"}, {"•►", "█▖"}, {"i.", "•►", "█▖"}, {"..•►", "▜██▌", ".┗┗."},
			{"..ii.", "..▐•►", "▜███▌", ".▝┗┗."},
			{"....ii.", "....█•►", "....█▌.", "▜█████▖", ".▀███▀.", "..┗.┗.."},
		},
		back: {
			{"▲"}, {"◢◣"}, {"◢◣", "██"}, {"◢◣", "██", "┛┗"}, {".◢◣.", "▟██▙", ".┛┗."},
			{".◢◣.", ".██.", "▟██▙", "▝┛┗▘"},
			{"..◢◣..", "..██..", "..██..", "▗████▖", "▝████▘", "..┛┗.."},
		},
	},
	eyespot: "◉", falling: "╲", rising: "╱", wings: [2]string{"▄▀", "▀▄"},
}

// sketches do on any terminal.
var sketches = plumes{
	birds: [aspects][][]string{
		front: {{`P`}, {`oo`}, {`oo`, `\/`}, {`\||/`, `(oo)`, `/\/\`}},
		side:  {{`P`}, {`o>`}, {`o>`, `||`}, {`\|/ `, `(o> `, `/__\`}},
		back:  {{`P`}, {`/\`}, {`/\`, `oo`}, {` /\ `, `(oo)`, `/__\`}},
	},
	eyespot: "O", falling: `\`, rising: "/", wings: [2]string{"^^", "vv"},
}

// The characters of a portrait that are not blue feathers on the train.
const (
	eyes, openBeak  = "•", "◥◤"
	legs, raisedLeg = "┛┗", "╹"
	horn            = "►◄▲◢◣" + legs + raisedLeg
)

// mirrored gives the characters of a bird that differ in a mirror.
var mirrored = map[string]string{
	`\`: "/", "/": `\`, "(": ")", ")": "(", ">": "<", "P": "q",
	"►": "◄", "▐": "▌", "▌": "▐", "▜": "▛", "▝": "▘", "▖": "▗", "┗": "┛",
}
