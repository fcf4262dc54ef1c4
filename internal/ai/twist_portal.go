package ai

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// landing returns where a head ends up when it steps onto a cell, which is elsewhere if that is a portal.
func (v *view) landing(p entities.Point) entities.Point {
	if !v.Rules.Twists.Has(game.Portal) {
		return p
	}
	if exit := v.Partner(v.FoodAt(p)); exit != nil {
		return exit.At
	}
	return p
}

// throws reports whether a head that steps onto a cell ends up on another, by a portal or by a swap with its tail.
func (v *view) throws(p entities.Point) bool {
	if !v.Rules.Twists.Has(game.MovesHead) {
		return false
	}
	food := v.FoodAt(p)
	return food != nil && (v.Rules.Twists.Has(game.Twin) || food.Kind == entities.Ordinary)
}

// boundFor returns opens, but for the foods that would throw the head off its way to a goal.
func (v *view) boundFor(goal entities.Point, opens func(entities.Point) int) func(entities.Point) int {
	if !v.Rules.Twists.Has(game.MovesHead) {
		return opens
	}
	return func(p entities.Point) int {
		if p != goal && v.throws(p) {
			return pathfind.Never
		}
		return opens(p)
	}
}

// upToThrow returns as much of a route as runs from each cell to a neighbour.
func (v *view) upToThrow(route []entities.Point) []entities.Point {
	for i := 1; i < len(route); i++ {
		if v.Board.Distance(route[i-1], route[i]) != 1 {
			return route[:i]
		}
	}
	return route
}
