package scores

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

const (
	formatVersion = 1
	maxWarnings   = 20 // keeps a badly damaged file from flooding the console
)

// formatLinePattern allows for a spreadsheet's quotes and separators.
var formatLinePattern = regexp.MustCompile(`(?i)^\W*SnakeGame scores\W+format (\d+)`)

var errLongLine = fmt.Errorf("it is %w", storage.TooLarge(storage.LongestLine))

// A lineKind is what becomes of a line when its file is saved.
type lineKind int

const (
	dropped   lineKind = iota // it is blank, or one of those that head every file
	keptAbove                 // it is no game, and comes before the header
	gameRow
	keptBelow
)

// A parser reads the lines of a file in turn.
type parser struct {
	path  string
	text  storage.Text
	dates *dateReader // nil until a date needs it

	columns      columns
	extraColumns string // titles of the columns that a player added
	marks        []string
	marked       bool // a format line or a header shows that this is a score file
	pastHeader   bool
	inLongLine   bool

	number               int // of the line
	games, kept, skipped int // lines
	mistakes             int
	listed               []string // the first of those
	listedLines          []int
}

func newParser(path string, text storage.Text) *parser {
	return &parser{path: path, text: text, columns: standardColumns}
}

// again returns a parser that is at the start of the same text.
func (p *parser) again() *parser {
	fresh := newParser(p.path, p.text)
	fresh.dates = p.dates
	return fresh
}

// countLines refuses a file that has too many, far sooner than parsing it would.
func (p *parser) countLines() (lines int, err error) {
	err = p.text.Lines(func(line storage.Line) error {
		if line.More {
			return nil
		}
		lines++
		return checkLines(p.path, lines-1) // the limit counts line ends, and the last line may have none
	})
	return lines, err
}

func checkLines(path string, lines int) error {
	if lines > maxLines {
		return fmt.Errorf("%s is too long: the limit is %d lines; shorten it or use another file", path, maxLines)
	}
	return nil
}

// read calls each for every line. The game is that of a gameRow.
func (p *parser) read(each func(storage.Line, lineKind, Entry)) error {
	err := p.text.Lines(func(line storage.Line) error {
		kind, game, err := p.readLine(line)
		each(line, kind, game)
		return err
	})
	if err == nil && !p.looksLikeScores() {
		return storage.Damaged{Reason: fmt.Errorf("%s is not a score file, or is not saved as UTF-8", p.path)}
	}
	return err
}

func (p *parser) readGames(each func(Entry)) error {
	return p.read(func(_ storage.Line, kind lineKind, game Entry) {
		if kind == gameRow {
			each(game)
		}
	})
}

func (p *parser) readLine(part storage.Line) (lineKind, Entry, error) {
	goesOn := p.inLongLine
	p.inLongLine = part.More
	if goesOn {
		return p.keep(), Entry{}, nil
	}
	p.number++
	if part.More {
		return p.skip(errLongLine), Entry{}, nil
	}
	line := string(part.Bytes)
	if isBlank(line) {
		return dropped, Entry{}, nil
	}
	game, rowErr := p.parseGame(line)
	if rowErr == nil {
		p.games++
		p.pastHeader, game.Date = true, p.readDate(game.Date)
		return gameRow, game, nil
	}
	if match := formatLinePattern.FindStringSubmatch(line); match != nil {
		p.marked, p.marks = true, append(p.marks, marksOn(line)...)
		return dropped, Entry{}, p.checkVersion(match[1])
	}
	if strings.HasPrefix(strings.TrimLeft(line, " \t\""), "#") {
		return p.keep(), Entry{}, nil
	}
	if titles, extra, ok := parseHeader(line); ok {
		p.columns, p.marked, p.pastHeader = titles, true, true
		if len(extra) > len(p.extraColumns) {
			p.extraColumns = extra
		}
		return dropped, Entry{}, nil
	}
	return p.skip(rowErr), Entry{}, nil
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

// readDate returns a date that it cannot read as it is: the score still counts.
func (p *parser) readDate(cell string) string {
	if isPlainDate(cell) {
		return cell
	}
	if p.dates == nil { // what the later dates show goes for the earlier ones too
		p.dates = &dateReader{}
		_ = p.again().readGames(func(Entry) {}) // this parser will meet the same error
	}
	date, err := p.dates.read(cell)
	if err != nil {
		p.warn("", err)
	}
	return date
}

func (p *parser) keep() lineKind {
	p.kept++
	if p.pastHeader {
		return keptBelow
	}
	return keptAbove
}

func (p *parser) skip(cause error) lineKind {
	p.skipped++
	p.warn("line skipped: ", cause)
	return p.keep()
}

func (p *parser) warn(outcome string, cause error) {
	p.mistakes++
	if p.mistakes <= maxWarnings {
		p.listed = append(p.listed, fmt.Sprintf("%s:%d: %s%v", p.path, p.number, outcome, cause))
		p.listedLines = append(p.listedLines, p.number)
	}
}

func (p *parser) warnings() []string {
	if p.mistakes > maxWarnings {
		return append(p.listed, fmt.Sprintf("%s: %d more lines have mistakes", p.path, p.mistakes-maxWarnings))
	}
	return p.listed
}

// looksLikeScores takes an unmarked file if it is blank or mostly games.
func (p *parser) looksLikeScores() bool {
	if p.games == 0 {
		return p.marked || p.kept == 0
	}
	return p.marked || p.games >= p.skipped
}
