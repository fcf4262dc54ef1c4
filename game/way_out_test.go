package game

import (
	"testing"

	"snakegame/entities"
)

func TestTheFairPeacockLeavesAWayOutBetweenWalls(t *testing.T) {
	// In each picture the peacock would like to step down, into the path that the snake is on.
	const (
		narrow = `
			#########PP#
			#########PP#
			.>>>A.......
			.##########.
			............`
		wide = `
			##############
			###########PP#
			###########PP#
			.>>>A.........
			..............
			.############.
			..............`
		beyondATurning = `
			#########PP#
			#########PP#
			.>>>A.......
			.######.###.
			.######.....
			.######.....
			............`
	)
	for _, test := range []struct {
		name, picture string
		rules         func(*Rules)
		size          int
		fair          bool
	}{
		{"across a path too narrow to turn in", narrow, nil, 4, false},
		{"as it did in stored games", narrow, func(r *Rules) { r.FairExits = false }, 4, true},
		{"unless the snake may turn straight back", narrow, func(r *Rules) { r.Cannibal = true }, 4, true},
		{"beyond a turning that leads to room", beyondATurning, nil, 4, true},
		{"over half of a wide path", wide, nil, 4, true},
		{"where what is left holds no loop for a long snake", wide, nil, 30, false},
	} {
		w := stage(t, test.picture, func(r *Rules) {
			slowAndFair(r)
			if r.FairExits = true; test.rules != nil {
				test.rules(r)
			}
		})
		w.Rules.Mode, w.Snakes[0].Size = Peacock, test.size
		down := entities.Point{Y: 1}
		if fair := w.firstFairStep([]entities.Point{down}) == down; fair != test.fair {
			t.Errorf("%s: shown %v, want %v\n%s", test.name, fair, test.fair, draw(w))
		}
	}
}

func TestThePeacockDoesNotLandAcrossTheOnlyWayOut(t *testing.T) {
	for _, fairExits := range []bool{false, true} {
		w := stage(t, "############ .>>>A....... .##########. ............", func(r *Rules) { slowAndFair(r); r.FairExits = fairExits })
		if w.Rules.Mode = Peacock; w.clearToLand(entities.Peacock{Corner: entities.Point{X: 9}, Side: 2}) == fairExits {
			t.Errorf("with FairExits %t, it may land: %[1]t", fairExits)
		}
	}
}

func TestNoWallClosesAGapBesideThePeacock(t *testing.T) {
	for _, fairExits := range []bool{false, true} {
		w := stage(t, ">A........ .......... .....PP... .....PP... .......... .......... ..........", func(r *Rules) {
			slowAndFair(r)
			r.Twists, r.FairExits = Walls, fairExits
		})
		w.Rules.Mode = Peacock
		for _, p := range []entities.Point{{X: 7, Y: 2}, {X: 6, Y: 5}} { // beside it, and beside its step
			if w.suitsWall(p) == fairExits {
				t.Errorf("with FairExits %t, a wall suits %v: %[1]t", fairExits, p)
			}
		}
	}
}
