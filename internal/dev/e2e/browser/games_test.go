//go:build unix

package browser

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

// stepwise is a game in which each key is a move, so that a slow machine plays it as a fast one does.
// Three foods win it. Its board is square, so no screen shows it turned.
func stepwise() match.Setup {
	setup := match.NewSetup()
	rules := &setup.Rules
	setup.Seed, rules.Mode, rules.Pace = 3, game.Basic, game.PerKey
	rules.Width, rules.Height, rules.MaxSize = 12, 12, rules.Size+3
	return setup
}

// endless is a game in real time that nothing ends.
func endless() match.Setup {
	setup := match.NewSetup()
	setup.Rules.Mode, setup.Rules.NoFood = game.Basic, true
	return setup
}

func (h *host) link(setup match.Setup) string {
	return h.address() + "#" + replay.Link(setup.Spec())
}

// openRound shows a game that is ready to start, in a new browser.
func openRound(t testing.TB, s screen, setup match.Setup, scripts ...string) *tab {
	t.Helper()
	b := newProfile(newHost(t)).newTab(s, scripts...)
	b.openRound(setup)
	return b
}

func (b *tab) openRound(setup match.Setup) {
	b.t.Helper()
	b.visit(b.host.link(setup))
	b.untilSays("Player 0")
}

// winningRoute returns the moves that win a stepwise game, and the score that they make.
func winningRoute(t testing.TB, setup match.Setup) ([]entities.Direction, float64) {
	t.Helper()
	world, _, err := setup.Spec().Start()
	devtest.Must(t, err)
	return routeUntil(t, world, world.Over), world.Snakes[0].Score
}

// routeUntil has the autopilot press the keys of a stepwise game, and returns them.
func routeUntil(t testing.TB, world *game.World, done func() bool) (route []entities.Direction) {
	t.Helper()
	const longest = 2000
	pilot, err := ai.NewPilot("astar", 1)
	devtest.Must(t, err)
	for keys := (&input.Turns{}); !done(); {
		if len(route) == longest {
			t.Fatal("the autopilot finds no route")
		}
		route = append(route, pilot.Steer(&world.Scene, 0))
		for keys.Press(&world.Scene, 0, route[len(route)-1]); keys.Prompts(&world.Scene) && !world.Over(); {
			world.Step(keys)
		}
	}
	return route
}

// win plays a stepwise game with keys, up to its result, and returns its score.
func (b *tab) win(setup match.Setup) float64 {
	b.t.Helper()
	route, score := winningRoute(b.t, setup)
	b.steer(route)
	b.untilResult()
	return score
}

func (b *tab) untilResult() {
	b.t.Helper()
	b.untilSays("game over")
	b.find("Watch replay")
}

// start sets a game in real time running.
func (b *tab) start() {
	b.t.Helper()
	prompts := func() bool { return b.shows("Swipe to start") || b.shows("Press a direction") }
	b.until("the game is ready", prompts)
	b.steer([]entities.Direction{entities.Up})
	b.until("the game runs", func() bool { return !prompts() })
}
