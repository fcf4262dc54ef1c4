package board

import (
	"snakegame/game"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

// twistArt has a line for each twist, whose drawing is all in a file of its own. In a layer, the later lie on top.
var twistArt = []struct {
	rule  game.Twists
	icon  func(paint.Figure)
	begin func(parts) twist
}{
	{game.Walls, wallsIcon, beginWalls},
	{game.Winged, wingedIcon, beginWinged},
	{game.Portal, portalIcon, beginPortals},
	{game.Twin, twinIcon, beginTwin},
	{game.Cheese, cheeseIcon, beginCheese},
	{game.Dark, darkIcon, beginDark},
}

// twist is how a twist changes the picture of one round. Each embeds noTwist, and has only the methods that it needs.
type twist interface {
	// react is called for each event, and follow once in a frame, after them.
	react(fr *frame.Frame, event game.Event)
	follow(fr *frame.Frame)
	// expect has its own pictures drawn ahead. expectBody does so for those on a body, and returns what it makes of that body's kinds of piece.
	expect(fr *frame.Frame)
	expectBody(fr *frame.Frame, kinds []snakes.Piece) []snakes.Piece
	shapeBody(s body) body
	shapeFood(fr *frame.Frame, food shownFood) shownFood
	draw(fr *frame.Frame, v frame.Viewport, at layer)
	drawOnBody(fr *frame.Frame, v frame.Viewport, s body, at layer)
	drawOnFood(fr *frame.Frame, v frame.Viewport, food shownFood, at layer)
}

// parts are those of the picture that a twist may keep and use.
type parts struct {
	scenery *scenery.Painter
	foods   *foods
	meals   *meals
	beacons beacons
}

// layer is a moment at which a twist may draw.
type layer int

const (
	// For draw.
	beyondEdge layer = iota
	overGround
	underWalls
	overSnakes
	// For drawOnBody. The ghost has only overBody.
	underBody
	overBody
	overHead
	// For drawOnFood.
	underAllFoods
	underFood
	overAllFoods
)

type noTwist struct{}

func (noTwist) react(*frame.Frame, game.Event)                                 {}
func (noTwist) follow(*frame.Frame)                                            {}
func (noTwist) expect(*frame.Frame)                                            {}
func (noTwist) expectBody(_ *frame.Frame, kinds []snakes.Piece) []snakes.Piece { return kinds }
func (noTwist) shapeBody(s body) body                                          { return s }
func (noTwist) shapeFood(_ *frame.Frame, food shownFood) shownFood             { return food }
func (noTwist) draw(*frame.Frame, frame.Viewport, layer)                       {}
func (noTwist) drawOnBody(*frame.Frame, frame.Viewport, body, layer)           {}
func (noTwist) drawOnFood(*frame.Frame, frame.Viewport, shownFood, layer)      {}

// twists are those of a round.
type twists []twist

func newTwists(rules game.Twists, p parts) (all twists) {
	for _, art := range twistArt {
		if rules.Has(art.rule) {
			all = append(all, art.begin(p))
		}
	}
	return all
}

func (all twists) shapeBody(s body) body {
	for _, t := range all {
		s = t.shapeBody(s)
	}
	return s
}

func (all twists) draw(fr *frame.Frame, v frame.Viewport, at layer) {
	for _, t := range all {
		t.draw(fr, v, at)
	}
}

func (all twists) drawOnBody(fr *frame.Frame, v frame.Viewport, s body, at layer) {
	for _, t := range all {
		t.drawOnBody(fr, v, s, at)
	}
}

func (all twists) drawOnFood(fr *frame.Frame, v frame.Viewport, food shownFood, at layer) {
	for _, t := range all {
		t.drawOnFood(fr, v, food, at)
	}
}
