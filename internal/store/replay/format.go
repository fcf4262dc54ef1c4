package replay

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"iter"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/text"
)

const (
	heading = "# SnakeGame replay, format "
	version = 1

	wallCell, floorCell = '#', '.'
	maxStarts           = 2
)

// field ties a key of the file to the value that it is read into and written from.
type field[Value any] struct {
	key   string
	value Value
}

func (r *Recording) textFields() []field[*string] {
	return []field[*string]{
		{"game", &r.ID}, {"label", &r.Label}, {"level-id", &r.LevelID}, {"rival", &r.Rival}, {"pilot", &r.Pilot},
	}
}

// ruleFields is the format's own spelling of the rules, whatever game.Rules calls them.
func (r *Recording) ruleFields() []field[setting] {
	rules := &r.Rules
	return []field[setting]{
		{"seed", bind(&r.Seed)},
		{"mode", bind(&rules.Mode)}, {"speed", bind(&rules.Speed)}, {"players", bind(&rules.Players)},
		{"width", bind(&rules.Width)}, {"height", bind(&rules.Height)}, {"wrap", bind(&rules.Wrap)},
		{"size", bind(&rules.Size)}, {"grow", bind(&rules.Grow)}, {"max-size", bind(&rules.MaxSize)},
		{"shed", bind(&rules.Shed)}, {"sheds", bind(&rules.Sheds)},
		{"pace", bind(&rules.Pace)}, {"wait", bind(&rules.Wait)}, {"grace", bind(&rules.Grace)},
		{"evade", bind(&rules.Evade)}, {"food-spacing", bind(&rules.FoodSpacing)}, {"bonus", bind(&rules.Bonus)},
		{"cannibal", bind(&rules.Cannibal)}, {"deadly", bind(&rules.Deadly)}, {"rival-pace", bind(&rules.RivalPace)},
	}
}

// setting is a number, a truth value or one word.
type setting struct {
	text string
	set  func(text string) (ok bool)
}

func bind[Value ~int | ~uint64 | ~bool | ~string](value *Value) setting {
	return setting{fmt.Sprint(*value), func(text string) bool {
		_, err := fmt.Sscan(text, value)
		return err == nil && fmt.Sprint(*value) == text
	}}
}

func turnsKey(snake int) string   { return fmt.Sprint("turns-", snake+1) }
func promptsKey(snake int) string { return fmt.Sprint("prompts-", snake+1) }

// format returns the text of the file.
func (r *Recording) format() []byte {
	var file bytes.Buffer
	put := func(key string, values ...string) {
		for _, value := range values {
			file.WriteString(strings.TrimSpace(key+" "+value) + "\n")
		}
	}
	fmt.Fprintf(&file, "%s%d\n", heading, version)
	for _, f := range r.textFields() {
		put(f.key, text.CleanName(*f.value))
	}
	for _, name := range r.Names[:min(len(r.Names), maxSnakes)] {
		put("name", text.CleanName(name))
	}
	for _, f := range r.ruleFields() {
		put(f.key, f.value.text)
	}
	if level := r.Rules.Level; level != nil {
		put("level", text.CleanName(level.Name))
		for _, start := range level.Starts[:min(len(level.Starts), maxStarts)] {
			put("start", fmt.Sprint(start.X, start.Y))
		}
		put("row", levelRows(r.Rules)...)
	}
	put("ticks", fmt.Sprint(r.Ticks))
	for i, in := range r.inputs {
		put(turnsKey(i), in.turns.lines()...)
		put(promptsKey(i), in.prompts.lines()...)
	}
	put("result", r.ending.result)
	put("position", r.ending.position)
	put("checksum", checksum(file.String()))
	return file.Bytes()
}

func levelRows(rules game.Rules) []string {
	board := entities.NewBoard(rules.Width, rules.Height, false)
	cells := bytes.Repeat([]byte{floorCell}, board.Cells())
	for _, p := range rules.Level.Blocks {
		cells[board.Index(p)] = wallCell
	}
	rows := make([]string, rules.Height)
	for y := range rows {
		rows[y] = string(cells[y*rules.Width:][:rules.Width])
	}
	return rows
}

func checksum(text string) string {
	sum := crc32.NewIEEE()
	for line := range trimmedLines(text) {
		sum.Write([]byte(line + "\n"))
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

func trimmedLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" && !yield(line) {
				return
			}
		}
	}
}
