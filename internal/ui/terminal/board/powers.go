package board

import (
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

// With this long left, a power-up or a shield shows that it is about to go.
const fadingSeconds = 3

var (
	// Each is one column: the countdown follows it if there is room.
	powerShapes = [style.PowerKinds]style.Shape{
		game.Shield: {"◈", "◈", "S", "S"},
		game.Bell:   {"♫", "♫", "B", "B"},
		game.Honey:  {"≋", "≋", "H", "H"},
		game.Shears: {"✄", "✄", "%", "%"},
	}
	honeyedShape = style.Shape{"≈≈", "≈", "ss", "s"}
	bubbleShape  = style.Variants[compass]{
		{{" ╭", "──", "╮ "}, {" │", "", "│ "}, {" ╰", "──", "╯ "}},
		{{"╭", "─", "╮"}, {"│", "", "│"}, {"╰", "─", "╯"}},
		{{" .", "--", ". "}, {" |", "", "| "}, {" '", "--", "' "}},
		{{".", ".", "."}, {"|", "", "|"}, {"'", "'", "'"}},
	}
	recoveryShape = style.Variants[compass]{
		{{" ♡", "──", "♡ "}, {" │", "", "│ "}, {" ♡", "──", "♡ "}},
		{{"♡", "─", "♡"}, {"│", "", "│"}, {"♡", "─", "♡"}},
		{{" !", "--", "! "}, {" |", "", "| "}, {" !", "--", "! "}},
		{{"!", "-", "!"}, {"|", "", "|"}, {"!", "-", "!"}},
	}
)

// seconds rounds ticks up.
func (p *painter) seconds(ticks int) int {
	rate := p.scene.Rules.TickRate()
	return (ticks + rate - 1) / rate
}

// paintPowerUp draws a tile that counts its seconds down, and is hollow for the last few.
func (p *painter) paintPowerUp() {
	lying := p.scene.PowerUp
	if lying == nil {
		return
	}
	left, glyph := p.seconds(lying.Until-p.scene.Tick), powerGlyph(p.style, lying.Power)
	glyph.Ink.Solid = left > fadingSeconds
	p.paintCell(lying.At, p.counting(glyph, min(left, 9)))
}

func powerGlyph(s *style.Style, power game.Power) cells.Span {
	return cells.Span{Text: powerShapes[power].In(s), Ink: s.Readable(cells.Ink{Fore: s.Palette.OnFloor(s.Palette.Powers[power]), Back: s.Palette.Floor[0], Solid: true})}
}

// paintShields draws a bubble round each shielded head. Only its corners are left as it runs out. A head that has just lost a heart has a red one.
func (p *painter) paintShields() {
	for _, player := range p.scene.Players() {
		left, bubble := p.seconds(p.scene.TicksLeft(player, game.Shield)), bubbleShape.In(p.style)
		if left <= fadingSeconds {
			bubble[0][1], bubble[1], bubble[2][1] = "", [3]string{}, ""
		}
		if left > 0 && !player.Gone() && p.board.Phase != view.Over {
			p.surround(player.Head(), bubble, cells.Ink{Fore: powerGlyph(p.style, game.Shield).Ink.Fore, Bold: true})
		}
		if p.scene.Recovering(player) > 0 && p.board.Phase != view.Over {
			p.surround(player.Head(), recoveryShape.In(p.style), cells.Ink{Fore: p.style.Palette.OnFloor(p.style.Palette.Danger), Bold: true})
		}
	}
}
