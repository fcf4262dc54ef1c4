package terminal

import (
	"math"
	"strings"

	"snakegame/internal/view"
)

// A large star is in half blocks. One that is still to win only has its place marked.
var (
	largeStar   = [...]string{"   ▄█▄   ", "▀███████▀", " ▄██▀██▄ "}
	largeNoStar = [...]string{"         ", "    ☆    ", "         "}
)

func (p *painter) wonInk() Ink { return Ink{Fore: p.palette.bonus, Bold: true} }

// rating tells the stars that are won by their shape as well as their colour.
func (p *painter) rating(stars view.Stars) (row line) {
	won, hollow := span{text: p.glyphs.star, ink: p.wonInk()}, span{text: "☆", ink: p.faint()}
	if !p.able.unicode {
		hollow.text = "-"
	}
	for i := range stars.Of {
		if i > 0 {
			row = append(row, span{text: " "}) // many fonts draw a star wider than its column
		}
		if i < stars.Won {
			row = append(row, won)
		} else {
			row = append(row, hollow)
		}
	}
	return row
}

// poppedStars returns a page's stars as far as they have popped in.
func poppedStars(page *view.Page) view.Stars {
	return view.Stars{Won: page.Stars.Won - int(math.Round(page.StarsDue)), Of: page.Stars.Of}
}

func (p *painter) smallRating(page *view.Page) []line {
	if page.Stars.Of == 0 {
		return nil
	}
	return []line{p.rating(poppedStars(page))}
}

func (p *painter) largeRating(page *view.Page) []line {
	stars := poppedStars(page)
	if stars.Of == 0 || !p.able.unicode || p.canvas.size.Columns < 12*stars.Of {
		return p.smallRating(page)
	}
	lines := make([]line, len(largeStar))
	for i := range stars.Of {
		shape, ink := largeStar, p.wonInk()
		if i >= stars.Won {
			shape, ink = largeNoStar, p.faint()
		}
		for row := range lines {
			lines[row] = append(lines[row], span{text: strings.Repeat(" ", min(i, 1)) + shape[row], ink: ink})
		}
	}
	return lines
}
