package app

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/input"
)

func TestWhateverIsPressedEachMachineHasTheSeatsThatItShows(t *testing.T) {
	keys := strings.Fields("up down left right w a i t enter enter escape backspace p r tab")
	for seed := range uint64(2) {
		chance, n := rand.New(rand.NewPCG(seed, 0)), newNetwork(t)
		n.period = 100 * time.Millisecond
		n.host("Ann", "Game")
		n.guest("Bo", Visit{})
		n.guest("Player", Visit{Watch: true})
		for range 300 {
			m := n.machines[chance.IntN(len(n.machines))]
			switch roll := chance.IntN(20); {
			case !m.shown.Listening:
				m.JoinRoom(roomAddress, Visit{})
			case roll == 0:
				m.link.Down = true
				n.wait(time.Duration(chance.IntN(3000)) * time.Millisecond)
				m.link.Down = false
			case roll < 10 && m.shown.Page != nil:
				m.clickItem(input.Click, chance.IntN(len(m.items())))
			default:
				m.send(m.profile.Preferences.Keys.Lookup(keys[chance.IntN(len(keys))]).From(input.Keyboard))
			}
			n.wait(n.period)
			termtest.Draw(t, m.shown, termtest.UsualSize, termtest.Plain, m.Preferences())
		}
		n.wait(2 * time.Second)
		for _, m := range n.machines {
			if m.stack.Unwind(); m.shown.Listening {
				if r := m.stack.Top().(*room); r.stage == inside && r.seated() != len(r.guests()) {
					t.Errorf("seed %d: %d of %v are seated", seed, r.seated(), r.guests())
				}
			}
		}
	}
}
