package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/text"
)

var (
	errNotReplay = fmt.Errorf("it is not a replay, which starts with the line %q; make one with --record", heading+strconv.Itoa(version))
	errCutOff    = errors.New("it is cut off, or has text after its checksum; use a whole copy")
	errAltered   = errors.New("it has been altered or damaged, for its checksum is wrong; use an unchanged copy")
)

func parse(file string) (*Recording, error) {
	body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	r, in := &Recording{}, &reader{rest: body}
	for _, f := range r.textFields() {
		*f.value = text.CleanName(in.need(f.key))
	}
	for len(r.Names) < maxSnakes && in.next("name") {
		r.Names = append(r.Names, text.CleanName(in.value))
	}
	for _, f := range r.ruleFields() {
		in.setting(f.key, f.value)
	}
	if in.next("level") {
		r.Rules.Level = in.level(r.Rules.Width, r.Rules.Height)
	}
	if in.setting("ticks", bind(&r.Ticks)); r.Ticks < 0 || r.Ticks > maxTicks {
		in.fail(fmt.Errorf("ticks must be from 0 to %d, not %d", maxTicks, r.Ticks))
	}
	for i := range r.inputs {
		r.inputs[i].turns = in.tape(turnsKey(i), turnMarks, r.Ticks)
		r.inputs[i].prompts = in.tape(promptsKey(i), promptMarks, r.Ticks)
		if r.runs() > maxRuns {
			in.fail(errTooLong)
		}
	}
	r.ending = ending{result: in.need("result"), position: in.need("position")}
	if strings.TrimSpace(in.rest) != "" {
		in.fail(errors.New("the checksum should come next"))
	}
	in.fail(r.Rules.Validate())
	if in.err != nil {
		return nil, fmt.Errorf("it is damaged: %w; use an unchanged copy", in.err)
	}
	return r, nil
}

// unseal checks the first line and the last, and returns those between.
func unseal(text string) (body string, err error) {
	switch format := formatOf(text); {
	case format == 0:
		return "", errNotReplay
	case format > version:
		return "", fmt.Errorf("it is in format %d, and this SnakeGame reads format %d; use a newer SnakeGame", format, version)
	}
	text = strings.TrimSpace(text)
	_, rest, _ := strings.Cut(text, "\n")
	lastLine := rest[strings.LastIndexByte(rest, '\n')+1:]
	sum, sealed := strings.CutPrefix(strings.TrimSpace(lastLine), "checksum ")
	switch {
	case !sealed:
		return "", errCutOff
	case sum != checksum(strings.TrimSuffix(text, lastLine)):
		return "", errAltered
	}
	return strings.TrimSuffix(rest, lastLine), nil
}

// formatOf returns the number on the first line, or 0 if the text is no replay.
func formatOf(text string) int {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	number, isReplay := strings.CutPrefix(strings.TrimSpace(first), heading)
	format, err := strconv.Atoi(number)
	if !isReplay || err != nil || format < 1 {
		return 0
	}
	return format
}

// reader takes lines in order. After the first failure it finds no more.
type reader struct {
	rest  string
	value string // of the line last taken
	err   error
}

func (in *reader) fail(err error) {
	if in.err == nil {
		in.err = err
	}
}

// next takes the next line if it has the given key.
func (in *reader) next(key string) bool {
	in.rest = strings.TrimSpace(in.rest)
	line, rest, _ := strings.Cut(in.rest, "\n")
	found, value, _ := strings.Cut(strings.TrimSpace(line), " ")
	if in.err != nil || found != key {
		return false
	}
	in.rest, in.value = rest, value
	return true
}

func (in *reader) need(key string) string {
	if !in.next(key) {
		in.fail(fmt.Errorf("the line %q is missing", key))
		return ""
	}
	return in.value
}

func (in *reader) setting(key string, into setting) {
	const longest = 20 // the digits of a seed
	if text := in.need(key); len(text) > longest || !into.set(text) {
		in.fail(fmt.Errorf("%s cannot be %.40q", key, text))
	}
}

// level reads on from the line that names one.
func (in *reader) level(width, height int) *game.Level {
	level := &game.Level{Name: text.CleanName(in.value)}
	for len(level.Starts) < maxStarts && in.next("start") {
		var start entities.Point
		if _, err := fmt.Sscanf(in.value, "%9d %9d", &start.X, &start.Y); err != nil {
			in.fail(fmt.Errorf("start cannot be %.40q", in.value))
		}
		level.Starts = append(level.Starts, start)
	}
	if max(width, height) > game.MaxSide {
		in.fail(fmt.Errorf("a level's side must be at most %d", game.MaxSide))
	}
	for y := 0; y < height && in.err == nil; y++ {
		row := in.need("row")
		if len(row) != width {
			in.fail(fmt.Errorf("row %d of the level is not %d cells wide", y+1, width))
			break
		}
		for x := range width {
			if row[x] == wallCell {
				level.Blocks = append(level.Blocks, entities.Point{X: x, Y: y})
			}
		}
	}
	return level
}

func (in *reader) tape(key, marks string, ticks int) tape {
	var t tape
	for in.next(key) {
		if err := t.addLine(in.value, marks, ticks); err != nil {
			in.fail(fmt.Errorf("%s: %w", key, err))
		}
	}
	return t
}
