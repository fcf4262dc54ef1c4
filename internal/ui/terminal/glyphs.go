package terminal

import "snakegame/entities"

// glyphs are the shapes of things. They differ enough to play by with no colour.
type glyphs struct {
	cellGlyphs
	solidEdge, openEdge, panelEdge box
	arrows                         map[string]string // shorter names for the arrow keys
	meterFull, meterEmpty          string
	pointer, less, more, star, won string
}

// cellGlyphs are each as wide as a cell.
type cellGlyphs struct {
	twistGlyphs
	snakes            [roles]snakeGlyphs
	food, path, crash string
	warnings          compass                   // by the peacock's step
	tails             [entities.Left + 1]string // by the way it follows; empty if tails do not taper
	bonus             string                    // one column: the countdown follows it if there is room
}

// compass has a glyph for each of the eight ways, row by row.
type compass [3][3]string

func (c compass) toward(step entities.Point) string { return c[step.Y+1][step.X+1] }

type snakeGlyphs struct {
	heads [entities.Left + 1]string // by gaze: none, up, right, down, left
	body  string
}

// box is the characters of a frame, row by row.
type box struct {
	topLeft, top, topRight          string
	left, right                     string
	bottomLeft, bottom, bottomRight string
}

// role says whose a snake is.
type role int

const (
	firstPlayer role = iota
	secondPlayer
	rival
	roles
)

func glyphsFor(unicode bool, cellWidth int) glyphs {
	g, square, narrow := asciiGlyphs, asciiSquare, asciiNarrow
	if unicode {
		g, square, narrow = unicodeGlyphs, unicodeSquare, unicodeNarrow
	}
	g.cellGlyphs = square
	if cellWidth == narrowCell {
		g.cellGlyphs = narrow
	}
	return g
}

var (
	unicodeGlyphs = glyphs{
		solidEdge: box{"▄", "▄", "▄", "█", "█", "▀", "▀", "▀"},
		openEdge:  box{"╭", "╌", "╮", "╎", "╎", "╰", "╌", "╯"},
		panelEdge: box{"╭", "─", "╮", "│", "│", "╰", "─", "╯"},
		arrows:    map[string]string{"Up": "↑", "Left": "←", "Down": "↓", "Right": "→"},
		meterFull: "━", meterEmpty: "─",
		pointer: "►", less: "◄", more: "►", star: "★", won: "✓",
	}
	unicodeSquare = cellGlyphs{
		twistGlyphs: unicodeSquareTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"●●", "◓◓", "◑◑", "◒◒", "◐◐"}, "◄►"},
			{[...]string{"■■", "■▲", "■►", "■▼", "◄■"}, "══"},
			{[...]string{"○○", "○▲", "○►", "○▼", "◄○"}, "╳╳"},
		},
		tails: [...]string{"", "▜▛", "━█", "▟▙", "█━"},
		food:  "◖◗", bonus: "★", path: "╶╴", crash: "><",
		warnings: compass{{"⇖⇖", "⇑⇑", "⇗⇗"}, {"⇐⇐", "", "⇒⇒"}, {"⇙⇙", "⇓⇓", "⇘⇘"}},
	}
	unicodeNarrow = cellGlyphs{
		twistGlyphs: unicodeNarrowTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"@", "▲", "►", "▼", "◄"}, "♦"},
			{[...]string{"■", "△", "▷", "▽", "◁"}, "═"},
			{[...]string{"○", "↑", "→", "↓", "←"}, "╳"},
		},
		food: "●", bonus: "★", path: "·", crash: "X",
		warnings: compass{{"⇖", "⇑", "⇗"}, {"⇐", "", "⇒"}, {"⇙", "⇓", "⇘"}},
	}

	asciiGlyphs = glyphs{
		solidEdge: box{"#", "#", "#", "#", "#", "#", "#", "#"},
		openEdge:  box{".", ".", ".", ":", ":", ":", ".", ":"},
		panelEdge: box{"+", "-", "+", "|", "|", "+", "-", "+"},
		meterFull: "=", meterEmpty: "-",
		pointer: ">", less: "<", more: ">", star: "*", won: "*",
	}
	asciiSquare = cellGlyphs{
		twistGlyphs: asciiSquareTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"@@", "@^", "@>", "@v", "<@"}, "[]"},
			{[...]string{"&&", "&^", "&>", "&v", "<&"}, "=="},
			{[...]string{"CC", "C^", "C>", "Cv", "<C"}, "xx"},
		},
		food: "()", bonus: "$", path: " +", crash: "><",
		warnings: compass{{"<^", "^^", "^>"}, {"<<", "", ">>"}, {"<v", "vv", "v>"}},
	}
	asciiNarrow = cellGlyphs{
		twistGlyphs: asciiNarrowTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"@", "^", ">", "v", "<"}, "o"},
			{[...]string{"&", "A", "}", "V", "{"}, "="},
			{[...]string{"C", "n", ")", "u", "("}, "x"},
		},
		food: "*", bonus: "$", path: "+", crash: "X",
		// The arrows are taken by the heads, so these give the line of the step.
		warnings: compass{{`\`, "!", "/"}, {"-", "", "-"}, {"/", "!", `\`}},
	}
)
