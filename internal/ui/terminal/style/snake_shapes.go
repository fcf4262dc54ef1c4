package style

import (
	"strings"

	"snakegame/entities"
	"snakegame/internal/look"
)

// snakeGlyphs are the shapes of one look.
type snakeGlyphs struct {
	heads [entities.Left + 1]string // by gaze: none, up, right, down, left
	body  string
}

var snakeShapes = [look.Count]Variants[snakeGlyphs]{
	look.Diamond: {
		{[...]string{"●●", "◓◓", "◑◑", "◒◒", "◐◐"}, "◄►"}, {[...]string{"@", "▲", "►", "▼", "◄"}, "♦"},
		{[...]string{"@@", "@^", "@>", "@v", "<@"}, "[]"}, {[...]string{"@", "^", ">", "v", "<"}, "o"},
	},
	look.Dotty: {
		{[...]string{"■■", "■▲", "■►", "■▼", "◄■"}, "══"}, {[...]string{"■", "△", "▷", "▽", "◁"}, "═"},
		{[...]string{"&&", "&^", "&>", "&v", "<&"}, "=="}, {[...]string{"&", "A", "}", "V", "{"}, "="},
	},
	look.Rival: {
		{[...]string{"○○", "○▲", "○►", "○▼", "◄○"}, "╳╳"}, {[...]string{"○", "↑", "→", "↓", "←"}, "╳"},
		{[...]string{"CC", "C^", "C>", "Cv", "<C"}, "xx"}, {[...]string{"C", "n", ")", "u", "("}, "x"},
	},
	look.Sweetheart: crested("∞", "3", Shape{"♥♥", "♥", "oo", "e"}),
	look.Ziggy:      crested("Ŷ", "4", Shape{"∧∧", "∧", "||", "T"}),
	look.Bandit:     crested("Θ", "5", Shape{"┃┃", "┃", "%%", "k"}),
	look.Bubbles:    crested("Ö", "6", Shape{"oo", "o", "//", "?"}),
	look.Baron:      crested("Ω", "7", Shape{"▚▚", "▚", "++", "g"}),
	look.Dragon:     crested("Ψ", "8", Shape{"§§", "§", "ww", "w"}),
	look.Daisy:      crested("❀", "D", Shape{"✿ ", "✿", "*-", "d"}),
	look.Koi:        crested("∝", "K", Shape{"▖▝", "▖", "cc", "c"}),
	look.Firefly:    crested("Ï", "F", Shape{"•·", "•", "i.", "f"}),
	look.Frost:      crested("✶", "Z", Shape{"❅ ", "❅", "**", "i"}),
	look.Jewel:      crested("♛", "J", Shape{"◆─", "◆", "<>", "j"}),
	look.Ember:      crested("Ж", "E", Shape{"▴▴", "▴", "mm", "m"}),
	look.Sunrise:    crested("☉", "U", Shape{"☼ ", "☼", "o-", "y"}),
	look.Bumble:     crested("Ÿ", "Q", Shape{"▌▌", "▌", "|b", "b"}),
	look.Tiger:      crested("ω", "G", Shape{"╲╲", "╲", `\\`, "t"}),
	look.Shadow:     crested("☾", "N", Shape{"✦ ", "✦", "-+", "h"}),
	look.Candy:      crested("Ò", "L", Shape{"╱╱", "╱", "/l", "l"}),
	look.Rainbow:    crested("∩", "R", Shape{"◠◠", "◠", "~~", "r"}),
	look.Harlequin:  crested("Ш", "W", Shape{"◤◢", "◤", "qp", "q"}),
	look.Plume:      crested("♕", "P", Shape{"⊙≻", "⊙", "o}", "p"}),
}

// crested gives a head a sign of its own, in Unicode and in ASCII. In a narrow cell it has no room for an arrow.
func crested(sign, letter string, body Shape) Variants[snakeGlyphs] {
	square := func(sign, arrows string) [entities.Left + 1]string {
		way := strings.Split(arrows, "")
		return [...]string{sign + sign, sign + way[0], sign + way[1], sign + way[2], way[3] + sign}
	}
	narrow := func(sign string) [entities.Left + 1]string { return [...]string{sign, sign, sign, sign, sign} }
	return Variants[snakeGlyphs]{{square(sign, "▲►▼◄"), body[0]}, {narrow(sign), body[1]}, {square(letter, "^>v<"), body[2]}, {narrow(letter), body[3]}}
}
