package scores

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

const (
	formatVersion = 1
	// A parser that keeps only the top games drops the others after this many, at the soonest.
	batchSize = 4096
)

// formatLinePattern allows for a spreadsheet's quotes and separators.
var formatLinePattern = regexp.MustCompile(`(?i)^\W*SnakeGame scores\W+format (\d+)`)

// A parser fills a table from the lines of a file.
type parser struct {
	*Table
	top        int // how many games of each group to keep; 0 for all
	dates      dateReader
	columns    columns
	marked     bool // a format line or a header shows that this is a score file
	pastHeader bool

	games, skipped int // lines
}

// Parse reads the text of a score file. Path is what errors call it.
func Parse(path, text string) (*Table, error) { return parseTop(path, text, 0) }

func parseTop(path, text string, top int) (*Table, error) {
	p := parser{top: top}
	err := p.readFile(path, text)
	if err == nil && p.dates != (dateReader{}) {
		// What the later dates have shown goes for the earlier ones too.
		p = parser{top: top, dates: p.dates}
		err = p.readFile(path, text)
	}
	if err != nil {
		return nil, err
	}
	return p.Table, nil
}

func (p *parser) readFile(path, text string) error {
	room, err := countLines(path, text)
	if err != nil {
		return err
	}
	if p.top > 0 {
		room = min(room, batchSize)
	}
	p.Table, p.columns = &Table{path: path, Entries: make(List, 0, room+1)}, standardColumns
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if err := p.readLine(number, line); err != nil {
			return err
		}
	}
	if !p.looksLikeScores() {
		return storage.Damaged{Reason: fmt.Errorf("%s is not a score file, or is not saved as UTF-8", path)}
	}
	p.rank()
	return nil
}

func countLines(path, text string) (int, error) {
	lines := strings.Count(text, "\n")
	if lines > maxLines {
		return 0, fmt.Errorf("%s is too long: the limit is %d lines; shorten it or use another file", path, maxLines)
	}
	return lines, nil
}

func (p *parser) readLine(number int, line string) error {
	if isBlank(line) {
		return nil
	}
	game, rowErr := p.parseGame(line)
	if rowErr == nil {
		p.addGame(number, game)
		return nil
	}
	if match := formatLinePattern.FindStringSubmatch(line); match != nil {
		p.marked, p.Marks = true, append(p.Marks, marksOn(line)...)
		return p.checkVersion(match[1])
	}
	if strings.HasPrefix(strings.TrimLeft(line, " \t\""), "#") {
		p.keep(line)
		return nil
	}
	if titles, extra, ok := parseHeader(line); ok {
		p.columns, p.marked, p.pastHeader = titles, true, true
		if len(extra) > len(p.extraColumns) {
			p.extraColumns = extra
		}
		return nil
	}
	p.keep(line)
	p.skipped++
	p.warn(number, fmt.Errorf("line skipped: %w", rowErr))
	return nil
}

func (p *parser) parseGame(line string) (Entry, error) {
	if !utf8.ValidString(line) { // a stray zero byte is only cleaned away
		return Entry{}, text.ErrNotUTF8
	}
	game, err := p.columns.parseRow(line)
	if err != nil {
		if legacy, ok := parseLegacyRow(line); ok {
			return legacy, nil
		}
	}
	return game, err
}

// isBlank also knows a spreadsheet's empty rows and its hint at the separator.
func isBlank(line string) bool {
	rest := strings.TrimSpace(strings.Trim(line, " \t;,|\"\x1a"))
	return rest == "" || rest == "sep="
}

func (p *parser) checkVersion(digits string) error {
	if version, err := strconv.Atoi(digits); err == nil && version <= formatVersion {
		return nil
	}
	return fmt.Errorf("%s is in format %.9s, newer than this game's format %d, so it is left alone; upgrade SnakeGame or name another file",
		p.path, digits, formatVersion)
}

// addGame keeps a game whose date it cannot read: the score still counts.
func (p *parser) addGame(line int, game Entry) {
	if !isPlainDate(game.Date) {
		var err error
		if game.Date, err = p.dates.read(game.Date); err != nil {
			p.warn(line, err)
		}
	}
	if p.top > 0 && len(p.Entries) == cap(p.Entries) {
		p.rank()
		p.Entries = slices.Grow(p.Entries, len(p.Entries))
	}
	p.Entries = append(p.Entries, game)
	p.games++
	p.pastHeader = true
}

// rank puts the games so far in order, and drops those that are not wanted.
func (p *parser) rank() {
	if p.Entries.sort(); p.top == 0 {
		return
	}
	seen := map[group]int{}
	p.Entries = slices.DeleteFunc(p.Entries, func(game Entry) bool {
		among := game.group()
		seen[among]++
		return seen[among] > p.top
	})
}

func (p *parser) keep(line string) {
	if p.pastHeader {
		p.below = append(p.below, line)
	} else {
		p.above = append(p.above, line)
	}
}

// looksLikeScores takes an unmarked file if it is blank or mostly games.
func (p *parser) looksLikeScores() bool {
	if p.games == 0 {
		return p.marked || len(p.above) == 0
	}
	return p.marked || p.games >= p.skipped
}

// Format returns the text of the table's file.
func (t *Table) Format() string {
	const usualRowBytes = 56
	var file strings.Builder
	file.Grow(len(t.Entries) * usualRowBytes)
	fmt.Fprintf(&file, "# SnakeGame scores, format %d%s\n", formatVersion, formatMarks(t.Marks))
	for _, line := range t.above {
		fmt.Fprintln(&file, line)
	}
	fmt.Fprintln(&file, strings.Join(standardColumns, "\t")+t.extraColumns)
	for _, game := range t.Entries {
		writeRow(&file, game)
	}
	for _, line := range t.below {
		fmt.Fprintln(&file, line)
	}
	return file.String()
}
