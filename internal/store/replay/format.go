package replay

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/text"
)

const (
	heading = "# SnakeGame replay, format "
	version = 2

	wallCell, floorCell = '#', '.'
	maxStarts           = 8
)

// openingFields is the format's own spelling of a match, whatever game.Rules calls its parts.
func (r *Recording) openingFields(seats *lineup, challenge *target) []field {
	return slices.Concat([]field{
		phrase("game", &r.ID), phrase("label", &r.Label), phrase("level-id", &r.LevelID), phrase("daily", &r.Daily), phrase("rival", &r.Rival), phrase("pilot", &seats.pilot),
		word("seed", &r.Seed), word("bots", &seats.bots), phrase("bot-level", &seats.botLevel), word("guests", &seats.outsideBots), word("rounds", &r.Rounds), tally("wins", &r.Wins), word("draws", &r.Draws),
		line("seating", &seats.controllers, text.Clean), word("looks", &seats.looks),
	}, challenge.fields("challenge-"), ruleFields(&r.Rules))
}

// ruleFields has a field for each rule. A new rule needs only that: an older game refuses the files and links that use it.
func ruleFields(rules *game.Rules) []field {
	return []field{
		word("mode", &rules.Mode), word("speed", &rules.Speed), word("players", &rules.Players),
		word("width", &rules.Width), word("height", &rules.Height), word("wrap", &rules.Wrap),
		word("size", &rules.Size), word("grow", &rules.Grow), word("max-size", &rules.MaxSize),
		word("shed", &rules.Shed), word("sheds", &rules.Sheds),
		word("pace", &rules.Pace), word("wait", &rules.Wait), word("grace", &rules.Grace),
		word("evade", &rules.Evade), word("food-spacing", &rules.FoodSpacing), word("bonus", &rules.Bonus),
		word("cannibal", &rules.Cannibal), word("deadly", &rules.Deadly), word("rival-pace", &rules.RivalPace),
		word("fair-peacock", &rules.FairPeacock), word("fair-exits", &rules.FairExits), word("fair-food", &rules.FairFood),
		word("extra-foods", &rules.ExtraFoods), twists("twists", &rules.Twists), word("power-ups", &rules.PowerUps), word("race", &rules.Race),
		word("starve", &rules.Starve), word("no-food", &rules.NoFood), word("battlesnake", &rules.Battlesnake), word("gentle", &rules.Gentle),
	}
}

func (r *Recording) closingFields() []field {
	return []field{
		word("ticks", &r.Ticks), word("reached", &r.claimed.reached), word("won-in", &r.claimed.ticks), line("result", &r.ending.result, text.Clean), phrase("position", &r.ending.position), phrase("state", &r.ending.state),
	}
}

func turnsKey(snake int) string   { return fmt.Sprint("turns-", snake+1) }
func promptsKey(snake int) string { return fmt.Sprint("prompts-", snake+1) }

// Format returns the text of the file, for a recording that has been loaded or given its End.
func (r *Recording) Format() []byte {
	var file bytes.Buffer
	put := func(key string, values ...string) {
		for _, value := range values {
			file.WriteString(strings.TrimSpace(key+" "+value) + "\n")
		}
	}
	putFields := func(fields []field) {
		for _, f := range fields {
			if f.value != "" {
				put(f.key, f.value)
			}
		}
	}
	fmt.Fprintf(&file, "%s%d\n", heading, version)
	seats := lineupOf(r.Players)
	putFields(r.openingFields(&seats, new(targetOf(r.Challenge, r.Rules))))
	for _, name := range seats.names {
		put("name", text.CleanName(name))
	}
	if level := r.Rules.Level; level != nil {
		put("level", text.CleanName(level.Name))
		if level.Scenery != "" {
			put("scenery", text.CleanName(level.Scenery))
		}
		for _, start := range level.Starts[:min(len(level.Starts), maxStarts)] {
			put("start", fmt.Sprint(start.X, start.Y))
		}
		put("row", levelRows(r.Rules)...)
	}
	for i, in := range r.inputs {
		put(turnsKey(i), in.turns.lines()...)
		put(promptsKey(i), in.prompts.lines()...)
	}
	putFields(r.closingFields())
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
