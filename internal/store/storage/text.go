package storage

import (
	"bufio"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// LongestLine is the most bytes of a line that a Text gives at once.
const LongestLine = 1 << 20

// Text is one that may be too large to hold. It is read a line at a time, as often as need be.
type Text struct{ from io.ReaderAt }

// TextOf returns a Text that is in memory.
func TextOf(text string) Text { return Text{strings.NewReader(text)} }

func (t Text) bytes() io.Reader { return io.NewSectionReader(t.from, 0, math.MaxInt64) }

// Checksum returns the CRC-32 of as much as can be read.
func (t Text) Checksum() uint32 {
	sum := crc32.NewIEEE()
	io.Copy(sum, t.bytes())
	return sum.Sum32()
}

// Line is a line without its end, or a part of one that is longer than LongestLine.
type Line struct {
	Bytes []byte // good until the next line is read
	More  bool   // the line goes on in the next part
}

// Lines calls each with the lines that Decode would give, and stops at the first error.
func (t Text) Lines(each func(Line) error) error {
	lines := bufio.NewScanner(transform.NewReader(t.bytes(), unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, 2*LongestLine)
	var split lineSplitter
	lines.Split(split.next)
	for mark := []byte(byteOrderMark); lines.Scan(); {
		line := lines.Bytes()
		if bytes.Contains(line, mark) {
			line = bytes.ReplaceAll(line, mark, nil)
		}
		if err := each(Line{line, split.more}); err != nil {
			return err
		}
	}
	return lines.Err()
}

// A lineSplitter ends a line at LF, CRLF or CR, and cuts a long one into parts.
type lineSplitter struct {
	more     bool // the last line that it gave goes on
	searched int  // bytes of the next that hold no end, so that a long line is searched only once
}

func (s *lineSplitter) next(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := len(data)
	if found := bytes.IndexAny(data[s.searched:], "\r\n"); found >= 0 {
		end = s.searched + found
	}
	s.more, s.searched = end > LongestLine, 0
	switch rest := data[end:]; {
	case s.more:
		return LongestLine, data[:LongestLine], nil
	case len(data) == 0 || !atEOF && (len(rest) == 0 || string(rest) == "\r"):
		s.searched = end
		return 0, nil, nil
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

// Contents writes a text. It may write the parts in any order.
type Contents func(io.WriterAt) error

// Text returns what the contents write.
func (c Contents) Text() (string, error) {
	var text buffer
	err := c(&text)
	return string(text), err
}

type buffer []byte

func (b *buffer) WriteAt(data []byte, at int64) (int, error) {
	*b = append(*b, make([]byte, max(0, int(at)+len(data)-len(*b)))...)
	return copy((*b)[at:], data), nil
}

// Scan is Storage.Read for a large text, which is good until read returns. A Storage with a Scan method never holds it whole.
func Scan(files Storage, path string, limit int64, read func(Text) error) error {
	if s, ok := files.(scanner); ok {
		return s.Scan(path, limit, read)
	}
	text, err := files.Read(path, limit)
	if err != nil {
		return err
	}
	return read(TextOf(text))
}

type scanner interface {
	Scan(path string, limit int64, read func(Text) error) error
}

// Change makes a new text of an old one. The contents may read the old one while they write.
type Change func(old Text) (Contents, error)

// ErrUnchanged is for a change to return, so that a file which would gain nothing is not touched.
var ErrUnchanged = errors.New("unchanged")

// Rewrite is Storage.Update for a large text. A Storage with a Rewrite method never holds it whole.
func Rewrite(files Storage, path string, limit int64, change Change) error {
	if r, ok := files.(rewriter); ok {
		return r.Rewrite(path, limit, change)
	}
	return files.Update(path, limit, func(old string) (string, error) {
		contents, err := change(TextOf(old))
		if err != nil {
			return "", err
		}
		return contents.Text()
	})
}

type rewriter interface {
	Rewrite(path string, limit int64, change Change) error
}

// Whole returns the Change for one of Storage.Update.
func Whole(change func(old string) (string, error)) Change {
	return func(old Text) (Contents, error) {
		data, err := io.ReadAll(old.bytes())
		if err != nil {
			return nil, err
		}
		text, err := change(Decode(data))
		return copyOf(strings.NewReader(text)), err
	}
}
