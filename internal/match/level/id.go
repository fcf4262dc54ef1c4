package level

import (
	"cmp"
	"path/filepath"
	"strings"

	"snakegame/internal/text"
)

// idOf never gives a player's file the id of a built-in level, under which its scores would rank.
func idOf(path string) string {
	id := cmp.Or(slug(filepath.Base(path)), "level")
	if indexOf(builtIn(), id) >= 0 {
		return "my-" + id
	}
	return id
}

// slug makes one harmless word of a level's or a file's name.
func slug(name string) string {
	words := strings.Fields(text.CleanName(strings.TrimSuffix(plainName(name), extension)))
	return strings.Join(words, "-")
}

// plainName undoes the letter case of a file's name, and the .txt that some editors add to it.
func plainName(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".txt") }
