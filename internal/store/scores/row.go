package scores

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snakegame/internal/text"
)

// columns are the titles of a file's columns, in lower case and in its order.
type columns []string

var standardColumns = columns{"score", "name", "mode", "speed", "rules", "length", "date"}

// parseHeader reads a line of titles. It also returns those that a player
// added, ready to write.
func parseHeader(line string) (titles columns, extra string, ok bool) {
	if !strings.Contains(strings.ToLower(line), "score") { // which spares a badly damaged file the rest
		return nil, "", false
	}
	var added []string
	cells, _ := splitCells(nil, line, 3)
	for _, cell := range cells {
		title := strings.ToLower(cell)
		if !slices.Contains(standardColumns, title) || slices.Contains(titles, title) {
			title, added = "", append(added, cell)
		}
		titles = append(titles, title)
	}
	if !slices.Contains(titles, "score") || !slices.Contains(titles, "name") || !slices.Contains(titles, "mode") {
		return nil, "", false
	}
	for titles[len(titles)-1] == "" {
		titles = titles[:len(titles)-1]
	}
	return titles, extraCells(added), true
}

// parseRow reads one game. The last cell may be missing, as editors trim the
// tab before an empty one, and so may added cells after it.
func (c columns) parseRow(line string) (game Entry, err error) {
	var room [16]string // so that millions of rows leave no garbage
	cells, separator := splitCells(room[:], line, len(c)-1)
	if cells == nil {
		return game, fmt.Errorf("a game needs %d columns with tabs between them", len(c))
	}
	var score, length string
	var added []string
	for i, cell := range cells {
		title := ""
		if i < len(c) {
			title = c[i]
		}
		switch title {
		case "score":
			score = cell
		case "name":
			game.Name = cellText(cell)
		case "mode":
			game.Mode = cellText(cell)
		case "speed":
			game.Speed = cellText(cell)
		case "rules":
			game.Rules = cellText(cell)
		case "length":
			length = cell
		case "date":
			game.Date = cellText(cell)
		default:
			added = append(added, cell)
		}
	}
	if game.Score, err = parseScore(score, separator); err != nil {
		return game, err
	}
	if game.Length, err = parseLength(length); err != nil {
		return game, err
	}
	game.extra = extraCells(added)
	return game.cleaned(), nil
}

// extraCells returns cells as they follow the standard ones on a line.
func extraCells(cells []string) string {
	var line strings.Builder
	for _, cell := range cells {
		line.WriteString("\t" + textCell(text.Clean(cellText(cell))))
	}
	return strings.TrimRight(line.String(), "\t")
}

// SnakePeacock writes six decimals. Fewer pass too, unless the line could be a
// comment, a damaged row or a time of day.
var legacyRow = regexp.MustCompile(`^(.*:\d+[.,]\d{6}|[^#\t;,]*[^\d\t;,]:\d+(\.\d+)?)$`)

// parseLegacyRow reads a line of SnakePeacock, which has only a name and a
// score. Those games were played under other rules, so they are ranked apart.
func parseLegacyRow(line string) (game Entry, ok bool) {
	line = strings.TrimSpace(line)
	colon := strings.LastIndexByte(line, ':')
	if colon < 0 || !legacyRow.MatchString(line) {
		return game, false
	}
	score, err := parseNumber("score", line[colon+1:])
	return Entry{Score: score, Name: line[:colon], Rules: "snakepeacock"}.cleaned(), err == nil
}

// appendRow writes one game in the standard columns, with no line end.
func appendRow(line []byte, game Entry) []byte {
	date := game.Date
	if !isPlainDate(date) {
		date = textCell(date)
	}
	cells := [...]string{
		scoreCell(game.Score), textCell(game.Name), textCell(game.Mode), textCell(game.Speed),
		textCell(game.Rules), strconv.Itoa(game.Length), date,
	}
	for i, cell := range cells {
		if i > 0 {
			line = append(line, '\t')
		}
		line = append(line, cell...)
	}
	return append(line, game.extra...)
}
