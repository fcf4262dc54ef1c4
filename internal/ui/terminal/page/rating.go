package page

import (
	"math"
	"strings"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// A large star is in half blocks. One that is still to win only has its place marked.
var (
	largeStar   = [...]string{"   ▄█▄   ", "▀███████▀", " ▄██▀██▄ "}
	largeNoStar = [...]string{"         ", "    ☆    ", "         "}
)

// poppedStars returns a page's stars as far as they have popped in.
func (p *painter) poppedStars() view.Stars {
	return view.Stars{Won: p.page.Stars.Won - int(math.Round(p.page.StarsDue)), Of: p.page.Stars.Of}
}

func (p *painter) smallRating() []cells.Line {
	if p.page.Stars.Of == 0 {
		return nil
	}
	return []cells.Line{p.style.Rating(p.poppedStars())}
}

func (p *painter) largeRating() []cells.Line {
	stars := p.poppedStars()
	if stars.Of == 0 || !p.style.Unicode || p.canvas.Size().Columns < 12*stars.Of {
		return p.smallRating()
	}
	lines := make([]cells.Line, len(largeStar))
	for i := range stars.Of {
		shape, ink := largeStar, p.style.Gold
		if i >= stars.Won {
			shape, ink = largeNoStar, p.style.Faint
		}
		for row := range lines {
			lines[row] = append(lines[row], cells.Span{Text: strings.Repeat(" ", min(i, 1)) + shape[row], Ink: ink})
		}
	}
	return lines
}
