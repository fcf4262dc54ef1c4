package page

import (
	"math"
	"strings"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// largeLetters are five dots high, with their rows parted by spaces.
var largeLetters = map[rune]string{
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# .#. .#.",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###", '.': ". . . . #", ',': ".. .. .. .# #.",
	'S': ".### #... .##. ...# ###.", 'N': "#..# ##.# #.## #..# #..#", 'A': ".##. #..# #### #..# #..#", 'K': "#..# #.#. ##.. #.#. #..#",
	'E': "#### #... ###. #... ####", 'G': ".### #... #.## #..# .###", 'M': "#...# ##.## #.#.# #...# #...#",
}

// large writes in half blocks, three lines high. It returns nil if the terminal or the alphabet falls short.
func (p *painter) large(words string) []cells.Line {
	var rows [3]string
	for _, letter := range words {
		dots := strings.Fields(largeLetters[letter])
		if len(dots) == 0 || !p.style.Unicode {
			return nil
		}
		dots = append(dots, strings.Repeat(".", len(dots[0])))
		for row := range rows {
			for x := range dots[0] {
				rows[row] += map[string]string{"##": "█", "#.": "▀", ".#": "▄", "..": " "}[dots[2*row][x:x+1]+dots[2*row+1][x:x+1]]
			}
			rows[row] += " "
		}
	}
	var lines []cells.Line
	for _, row := range rows {
		lines = append(lines, cells.Line{{Text: strings.TrimSuffix(row, " "), Ink: p.style.Accent}})
	}
	return lines
}

// largeFigure is large where it can be.
func (p *painter) largeFigure(figure string) []cells.Line {
	if lines := p.large(figure); lines != nil {
		return lines
	}
	return []cells.Line{{{Text: figure, Ink: p.style.Accent}}}
}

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
