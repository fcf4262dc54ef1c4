package ai

import (
	"math"
	"math/rand/v2"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai/duellist"
	"snakegame/pathfind"
)

// rivalSkill is what sets one level of rival apart.
type rivalSkill struct {
	pace     int  // in percent of the player's
	reaction int  // moves that it takes to notice new food
	gentle   bool // it always keeps out of a player's way where contact is deadly
	cunning  bool // it gives up lost races, and hunts where contact is deadly
}

var rivalSkills = map[string]rivalSkill{
	"easy":   {pace: 60, reaction: 4, gentle: true},
	"normal": {pace: 80},
	"hard":   {pace: 100, cunning: true},
}

// rival steers the computer's snake.
type rival struct {
	view
	rivalSkill
	chance     *rand.Rand
	duellist   duellist.Duellist
	route      []entities.Point
	strollGoal entities.Point // where it strolls when it has nothing to chase

	races     []race // one for each of places
	alongside int    // turns running that it has spent beside a player's head
	keepsAway bool   // whether it keeps out of the players' way this turn
}

func (r *rival) Steer(scene *game.Scene, self int) entities.Direction {
	r.look(scene, self)
	r.lead(self)
	r.watchRaces()

	planned := r.planStep()
	if r.Rules.Deadly && planned != entities.None {
		if r.merciful() {
			return r.giveWay(planned)
		}
		if r.cunning {
			return r.cutOff(planned)
		}
	}
	return planned
}

func (r *rival) planStep() entities.Direction {
	tagging := r.tagsAlong()
	r.keepsAway = r.Rules.Deadly && r.merciful()
	if r.chase() {
		return r.firstStep(r.route)
	}
	r.keepsAway = r.keepsAway || tagging
	if r.cunning && r.takePost() || r.stroll() {
		return r.firstStep(r.route)
	}
	return r.wriggle()
}

// chase sets a route to a food, if there is one that the rival has noticed and wants.
func (r *rival) chase() bool {
	for food := range r.meals() {
		place := slices.Index(r.places(), food)
		if place < 0 {
			return r.headFor(food.At, routeBudget) // a waypoint, for which there is no race
		}
		race := &r.races[place]
		if race.turns > r.reaction && r.headFor(food.At, routeBudget) && r.inTime(food, len(r.route)) && !r.yields(race, food) {
			return true
		}
	}
	return false
}

// headFor sets a route to a cell, or most of the way if the search falls short, and reports whether it could.
func (r *rival) headFor(goal entities.Point, budget int) bool {
	const worthStarting = 8
	if r.Board.Blocked(goal) || r.mannerly(goal) == pathfind.Never {
		return false
	}
	path, found := r.finder.Path(r.walk(r.mannerly, budget), goal)
	if !found && r.inVastLevel() {
		return false
	}
	r.route = append(r.route[:0], path...)
	return len(path) >= worthStarting || found && len(path) > 0 && r.leadsOn(goal)
}

// leadsOn reports whether the route to a goal is worth starting: for food, or because it is no dead end.
func (r *rival) leadsOn(goal entities.Point) bool {
	if r.FoodAt(goal) != nil {
		return true
	}
	enough := r.me.Size + 2
	return r.room(r.firstStep(r.route), r.opens, enough) >= min(enough, roomBudget)
}

// stroll sets a route to some cell not far off.
func (r *rival) stroll() bool {
	const reach, tries = 8, 4
	for range tries {
		if away := r.Board.Distance(r.me.Head(), r.strollGoal); away > 2 && away <= 2*reach && r.headFor(r.strollGoal, 4*reach*reach) {
			return true
		}
		offset := entities.Point{X: r.chance.IntN(2*reach+1) - reach, Y: r.chance.IntN(2*reach+1) - reach}
		r.strollGoal = r.Board.Shift(r.me.Head(), offset)
	}
	return false
}

// wriggle finds a step for a rival with no route. Only when none is open does
// it slip through a body or the peacock, and only hedges make it turn back.
func (r *rival) wriggle() entities.Direction {
	if d := r.roomiestStep(r.mannerly); d != entities.None {
		return d
	}
	best, most, deadEnd := entities.None, merit{math.MinInt}, true
	for d, next := range r.steps(func(entities.Point) int { return 0 }) {
		deadEnd = false
		if r.Rules.Deadly && r.onPlayer(next) {
			continue
		}
		if m := (merit{-r.thickness(d), r.playerDistance(next), -r.playersGoing(d)}); m.beats(most) {
			best, most = d, m
		}
	}
	if deadEnd {
		return r.me.Heading().Opposite()
	}
	return best
}

// thickness counts the cells of body and peacock that lie straight ahead in a direction.
func (r *rival) thickness(d entities.Direction) int {
	cells := 0
	for p, floor := r.Board.Step(r.me.Head(), d); floor && cells < game.MaxSide; p, floor = r.Board.Step(p, d) {
		if r.leaves(r.me, p) <= 1 && !r.onPlayer(p) && (r.Peacock == nil || !r.Peacock.Covers(r.Board, p)) {
			break
		}
		cells++
	}
	return cells
}

func (r *rival) onPlayer(p entities.Point) bool {
	for _, player := range r.Players() {
		if player.Covers(p) {
			return true
		}
	}
	return false
}
