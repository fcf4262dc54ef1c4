package client

import (
	"testing"

	"snakegame/game"
)

func TestAnotherSnakesFoodStaysUntilItsHeadIsSeenThere(t *testing.T) {
	n := newNetwork(t, 2, settingsOf(t, "arena", nil))
	m := n.add(usualLink, "Ann")
	n.add(usualLink, "Bo")
	n.start()
	meals, early := 0, 0
	n.onFrame = func(seen *machine) {
		for _, event := range m.picture.Events {
			if snake := m.picture.Scene.Snakes[event.Snake]; seen == m && event.Kind == game.Ate && event.Snake == 1 && !snake.Gone() {
				if meals++; !snake.Covers(event.At) {
					early++
				}
			}
		}
	}
	n.finish()
	if early > 0 || meals < 5 {
		t.Errorf("%d of %d meals were shown before the head got there", early, meals)
	}
}
