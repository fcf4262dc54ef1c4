package levels

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"snakegame/internal/match/level"
	"snakegame/internal/text"
)

// ID returns that of the level in a file. It never gives a player's file the id of a built-in level, under which its scores would rank.
func ID(file string) string {
	id := cmp.Or(slug(filepath.Base(file)), "level")
	if level.BuiltIn(id) != nil {
		return "my-" + id
	}
	return id
}

// ShortNames returns the word by which Find knows each level. That is its id
// without the garden, unless a level of the player's own answers to that.
func ShortNames(levels []*level.Level) []string {
	var names []string
	for _, l := range levels {
		name := path.Base(l.ID)
		if slices.ContainsFunc(levels, func(own *level.Level) bool { return !own.InCampaign() && (own.ID == name || slug(own.Name) == name) }) {
			name = l.ID
		}
		names = append(names, name)
	}
	return names
}

// slug makes one harmless word of a level's or a file's name.
func slug(name string) string {
	words := strings.Fields(text.CleanKey(strings.TrimSuffix(plainName(name), level.Extension)))
	return strings.Join(words, "-")
}

// plainName undoes the letter case of a file's name, and the .txt that some editors add to it.
func plainName(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".txt") }
