package arcade

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// custom is the label of rules that are no preset's and no level's.
const custom = "custom"

// PresetLabel returns what the score table calls rules that began as a preset.
func PresetLabel(p preset.Preset, rules game.Rules) string {
	named := game.Standard()
	p.Apply(&named)
	return label(p.Name, named, rules)
}

// LevelLabel returns what the score table calls rules that began as a level.
func LevelLabel(l *level.Level, rules game.Rules) string {
	if slices.Contains(preset.Names(), l.ID) {
		return custom // a level file cannot take over a preset's table
	}
	return label(l.ID, l.Apply(game.Standard()), rules)
}

// label lets the mode, the speed and the rival's level differ: they are no rule options.
func label(name string, named, rules game.Rules) string {
	named.Mode, named.Speed, named.RivalPace = rules.Mode, rules.Speed, rules.RivalPace
	if named != rules {
		return custom
	}
	return name
}
