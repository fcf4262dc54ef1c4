package stage

import (
	"math"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

// Ghost is the player's best run, played back in a world of its own.
type Ghost struct {
	Mark match.Mark // how it did

	world  *game.World
	pilots []game.Pilot
	last   int   // the tick on which it ended
	meals  []int // the tick of each

	eaten, gain int // the player's meals so far, and by how many ticks they beat the ghost to the last
}

// NewGhost plays a run through, to learn its meals, and sets it at a tick. That takes too long for a frame.
func NewGhost(best *replay.Playback, tick int) *Ghost {
	g := &Ghost{last: best.Ticks}
	world, pilots := best.At(0)
	for world.Tick < g.last {
		if world.Step(pilots...); world.Snakes[0].Eaten > len(g.meals) {
			g.meals = append(g.meals, world.Tick)
		}
	}
	g.Mark = best.Objective().Measure(&world.Scene, 0)
	g.world, g.pilots = best.At(tick)
	return g
}

// at returns the run at a tick no earlier than the last asked for, or nil once it has ended.
func (g *Ghost) at(tick int) *game.Scene {
	if tick >= g.last {
		return nil
	}
	for g.world.Tick < tick {
		g.world.Step(g.pilots...)
	}
	return &g.world.Scene
}

// Race sets a ghost beside a game that may have been resumed, and works out when its last meal was.
func (s *Stage) Race(g *Ghost) {
	scene, player := &s.World.Scene, s.World.Snakes[0]
	s.Ghost = g
	if g.eaten = player.Eaten; g.eaten > 0 && g.eaten <= len(g.meals) {
		seconds := (float64(player.SinceMeal) + scene.Glide(0, 0)) / scene.CellsPerSecond(0)
		g.gain = g.meals[g.eaten-1] - scene.Tick + int(math.Round(seconds*float64(scene.Rules.TickRate())))
	}
}

// watch times the player's meals against the ghost's.
func (g *Ghost) watch(scene *game.Scene) {
	if eaten := scene.Snakes[0].Eaten; eaten > g.eaten {
		if g.eaten = eaten; eaten <= len(g.meals) {
			g.gain = g.meals[eaten-1] - scene.Tick
		}
	}
}

// Lead says how the player stands: as at their last meal, or worse if the ghost has had its next one for longer than that.
func (g *Ghost) Lead(scene *game.Scene) (words string, ahead bool) {
	if g.eaten > len(g.meals) {
		return locale.T("Past your ghost"), true
	}
	gain := g.gain
	if g.eaten < len(g.meals) {
		gain = min(gain, g.meals[g.eaten]-scene.Tick)
	}
	seconds := math.Round(10*float64(gain)/float64(scene.Rules.TickRate())) / 10
	switch {
	case seconds > 0:
		return locale.T("{seconds} s ahead", locale.Text("seconds", locale.Tenths(seconds))), true
	case seconds < 0:
		return locale.T("{seconds} s behind", locale.Text("seconds", locale.Tenths(-seconds))), false
	}
	return locale.T("Neck and neck"), true
}
