package ai

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// skill is what sets one grade of the model of a human player apart. The figures are our own guesses.
type skill struct {
	lag       int  // milliseconds by which it sees the board late
	lateTurns int  // of a hundred turns, those that it presses late
	heedful   bool // it keeps off the step that the peacock shows
	clearance int  // the cells that it keeps from the peacock
	wary      bool // it takes no step with less room beyond it than its own size
	leads     bool // it makes for where winged food is going, not for where it is
}

var skills = map[string]skill{
	"careless": {lag: 300, lateTurns: 10},
	"average":  {lag: 270, lateTurns: 5, heedful: true, wary: true, leads: true},
	"good":     {lag: 230, lateTurns: 2, heedful: true, wary: true, leads: true, clearance: 1},
}

const (
	// A late key is late by up to this many milliseconds, which the usual grace does not always cover.
	latestKey = 150
	// A power-up tempts it from this many cells away.
	nearPowerUp = 8
)

// HumanSkills returns the grades of the model of a human player, weakest first.
func HumanSkills() []string { return []string{"careless", "average", "good"} }

// NewHuman returns a model of a human player, for tests and tuning. The seed feeds only its own slips.
func NewHuman(grade string, seed uint64) (game.Pilot, error) {
	skill, ok := skills[grade]
	if !ok {
		return nil, fmt.Errorf("skill must be one of %s, not %.40q", strings.Join(HumanSkills(), ", "), grade)
	}
	return &human{skill: skill, chance: stream(seed, "human")}, nil
}

// human knows where its own snake is, having steered it there, and sees all else late.
type human struct {
	view
	skill
	chance *rand.Rand
	eyes   eyes

	lateKey   entities.Direction // a turn that is on its way
	lateKeyAt int                // the tick on which it is pressed

	self      int
	head      entities.Point // where it last was
	lostUntil int            // the tick on which it finds its head again, after a jump or a swap
}

// Prompts lets the model watch every tick. Where only keys move a snake, it presses one for each look.
func (h *human) Prompts(scene *game.Scene) bool {
	h.watch(scene)
	return scene.Rules.Pace == game.PerKey && scene.Tick >= h.lostUntil && scene.Tick%ticksIn(h.lag, scene.Rules) == 0
}

func (h *human) Steer(scene *game.Scene, self int) entities.Direction {
	h.self = self
	h.watch(scene)
	h.look(h.eyes.recall(scene, self, ticksIn(h.lag, scene.Rules)), self)
	if h.leads {
		h.lead(self)
	}
	if key := h.lateKey; key != entities.None {
		if scene.Tick < h.lateKeyAt {
			return entities.None
		}
		if h.lateKey = entities.None; h.IntoNeck(h.me, key) {
			return entities.None // as a person's key is ignored
		}
		return key // wherever the snake has got to by now
	}
	if scene.Tick < h.lostUntil {
		return entities.None
	}
	step := h.intend()
	if turn := h.me.Aim != entities.None && step != h.me.Aim; turn && h.chance.IntN(100) < h.lateTurns {
		h.lateKey, h.lateKeyAt = step, scene.Tick+1+h.chance.IntN(ticksIn(latestKey, scene.Rules))
		return entities.None
	}
	return step
}

func (h *human) watch(scene *game.Scene) {
	h.eyes.watch(scene)
	head := scene.Snakes[h.self].Head()
	if h.me != nil && scene.Rules.Twists.Has(game.MovesHead) && scene.Board.Distance(h.head, head) > 1 {
		h.lostUntil = scene.Tick + ticksIn(h.lag, scene.Rules)
	}
	h.head = head
}

func ticksIn(milliseconds int, rules game.Rules) int {
	return (milliseconds*rules.TickRate() + 500) / 1000
}

// intend returns the first step to a near power-up or a food, or else a step that only keeps the snake alive.
func (h *human) intend() entities.Direction {
	opens := h.shunning(h.clearance)
	if lying := h.PowerUp; lying != nil && h.movesFor(h.me, lying.At) <= nearPowerUp {
		if step := h.stepTo(lying.At, opens); step != entities.None {
			return step
		}
	}
	for food := range h.meals() {
		if step := h.stepTo(food.At, opens); step != entities.None {
			return step
		}
	}
	for d, next := range h.steps(opens) {
		if h.roomy(d) && !h.throws(next) {
			return d
		}
	}
	return h.flee()
}

// stepTo returns the first step to something that lies on a cell, or None if it sees no good way there.
func (h *human) stepTo(goal entities.Point, opens func(entities.Point) int) entities.Direction {
	if h.me.Covers(goal) {
		return entities.None // it has taken that, and not yet seen it go
	}
	path, found := h.finder.Path(h.walk(h.boundFor(goal, opens), routeBudget), goal)
	if step := h.firstStep(path); found && step != entities.None && h.roomy(step) {
		return step
	}
	return entities.None
}

// flee returns the roomy step that is farthest from the peacock, or the best that is left.
func (h *human) flee() entities.Direction {
	best, most := h.lastStep(), merit{-1}
	for d, next := range h.steps(h.shunning(0)) {
		if m := (merit{h.room(d, h.shunning(0), h.me.Size), h.peacockGap(next)}); m.beats(most) {
			best, most = d, m
		}
	}
	return best
}

func (h *human) roomy(step entities.Direction) bool {
	enough := min(h.me.Size, roomBudget)
	return !h.wary || h.room(step, h.shunning(0), enough) >= enough
}

// shunning returns opens as this player judges it, with a clearance round the peacock.
func (h *human) shunning(clearance int) func(entities.Point) int {
	if h.Peacock == nil || h.heedful {
		return h.keeping(clearance)
	}
	withoutPeacock, scene := h.view, *h.Scene
	withoutPeacock.Scene, scene.Peacock = &scene, nil
	return func(p entities.Point) int {
		if h.Peacock.Covers(h.Board, p) {
			return pathfind.Never
		}
		return withoutPeacock.opens(p)
	}
}
