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
	snakes                   [roles]snakeGlyphs
	hedge, food, path, crash string
	warnings                 [3][3]string              // by the peacock's step, as on a compass
	tails                    [entities.Left + 1]string // by the way it follows; empty if tails do not taper
	bonus                    string                    // one column: the countdown follows it if there is room
}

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
		snakes: [roles]snakeGlyphs{
			{[...]string{"●●", "◓◓", "◑◑", "◒◒", "◐◐"}, "◄►"},
			{[...]string{"■■", "■▲", "■►", "■▼", "◄■"}, "══"},
			{[...]string{"○○", "○▲", "○►", "○▼", "◄○"}, "╳╳"},
		},
		tails: [...]string{"", "▜▛", "━█", "▟▙", "█━"},
		hedge: "♣♣", food: "◖◗", bonus: "★", path: "╶╴", crash: "><",
		warnings: [3][3]string{{"⇖⇖", "⇑⇑", "⇗⇗"}, {"⇐⇐", "", "⇒⇒"}, {"⇙⇙", "⇓⇓", "⇘⇘"}},
	}
	unicodeNarrow = cellGlyphs{
		snakes: [roles]snakeGlyphs{
			{[...]string{"@", "▲", "►", "▼", "◄"}, "♦"},
			{[...]string{"■", "△", "▷", "▽", "◁"}, "═"},
			{[...]string{"○", "↑", "→", "↓", "←"}, "╳"},
		},
		hedge: "♣", food: "●", bonus: "★", path: "·", crash: "X",
		warnings: [3][3]string{{"⇖", "⇑", "⇗"}, {"⇐", "", "⇒"}, {"⇙", "⇓", "⇘"}},
	}

	asciiGlyphs = glyphs{
		solidEdge: box{"#", "#", "#", "#", "#", "#", "#", "#"},
		openEdge:  box{".", ".", ".", ":", ":", ":", ".", ":"},
		panelEdge: box{"+", "-", "+", "|", "|", "+", "-", "+"},
		meterFull: "=", meterEmpty: "-",
		pointer: ">", less: "<", more: ">", star: "*", won: "*",
	}
	asciiSquare = cellGlyphs{
		snakes: [roles]snakeGlyphs{
			{[...]string{"@@", "@^", "@>", "@v", "<@"}, "[]"},
			{[...]string{"&&", "&^", "&>", "&v", "<&"}, "=="},
			{[...]string{"CC", "C^", "C>", "Cv", "<C"}, "xx"},
		},
		hedge: "##", food: "()", bonus: "$", path: " .", crash: "><",
		warnings: [3][3]string{{"<^", "^^", "^>"}, {"<<", "", ">>"}, {"<v", "vv", "v>"}},
	}
	asciiNarrow = cellGlyphs{
		snakes: [roles]snakeGlyphs{
			{[...]string{"@", "^", ">", "v", "<"}, "o"},
			{[...]string{"&", "A", "}", "V", "{"}, "="},
			{[...]string{"C", "n", ")", "u", "("}, "x"},
		},
		hedge: "#", food: "*", bonus: "$", path: ".", crash: "X",
		// The arrows are taken by the heads, so these give the line of the step.
		warnings: [3][3]string{{`\`, "!", "/"}, {"-", "", "-"}, {"/", "!", `\`}},
	}
)
