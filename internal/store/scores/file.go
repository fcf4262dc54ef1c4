package scores

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const formatVersion = 1

// formatLinePattern allows for a spreadsheet's quotes and separators.
var formatLinePattern = regexp.MustCompile(`(?i)^\W*SnakeGame scores\W+format (\d+)`)

// A parser fills a table from the lines of a file.
type parser struct {
	*Table
	columns    columns
	marked     bool // a format line or a header shows that this is a score file
	pastHeader bool
	oddDates   []oddDate
}

// An oddDate is one that is read last, when all the others have been seen.
type oddDate struct{ line, entry int }

func parse(path, text string) (*Table, error) {
	lines, err := countLines(path, text)
	if err != nil {
		return nil, err
	}
	p := parser{Table: &Table{path: path, Entries: make(List, 0, lines+1)}, columns: standardColumns}
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if err := p.readLine(number, line); err != nil {
			return nil, err
		}
	}
	if !p.looksLikeScores() {
		return nil, fmt.Errorf("%s is not a score file, so it is left alone; name another file", path)
	}
	p.readOddDates()
	p.Entries.sort()
	return p.Table, nil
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
	game, rowErr := p.columns.parseRow(line)
	if rowErr == nil {
		p.addGame(number, game)
		return nil
	}
	if game, ok := parseLegacyRow(line); ok {
		p.addGame(number, game)
		return nil
	}
	if match := formatLinePattern.FindStringSubmatch(line); match != nil {
		p.marked = true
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
	p.problems = append(p.problems, problem{number, fmt.Errorf("line skipped: %w", rowErr)})
	return nil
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

func (p *parser) addGame(line int, game Entry) {
	if !isPlainDate(game.Date) {
		p.oddDates = append(p.oddDates, oddDate{line, len(p.Entries)})
	}
	p.Entries = append(p.Entries, game)
	p.pastHeader = true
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
	if len(p.Entries) == 0 {
		return p.marked || len(p.above) == 0
	}
	return p.marked || len(p.Entries) >= len(p.problems)
}

// readOddDates keeps a game whose date it cannot read: the score still counts.
func (p *parser) readOddDates() {
	var dates dateReader
	for _, odd := range p.oddDates {
		dates.learn(p.Entries[odd.entry].Date)
	}
	for _, odd := range p.oddDates {
		game := &p.Entries[odd.entry]
		var err error
		if game.Date, err = dates.read(game.Date); err != nil {
			p.problems = append(p.problems, problem{odd.line, err})
		}
	}
	slices.SortFunc(p.problems, func(a, b problem) int { return a.line - b.line })
}

// Format returns the text of the table's file.
func (t *Table) Format() string {
	const usualRowBytes = 56
	var file strings.Builder
	file.Grow(len(t.Entries) * usualRowBytes)
	fmt.Fprintf(&file, "# SnakeGame scores, format %d\n", formatVersion)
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
