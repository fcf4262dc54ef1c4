package app

import (
	"fmt"
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

// ghost is the player's best run, played back in a world of its own.
type ghost struct {
	world  *game.World
	pilots []game.Pilot
	last   int           // the tick on which it ended
	meals  []int         // the tick of each
	wonIn  time.Duration // 0 if it did not win

	eaten, gain int // the player's meals so far, and by how many ticks they beat the ghost to the last
}

// summonGhost gives the round its ghost as soon as that has been read, if it has one.
func (r *round) summonGhost() {
	var g *ghost
	spec, tick := r.game.Spec, r.world.Tick
	r.later(func() {
		if best := r.Store.Ghost(spec); best != nil {
			g = newGhost(best, tick)
		}
	}, func() {
		if r.ghost = g; g != nil {
			g.catchUp(&r.world.Scene)
		}
	})
}

func newGhost(best *replay.Playback, tick int) *ghost {
	g := &ghost{last: best.Ticks}
	world, pilots := best.At(0)
	for world.Tick < g.last {
		if world.Step(pilots...); world.Snakes[0].Eaten > len(g.meals) {
			g.meals = append(g.meals, world.Tick)
		}
	}
	if world.Snakes[0].Outcome == game.Won {
		g.wonIn = match.Elapsed(&world.Scene)
	}
	g.world, g.pilots = best.At(tick)
	return g
}

// at returns the run at a tick no earlier than the last asked for, or nil once it has ended.
func (g *ghost) at(tick int) *game.Scene {
	if tick >= g.last {
		return nil
	}
	for g.world.Tick < tick {
		g.world.Step(g.pilots...)
	}
	return &g.world.Scene
}

// catchUp joins a game that may have been resumed, and works out when its last meal was.
func (g *ghost) catchUp(scene *game.Scene) {
	player := scene.Snakes[0]
	if g.eaten = player.Eaten; g.eaten > 0 && g.eaten <= len(g.meals) {
		seconds := (float64(player.SinceMeal) + scene.Glide(0, 0)) / scene.CellsPerSecond(0)
		g.gain = g.meals[g.eaten-1] - scene.Tick + int(math.Round(seconds*float64(scene.Rules.TickRate())))
	}
}

// watch times the player's meals against the ghost's.
func (g *ghost) watch(scene *game.Scene) {
	if eaten := scene.Snakes[0].Eaten; eaten > g.eaten {
		if g.eaten = eaten; eaten <= len(g.meals) {
			g.gain = g.meals[eaten-1] - scene.Tick
		}
	}
}

// lead says how the player stands: as at their last meal, or worse if the ghost has had its next one for longer than that.
func (g *ghost) lead(scene *game.Scene) (words string, ahead bool) {
	if g.eaten > len(g.meals) {
		return "Past your ghost", true
	}
	gain := g.gain
	if g.eaten < len(g.meals) {
		gain = min(gain, g.meals[g.eaten]-scene.Tick)
	}
	seconds := math.Round(10*float64(gain)/float64(scene.Rules.TickRate())) / 10
	switch {
	case seconds > 0:
		return fmt.Sprintf("%.1f s ahead", seconds), true
	case seconds < 0:
		return fmt.Sprintf("%.1f s behind", -seconds), false
	}
	return "Neck and neck", true
}
