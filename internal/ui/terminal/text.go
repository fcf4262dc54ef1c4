package terminal

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"snakegame/internal/input"
	"snakegame/internal/text"

	"github.com/rivo/uniseg"
)

// printable leaves out all that a terminal might obey rather than show, but
// spares the joiners that emoji and some scripts are spelt with.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return -1
	}, text)
}

func textWidth(text string) int { return uniseg.StringWidth(printable(text)) }

// split cuts text after as many whole characters as fit in width.
func split(text string, width int) (fitting, rest string) {
	text = printable(text)
	for rest = text; rest != ""; {
		_, after, columns, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if width -= columns; width < 0 {
			break
		}
		rest = after
	}
	return text[:len(text)-len(rest)], rest
}

// shorten makes text fit in width, and marks it if it was cut.
func shorten(text string, width int) string {
	if textWidth(text) <= width {
		return text
	}
	fitting, _ := split(text, width-1)
	return fitting + "~"
}

func padRight(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-textWidth(text)))
}

// fit makes text exactly so wide.
func fit(text string, width int) string { return padRight(shorten(text, width), width) }

// centre is fit with the text in the middle.
func centre(text string, width int) string {
	return fit(strings.Repeat(" ", max(0, width-textWidth(text))/2)+text, width)
}

// wrap breaks a paragraph into lines between words, or within a word that is too long.
func wrap(paragraph string, width int) []string {
	var lines []string
	for _, rest := range text.Wrap(paragraph, func(line string) bool { return textWidth(line) <= width }) {
		for piece, rest := split(rest, width); piece != ""; piece, rest = split(rest, width) {
			lines = append(lines, piece)
		}
	}
	return lines
}

// span is some text in one ink, and line is a row of them.
type (
	span struct {
		text  string
		ink   Ink
		click input.Input // what a click on it gives, if anything
	}
	line []span
)

func (l line) width() int {
	width := 0
	for _, s := range l {
		width += textWidth(s.text)
	}
	return width
}

// centred pads a line on both sides to a width.
func (l line) centred(width int) line {
	spare := max(0, width-l.width())
	return slices.Concat(line{{text: strings.Repeat(" ", spare/2)}}, l, line{{text: strings.Repeat(" ", spare-spare/2)}})
}

func (l line) draw(canvas *Canvas, x, y int) {
	for _, s := range l {
		end := canvas.Text(x, y, s.text, s.ink)
		if s.click.Action != input.Nothing {
			canvas.targets = append(canvas.targets, input.Target{Area: pointerArea(image.Rect(x, y, end, y+1)), Input: s.click})
		}
		x = end
	}
}

// flow sets items side by side with a gap between, on as few lines as width allows.
func flow(items []line, gap, width int) []line {
	var lines []line
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].width()+gap+item.width() <= width {
			lines[last] = append(append(lines[last], span{text: strings.Repeat(" ", gap)}), item...)
		} else {
			lines = append(lines, append(line{}, item...))
		}
	}
	return lines
}
