package terminal

import (
	"snakegame/entities"
	"snakegame/game"
)

// glyphs are the shapes of things. They differ enough to play by with no colour.
type glyphs struct {
	cellGlyphs
	solidEdge, openEdge, panelEdge box
	arrows                         map[string]string // shorter names for the arrow keys
	meterFull, meterEmpty          string
	pointer, less, more, star, won string
	out                            string  // beside the name of a snake that has died
	stone                          string  // of a podium
	bearings                       compass // towards what is out of sight
}

// cellGlyphs are each as wide as a cell.
type cellGlyphs struct {
	twistGlyphs
	snakes            [roles]snakeGlyphs
	food, path, crash string
	remains           string                    // of a snake that has just been taken off the board
	warnings          compass                   // by the peacock's step
	tails             [entities.Left + 1]string // by the way it follows; empty if tails do not taper
	bonus             string                    // one column: the countdown follows it if there is room
}

// compass has a glyph for each of the eight ways, row by row.
type compass [3][3]string

func (c compass) toward(step entities.Point) string { return c[step.Y+1][step.X+1] }

// snakeGlyphs are one snake's look. From the third player on, a head bears its number, and in a narrow cell nothing else.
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
	thirdPlayer      // and the rest follow it
	roles       role = game.MaxPlayers + 1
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
		pointer: "►", less: "◄", more: "►", star: "★", won: "✓", out: "✗", stone: "▒",
		bearings: compass{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}},
	}
	unicodeSquare = cellGlyphs{
		twistGlyphs: unicodeSquareTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"●●", "◓◓", "◑◑", "◒◒", "◐◐"}, "◄►"},
			{[...]string{"■■", "■▲", "■►", "■▼", "◄■"}, "══"},
			{[...]string{"○○", "○▲", "○►", "○▼", "◄○"}, "╳╳"},
			{[...]string{"3♥", "3▲", "3►", "3▼", "◄3"}, "♥♥"},
			{[...]string{"4∧", "4▲", "4►", "4▼", "◄4"}, "∧∧"},
			{[...]string{"5┃", "5▲", "5►", "5▼", "◄5"}, "┃┃"},
			{[...]string{"6o", "6▲", "6►", "6▼", "◄6"}, "oo"},
			{[...]string{"7▚", "7▲", "7►", "7▼", "◄7"}, "▚▚"},
			{[...]string{"8∿", "8▲", "8►", "8▼", "◄8"}, "∿∿"},
		},
		tails: [...]string{"", "▜▛", "━█", "▟▙", "█━"},
		food:  "◖◗", bonus: "★", path: "╶╴", crash: "><", remains: "××",
		warnings: compass{{"⇖⇖", "⇑⇑", "⇗⇗"}, {"⇐⇐", "", "⇒⇒"}, {"⇙⇙", "⇓⇓", "⇘⇘"}},
	}
	unicodeNarrow = cellGlyphs{
		twistGlyphs: unicodeNarrowTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"@", "▲", "►", "▼", "◄"}, "♦"},
			{[...]string{"■", "△", "▷", "▽", "◁"}, "═"},
			{[...]string{"○", "↑", "→", "↓", "←"}, "╳"},
			{[...]string{"3", "3", "3", "3", "3"}, "♥"},
			{[...]string{"4", "4", "4", "4", "4"}, "∧"},
			{[...]string{"5", "5", "5", "5", "5"}, "┃"},
			{[...]string{"6", "6", "6", "6", "6"}, "o"},
			{[...]string{"7", "7", "7", "7", "7"}, "▚"},
			{[...]string{"8", "8", "8", "8", "8"}, "∿"},
		},
		food: "●", bonus: "★", path: "·", crash: "X", remains: "×",
		warnings: compass{{"⇖", "⇑", "⇗"}, {"⇐", "", "⇒"}, {"⇙", "⇓", "⇘"}},
	}

	asciiGlyphs = glyphs{
		solidEdge: box{"#", "#", "#", "#", "#", "#", "#", "#"},
		openEdge:  box{".", ".", ".", ":", ":", ":", ".", ":"},
		panelEdge: box{"+", "-", "+", "|", "|", "+", "-", "+"},
		meterFull: "=", meterEmpty: "-",
		pointer: ">", less: "<", more: ">", star: "*", won: "*", out: "X", stone: "#",
		bearings: compass{{"<^", "^", "^>"}, {"<", "", ">"}, {"<v", "v", "v>"}},
	}
	asciiSquare = cellGlyphs{
		twistGlyphs: asciiSquareTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"@@", "@^", "@>", "@v", "<@"}, "[]"},
			{[...]string{"&&", "&^", "&>", "&v", "<&"}, "=="},
			{[...]string{"CC", "C^", "C>", "Cv", "<C"}, "xx"},
			{[...]string{"3o", "3^", "3>", "3v", "<3"}, "oo"},
			{[...]string{"4|", "4^", "4>", "4v", "<4"}, "||"},
			{[...]string{"5%", "5^", "5>", "5v", "<5"}, "%%"},
			{[...]string{"6/", "6^", "6>", "6v", "<6"}, "//"},
			{[...]string{"7+", "7^", "7>", "7v", "<7"}, "++"},
			{[...]string{"8w", "8^", "8>", "8v", "<8"}, "ww"},
		},
		food: "()", bonus: "$", path: " +", crash: "><", remains: ",,",
		warnings: compass{{"<^", "^^", "^>"}, {"<<", "", ">>"}, {"<v", "vv", "v>"}},
	}
	asciiNarrow = cellGlyphs{
		twistGlyphs: asciiNarrowTwists,
		snakes: [roles]snakeGlyphs{
			{[...]string{"@", "^", ">", "v", "<"}, "o"},
			{[...]string{"&", "A", "}", "V", "{"}, "="},
			{[...]string{"C", "n", ")", "u", "("}, "x"},
			{[...]string{"3", "3", "3", "3", "3"}, "e"},
			{[...]string{"4", "4", "4", "4", "4"}, "T"},
			{[...]string{"5", "5", "5", "5", "5"}, "k"},
			{[...]string{"6", "6", "6", "6", "6"}, "?"},
			{[...]string{"7", "7", "7", "7", "7"}, "g"},
			{[...]string{"8", "8", "8", "8", "8"}, "w"},
		},
		food: "*", bonus: "$", path: "+", crash: "X", remains: ",",
		// The arrows are taken by the heads, so these give the line of the step.
		warnings: compass{{`\`, "!", "/"}, {"-", "", "-"}, {"/", "!", `\`}},
	}
)
