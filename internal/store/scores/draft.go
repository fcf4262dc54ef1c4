package scores

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"snakegame/internal/store/storage"
)

// Draft is a score file that is being changed. It notes where each line belongs, and reads the lines again to write them.
type Draft struct {
	Marks []string // of the games whose rows are here, while the rest of them is being stored; each is one word

	sources      []source // the file itself, and then what is added
	ranks        []rank   // of the lines that will be written
	lines        int      // their number, where the parts of a long one count once
	extraColumns string
}

// A source is a text, and what becomes of each of its lines.
type source struct {
	*parser
	pieces []piece
}

// A piece is one line of a source, or one part of a long line.
type piece struct {
	size, at uint32 // in the new file; a line that is left out has no size
	verbatim bool   // it is written as it was read, so it need not be parsed again
}

// A rank places a line as byRank does a game. Those that are no games have a score above or below all others.
type rank struct {
	score  float64
	date   [11]byte // its start, which is enough to tell a date as the game writes it from any other
	source uint8
	piece  int32
}

func (a rank) compare(b rank) int {
	if a.score != b.score {
		return cmp.Compare(b.score, a.score)
	}
	return cmp.Or(bytes.Compare(a.date[:], b.date[:]), cmp.Compare(a.source, b.source), cmp.Compare(a.piece, b.piece))
}

// NewDraft reads the text of a score file. Path is what errors call it.
func NewDraft(path string, text storage.Text) (*Draft, error) {
	d := &Draft{}
	p, err := d.take(path, text, func(lineKind, Entry) bool { return true })
	d.Marks = p.marks
	return d, err
}

// take adds those lines of a text that are wanted.
func (d *Draft) take(path string, text storage.Text, wanted func(lineKind, Entry) bool) (*parser, error) {
	const spare = 256 // so that a game's rows, or the parts of long lines, do not have millions copied
	s := source{parser: newParser(path, text)}
	lines, err := s.countLines()
	if err != nil {
		return s.parser, err
	}
	s.pieces = make([]piece, 0, lines+spare)
	if cap(d.ranks) < len(d.ranks)+lines {
		d.ranks = slices.Grow(d.ranks, lines+spare)
	}
	var row []byte
	err = s.read(func(line storage.Line, kind lineKind, game Entry) {
		if kind == dropped || !wanted(kind, game) {
			s.pieces = append(s.pieces, piece{})
			return
		}
		place, written := rank{score: -1, source: uint8(len(d.sources)), piece: int32(len(s.pieces))}, line.Bytes
		switch kind {
		case keptAbove:
			place.score = math.Inf(1)
		case gameRow:
			row = appendRow(row[:0], game)
			place.score, written = game.Score, row
			copy(place.date[:], game.Date)
		}
		size := len(written)
		if !line.More {
			size, d.lines = size+1, d.lines+1
		}
		d.ranks = append(d.ranks, place)
		s.pieces = append(s.pieces, piece{size: uint32(size), verbatim: bytes.Equal(written, line.Bytes)})
	})
	d.sources, d.extraColumns = append(d.sources, s), cmp.Or(d.extraColumns, s.extraColumns)
	return s.parser, err
}

// Add puts games in their places, each after its equals.
func (d *Draft) Add(games ...Entry) error {
	var rows []byte
	for _, game := range games {
		if !(game.Score >= 0 && game.Score <= maxNumber) || game.Length < 0 {
			return fmt.Errorf("cannot store a score of %v with a length of %d", game.Score, game.Length)
		}
		rows = append(appendRow(rows, game.cleaned()), '\n')
	}
	_, err := d.take(d.sources[0].path, storage.TextOf(string(rows)), func(lineKind, Entry) bool { return true })
	return err
}

// AddMissing adds the games of another file's text that the draft's own file lacks.
// A game that the other holds n times is here at least n times afterwards.
func (d *Draft) AddMissing(path string, text storage.Text) (Imported, error) {
	ours := known{hashes: make([]uint64, 0, d.sources[0].games)}
	if err := d.sources[0].again().readGames(ours.add); err != nil {
		return Imported{}, err
	}
	before := d.lines
	p, err := d.take(path, text, func(kind lineKind, game Entry) bool { return kind == gameRow && !ours.match(game) })
	added := d.lines - before
	return Imported{Added: added, Known: p.games - added, Warnings: p.warnings(), Mistakes: p.mistakes, MistakeLines: p.listedLines}, err
}

// Contents returns the new file, in order. Nothing may be added afterwards.
func (d *Draft) Contents() (storage.Contents, error) {
	formatLine := fmt.Appendf(nil, "# SnakeGame scores, format %d%s", formatVersion, formatMarks(d.Marks))
	header := []byte(strings.Join(standardColumns, "\t") + d.extraColumns)
	if err := checkLines(d.sources[0].path, d.lines+2); err != nil {
		return nil, err
	}
	slices.SortFunc(d.ranks, rank.compare)
	above, _ := slices.BinarySearchFunc(d.ranks, rank{score: math.MaxFloat64}, rank.compare)
	headerAt := d.layOut(d.ranks[:above], int64(len(formatLine)+1))
	d.layOut(d.ranks[above:], headerAt+int64(len(header)+1))
	d.ranks = nil

	return func(to io.WriterAt) error {
		out := newLineWriter(to)
		err := cmp.Or(out.write(0, storage.Line{Bytes: formatLine}), out.write(headerAt, storage.Line{Bytes: header}))
		for _, s := range d.sources {
			err = cmp.Or(err, s.writeTo(out))
		}
		return cmp.Or(err, out.Flush())
	}, nil
}

// layOut puts lines one after another, and returns where they end.
func (d *Draft) layOut(lines []rank, at int64) int64 {
	for _, line := range lines {
		p := &d.sources[line.source].pieces[line.piece]
		p.at, at = uint32(at), at+int64(p.size)
	}
	return at
}

func (s source) writeTo(out *lineWriter) error {
	errChanged := fmt.Errorf("another program changed %s meanwhile", s.path)
	p, left := s.again(), s.pieces
	var row []byte
	err := s.text.Lines(func(line storage.Line) error {
		if len(left) == 0 {
			return errChanged
		}
		next := left[0]
		left = left[1:]
		if !next.verbatim {
			_, game, err := p.readLine(line) // one that is left out may be a header, which moves the columns
			if err != nil || next.size == 0 {
				return err
			}
			row = appendRow(row[:0], game)
			line.Bytes = row
		}
		err := out.write(int64(next.at), line)
		if err == nil && out.next != int64(next.at)+int64(next.size) {
			return errChanged
		}
		return err
	})
	if err == nil && len(left) > 0 {
		return errChanged
	}
	return err
}

// A lineWriter makes one write of the lines that follow one another.
type lineWriter struct {
	*bufio.Writer
	file *io.OffsetWriter
	next int64 // where the last line ended
}

func newLineWriter(to io.WriterAt) *lineWriter {
	file := io.NewOffsetWriter(to, 0)
	return &lineWriter{Writer: bufio.NewWriterSize(file, 64<<10), file: file}
}

// write looks only at its last error, since a bufio.Writer repeats the first.
func (w *lineWriter) write(at int64, line storage.Line) error {
	if at != w.next {
		w.Flush()
		w.file.Seek(at, io.SeekStart)
	}
	_, err := w.Write(line.Bytes)
	w.next = at + int64(len(line.Bytes))
	if line.More {
		return err
	}
	w.next++
	return w.WriteByte('\n')
}
