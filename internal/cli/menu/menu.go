// Package menu asks for a name, a speed and a mode on the console, one line an
// answer, so that the answers can be typed or piped.
package menu

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

// These limits end a dialogue with an endless stream that never answers.
const (
	maxLineBytes    = 64 << 10
	maxWrongAnswers = 1000
)

// leastColumn is the width of the choices' names.
const leastColumn = 9

var (
	// ErrEndOfInput means that input ended before a question was answered.
	ErrEndOfInput = errors.New("input ended before the menu was answered; type the answers, or give --name, --speed and --mode (and --name2 for a second player), or --no-menu")
	// ErrBadInput means that input is plainly not answers to the menu.
	ErrBadInput = errors.New("the menu cannot use this input")
)

// Menu is a dialogue with the player.
type Menu struct {
	in    io.Reader
	out   io.Writer
	typed bool // a terminal shows the answers; piped ones need echoing
}

// New returns a menu that asks on out. It never reads past the end of an
// answer. Typed says that in is a terminal.
func New(in io.Reader, out io.Writer, typed bool) *Menu {
	return &Menu{in: in, out: out, typed: typed}
}

// Name asks for a name with a label such as "Your name". An empty answer
// takes fallback.
func (m *Menu) Name(label locale.Message, fallback string) (string, error) {
	shown := match.ShownName(fallback)
	name, err := m.ask(locale.T(label), shown)
	if name == shown {
		name = fallback // under which the scores are kept
	}
	return name, err
}

// Speed asks for gentle, slow, normal or fast. An empty answer takes fallback.
func (m *Menu) Speed(fallback match.SpeedStep) (match.SpeedStep, error) {
	return choose(m, speeds, fallback)
}

// Mode asks for computer, peacock, both or basic. An empty answer takes fallback.
func (m *Menu) Mode(fallback game.Mode) (game.Mode, error) { return choose(m, modes, fallback) }

func choose[Word ~string](m *Menu, q question[Word], fallback Word) (Word, error) {
	fmt.Fprintf(m.out, "\n%s\n", locale.T(q.heading))
	column := leastColumn
	for _, word := range q.choices {
		column = max(column, uniseg.StringWidth(q.name(word))+1)
	}
	for i, word := range q.choices {
		gap := strings.Repeat(" ", column-uniseg.StringWidth(q.name(word)))
		fmt.Fprintf(m.out, "  %s  %s%s %s\n", q.key(i), q.name(word), gap, locale.T(q.term(word).Summary))
	}
	for range maxWrongAnswers {
		answer, err := m.ask(locale.T(q.label), q.name(fallback))
		if err != nil {
			return "", err
		}
		word, err := q.parse(answer)
		if err == nil {
			return word, nil
		}
		fmt.Fprintln(m.out, locale.Sentence(err.Error()))
	}
	return "", fmt.Errorf("%w: %d wrong answers in a row; choose %s", ErrBadInput, maxWrongAnswers, q.listChoices())
}

// ask returns one answer, cleaned of stray keys such as arrows.
func (m *Menu) ask(label, fallback string) (string, error) {
	fmt.Fprintf(m.out, "%s [%s]: ", label, fallback)
	line, err := m.readLine()
	if err != nil {
		fmt.Fprintln(m.out)
		return "", err
	}
	answer := cmp.Or(text.CleanName(line), fallback)
	if !m.typed {
		fmt.Fprintln(m.out, answer)
	}
	if !utf8.ValidString(line) {
		fmt.Fprintln(m.out, locale.T("That answer was not in UTF-8, so some of its letters were left out."))
	}
	return answer, nil
}

// readLine takes a byte at a time, to leave what follows the line for whoever
// reads next.
func (m *Menu) readLine() (string, error) {
	var line []byte
	var next [1]byte
	for len(line) <= maxLineBytes {
		_, err := io.ReadFull(m.in, next[:])
		switch {
		case err == io.EOF && len(line) == 0:
			return "", ErrEndOfInput
		case err == io.EOF, err == nil && next[0] == '\n':
			return storage.Decode(line), nil
		case err != nil:
			return "", fmt.Errorf("cannot read the answer: %w", err)
		}
		line = append(line, next[0])
	}
	return "", fmt.Errorf("%w: a line is longer than %d KiB; give one short answer a line", ErrBadInput, maxLineBytes>>10)
}
