package terminal

import (
	"slices"
	"strconv"
	"strings"

	"snakegame/internal/view"
)

// largeLetters are five dots high, with their rows parted by spaces.
var largeLetters = map[rune]string{
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# .#. .#.",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###", '.': ". . . . #",
	'S': ".### #... .##. ...# ###.", 'N': "#..# ##.# #.## #..# #..#", 'A': ".##. #..# #### #..# #..#", 'K': "#..# #.#. ##.. #.#. #..#",
	'E': "#### #... ###. #... ####", 'G': ".### #... #.## #..# .###", 'M': "#...# ##.## #.#.# #...# #...#",
}

// large writes in half blocks, three lines high. It returns nil if the terminal or the alphabet falls short.
func (p *painter) large(words string, ink Ink) []line {
	var rows [3]string
	for _, letter := range words {
		dots := strings.Fields(largeLetters[letter])
		if len(dots) == 0 || !p.able.unicode {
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
	var lines []line
	for _, row := range rows {
		lines = append(lines, line{{text: strings.TrimSuffix(row, " "), ink: ink}})
	}
	return lines
}

// nameTag doubles as a key to which snake is whose.
func (p *painter) nameTag(snake int, score view.Score, width int) line {
	tag := line{p.swatch(snake, false), {text: " " + shorten(score.Name, width), ink: p.plain()}}
	if score.Winner {
		tag = append(tag, span{text: " " + p.glyphs.star, ink: Ink{Fore: p.palette.bonus, Bold: true}})
	}
	return tag
}

// largeScores sets the snakes side by side, each over its points.
func (p *painter) largeScores(scores []view.Score, width int) (lines []line) {
	if len(scores) > 3 {
		return p.standings(scores, width, 1)
	}
	for i, score := range scores {
		each := min(22, width/len(scores))
		points := p.large(score.Points, p.accent())
		if points == nil {
			points = []line{{{text: score.Points, ink: p.accent()}}}
		}
		column := append([]line{p.nameTag(i, score, each-6)}, points...)
		if slices.ContainsFunc(scores, tallied) {
			column = append(column, p.roundsWon(score, true))
		}
		if slices.ContainsFunc(scores, func(score view.Score) bool { return score.Note != "" }) {
			column = append(column, line{{text: score.Note, ink: p.faint()}})
		}
		for row, l := range column {
			if row == len(lines) {
				lines = append(lines, nil)
			}
			lines[row] = append(lines[row], l.centred(each)...)
		}
	}
	return lines
}

// smallScores gives each snake a line, or a part of one at a party.
func (p *painter) smallScores(scores []view.Score, width int) (lines []line) {
	if party(scores) {
		return p.standings(scores, width, 3)
	}
	for i, score := range scores {
		l := append(p.nameTag(i, score, width/2), span{text: "  " + score.Points, ink: p.accent()})
		if note := "  " + score.Note; score.Note != "" && l.width()+len(note) <= width {
			l = append(l, span{text: note, ink: p.faint()})
		}
		lines = append(lines, l)
	}
	return lines
}

func (p *painter) paintCountdown(count int) {
	lines := p.large(strconv.Itoa(count), p.accent())
	if lines == nil {
		lines = []line{{{text: strconv.Itoa(count), ink: p.accent()}}}
	}
	area, _ := p.placeCard(frameSize(nil, lines))
	p.paintFrame(area, nil, lines)
}
