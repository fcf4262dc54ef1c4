package level

import (
	"cmp"
	"fmt"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/text"
)

// draft is a level's file sorted into its parts. Lines count from 1, and 0 means absent.
type draft struct {
	entries []entry
	rows    []string

	startLine, endLine, lastLine int
}

// fault is what is wrong with a level, and where.
type fault struct {
	line int
	text string
}

func (f fault) in(file string) error { return fmt.Errorf("%s, line %d: %s", file, f.line, f.text) }

// Parse reads the text of a level. File is what errors call it.
func Parse(file, id, contents string) (*Level, error) {
	var d draft
	l := &Level{ID: id, file: file}
	f := d.split(contents)
	if f == nil {
		f = d.drawMap(l)
	}
	if f == nil {
		f = d.checkRoom(l)
	}
	if f == nil {
		f = d.setKeys(l)
	}
	if f != nil {
		return nil, f.in(file)
	}
	l.Name, l.firstLine = cmp.Or(l.Name, id), d.lineOfRow(0)
	return l, nil
}

func (d *draft) split(contents string) *fault {
	for line := range strings.Lines(contents) {
		d.lastLine++
		statement := withoutComment(line)
		if err := text.CheckUTF8(statement); err != nil {
			return &fault{d.lastLine, err.Error()}
		}
		inMap := d.startLine > 0 && d.endLine == 0
		switch {
		case inMap && strings.EqualFold(statement, "end"):
			d.endLine = d.lastLine
		case inMap && len(d.rows) == game.MaxSide:
			return &fault{d.lastLine, fmt.Sprintf(`the map is too large: it may have %d rows at most, and then a line "end"`, game.MaxSide)}
		case inMap:
			d.rows = append(d.rows, line)
		case !strings.EqualFold(statement, "start"):
			d.addEntry(statement)
		case d.startLine > 0:
			return &fault{d.lastLine, "a second map starts here; keep each level in a file of its own"}
		default:
			d.startLine = d.lastLine
		}
	}
	switch {
	case d.startLine == 0:
		return &fault{max(1, d.lastLine), `the file ends with no map; put a line "start" above the map and a line "end" below it`}
	case d.endLine == 0:
		return &fault{d.lastLine, fmt.Sprintf(`the map that starts on line %d has no end; put a line "end" below it`, d.startLine)}
	}
	return nil
}

// withoutComment trims a line. A semicolon within a word starts no comment.
func withoutComment(line string) string {
	line, _, _ = strings.Cut(" "+strings.ReplaceAll(line, "\t", " "), " ;")
	return strings.TrimSpace(line)
}

func (d *draft) addEntry(statement string) {
	sign := strings.IndexAny(statement, "=:")
	if sign < 0 || strings.HasPrefix(statement, "#") {
		return
	}
	value := strings.TrimSpace(statement[sign+1:])
	if len(value) >= 2 && value[0] == '"' && strings.IndexByte(value[1:], '"') == len(value)-2 {
		value = value[1 : len(value)-1]
	}
	d.entries = append(d.entries, entry{strings.TrimSpace(statement[:sign]), value, d.lastLine})
}

func (d *draft) drawMap(l *Level) *fault {
	tab := tabWidth(d.rows)
	l.Height = len(d.rows)
	for y, row := range d.rows {
		if l.Width = max(l.Width, rowWidth(row, tab)); l.Width > game.MaxSide {
			return &fault{d.lineOfRow(y), fmt.Sprintf("the map is too large: this row is %d cells wide, and the most is %d", l.Width, game.MaxSide)}
		}
		for x, char := range visibleCells(row, tab) {
			switch char {
			case '#':
				l.Blocks = append(l.Blocks, entities.Point{X: x, Y: y})
			case '@':
				l.Starts = append(l.Starts, entities.Point{X: x, Y: y})
			}
		}
	}
	switch {
	case len(l.Starts) == 0:
		return &fault{d.startLine, "the map has no start; put an @ where the snake begins"}
	case min(l.Width, l.Height) < game.MinSide:
		return &fault{d.startLine, fmt.Sprintf("the map is too small: it is %dx%d, and the least is %[3]dx%[3]d; trailing spaces do not count, so draw open floor with dots",
			l.Width, l.Height, game.MinSide)}
	}
	return nil
}

func (d *draft) lineOfRow(y int) int { return d.startLine + 1 + y }

// checkRoom checks that the ordinary snake has room to grow.
func (d *draft) checkRoom(l *Level) *fault {
	if floor := l.floor(); floor < leastGoal {
		return &fault{d.lineOfRow(l.Starts[0].Y), fmt.Sprintf("walls shut the @ in; it must reach at least %d floor cells, not %d", leastGoal, floor)}
	}
	return nil
}

// floor counts the cells that the first start can reach.
func (l *Level) floor() int {
	return len(entities.NewBoard(l.Width, l.Height, true, l.Blocks...).Region(l.Starts[0]))
}
