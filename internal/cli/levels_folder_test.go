package cli

import (
	"os"
	"testing"

	"snakegame/internal/store/folders"
)

func TestPlayingMakesTheLevelsFolderAndReadingDoesNot(t *testing.T) {
	m := newMachine(t)
	folder, _ := folders.Find().Levels.Path()
	m.run(0, "levels", "")
	m.run(0, "scores", "")
	if _, err := os.Stat(folder); err == nil {
		t.Error("a command that only reads has made it")
	}
	m.run(0, "--no-menu", "")
	if _, err := os.Stat(folder); err != nil {
		t.Error(err)
	}
}
