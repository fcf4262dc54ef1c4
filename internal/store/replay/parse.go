package replay

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/text"
)

var (
	errNotReplay = fmt.Errorf("it is not a replay, which starts with the line %q", heading+strconv.Itoa(version))
	errCutOff    = errors.New("it is cut off, or has text after its checksum; use a whole copy")
	errAltered   = errors.New("it has been altered or damaged, for its checksum is wrong; use an unchanged copy")
	errNewer     = errors.New("use a newer SnakeGame")
)

// otherKeys matches the keys that are no field's.
var otherKeys = regexp.MustCompile(`^(name|level|scenery|start|row|(turns|prompts)-\d)$`)

// lines holds the values of a file by their keys.
type lines map[string][]string

// Parse reads either format. They differ only in that format 1 spells out the zero values too.
func Parse(file string) (*Recording, error) {
	body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	r, seats, challenge, found := &Recording{}, &lineup{}, &target{}, lines{}
	fields := slices.Concat(r.openingFields(seats, challenge), r.closingFields())
	for line := range trimmedLines(body) {
		key, value, _ := strings.Cut(line, " ")
		if found[key] == nil && !otherKeys.MatchString(key) && !slices.ContainsFunc(fields, func(f field) bool { return f.key == key }) {
			return nil, fmt.Errorf("it is newer than this SnakeGame, which does not know %.40q; %w", key, errNewer)
		}
		found[key] = append(found[key], value)
	}
	if err := r.read(fields, seats, challenge, found); err != nil {
		return nil, fmt.Errorf("it is damaged: %w; use an unchanged copy", err)
	}
	return r, nil
}

// unseal checks the first line and the last, and returns those between.
func unseal(file string) (body string, err error) {
	switch format := formatOf(file); {
	case format == 0:
		return "", errNotReplay
	case format > version:
		return "", fmt.Errorf("it is in format %d, and this SnakeGame reads up to format %d; %w", format, version, errNewer)
	}
	file = strings.TrimSpace(file)
	_, rest, _ := strings.Cut(file, "\n")
	lastLine := rest[strings.LastIndexByte(rest, '\n')+1:]
	sum, sealed := strings.CutPrefix(strings.TrimSpace(lastLine), "checksum ")
	switch {
	case !sealed:
		return "", errCutOff
	case sum != checksum(strings.TrimSuffix(file, lastLine)):
		return "", errAltered
	}
	return strings.TrimSuffix(rest, lastLine), nil
}

// formatOf returns the number on the first line, or 0 if the file is no replay.
func formatOf(file string) int {
	first, _, _ := strings.Cut(strings.TrimSpace(file), "\n")
	number, isReplay := strings.CutPrefix(strings.TrimSpace(first), heading)
	format, err := strconv.Atoi(number)
	if !isReplay || err != nil || format < 1 {
		return 0
	}
	return format
}

func (r *Recording) read(fields []field, seats *lineup, challenge *target, found lines) (err error) {
	for _, f := range fields {
		if values := found[f.key]; len(values) > 1 {
			return fmt.Errorf("it has more than one line %q", f.key)
		} else if len(values) == 1 && !f.set(values[0]) {
			return fmt.Errorf("%s cannot be %.40q", f.key, values[0])
		}
	}
	if names := found["level"]; names != nil {
		if r.Rules.Level, err = found.level(names[0], r.Rules.Width, r.Rules.Height); err != nil {
			return err
		}
	}
	if err := r.Rules.Validate(); err != nil {
		return err
	}
	seats.names = found["name"]
	if r.Players, err = seats.roster(r.Rules.Players); err != nil {
		return err
	}
	if r.Challenge, err = challenge.challengeIn(r.Spec); err != nil {
		return err
	}
	if r.Ticks < 0 || r.Ticks > maxTicks {
		return fmt.Errorf("ticks must be from 0 to %d, not %d", maxTicks, r.Ticks)
	}
	return r.readInputs(found)
}

func (found lines) level(name string, width, height int) (*game.Level, error) {
	level := &game.Level{Name: text.CleanName(name)}
	for _, scenery := range found["scenery"] {
		level.Scenery = text.CleanName(scenery)
	}
	for _, value := range found["start"][:min(len(found["start"]), maxStarts)] {
		var start entities.Point
		if _, err := fmt.Sscanf(value, "%9d %9d", &start.X, &start.Y); err != nil {
			return nil, fmt.Errorf("start cannot be %.40q", value)
		}
		level.Starts = append(level.Starts, start)
	}
	if max(width, height) > game.MaxSide || len(found["row"]) != height {
		return nil, fmt.Errorf("a level's side must be at most %d, with a line for each row", game.MaxSide)
	}
	for y, row := range found["row"] {
		if len(row) != width {
			return nil, fmt.Errorf("row %d of the level is not %d cells wide", y+1, width)
		}
		for x := range width {
			if row[x] == wallCell {
				level.Blocks = append(level.Blocks, entities.Point{X: x, Y: y})
			}
		}
	}
	return level, nil
}

func (r *Recording) readInputs(found lines) error {
	r.inputs = make([]input, len(r.Seats()))
	if extra := len(r.inputs); found[turnsKey(extra)] != nil || found[promptsKey(extra)] != nil {
		return fmt.Errorf("it has the turns of more than its %d snakes", extra)
	}
	for i := range r.inputs {
		in := &r.inputs[i]
		if err := in.turns.addLines(found[turnsKey(i)], turnMarks, r.Ticks); err != nil {
			return fmt.Errorf("%s: %w", turnsKey(i), err)
		}
		if err := in.prompts.addLines(found[promptsKey(i)], promptMarks, r.Ticks); err != nil {
			return fmt.Errorf("%s: %w", promptsKey(i), err)
		}
		if r.runs() > maxRuns {
			return errTooLong
		}
	}
	return nil
}
