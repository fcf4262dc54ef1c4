//go:build linux

package e2e

import (
	"path/filepath"
	"testing"
)

func TestWindowSeatsFourPeopleByTheirKeys(t *testing.T) {
	w := newDesktop(t).open("home --name Ann --name2 Bo --name3 Cy --name4 Di --players 4 --mode basic --walls solid --record party.replay")
	w.awaitTitle("Home")
	w.press(append(homeToParty, "Return")...)
	w.awaitTitle("Party")
	w.press("t", "j", "w", "Return")
	w.awaitTitle("4 of 4 alive")
	w.press("Up", "f", "k", "d")
	w.awaitSaying("game over")
	w.quit()
	mustMention(t, w.read(filepath.Join(w.home.dir, "party.replay")),
		"name Ann\nname Bo\nname Cy\nname Di\n", "seating keys-1 keys-4 keys-3 keys-2", "turns-1 U", "turns-2 L", "turns-3 D", "turns-4 R")
}
