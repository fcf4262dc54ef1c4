package board

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// body is a snake as it is drawn. Places along it are counted in cells from the centre of the head's cell.
type body struct {
	*game.Contestant
	scene       *game.Scene
	severed     bool         // it is only what is left of a snake
	base        snakes.Piece // what all its pieces have in common
	head, tail  float64
	first, last int   // the segments that show
	lumps       []int // the segments that hold a meal
}

func newBody(scene *game.Scene, index int, look look.Look, glide float64, cell int) body {
	snake := scene.Snakes[index]
	s := body{Contestant: snake, scene: scene, head: 1 - glide, tail: float64(snake.Len() - 1), last: snake.Len() - 1}
	s.base = snakes.Piece{Pixels: cell, Look: look}
	if scene.Slowed(snake) {
		s.base.Coat = snakes.Honeyed
	}
	if _, moved := snake.Vacated(); moved {
		s.last, s.tail = s.last+1, s.tail+s.head
	}
	return s
}

// severedBody returns the segments of a snake from first to last, which lie still.
func severedBody(fr *frame.Frame, snake *game.Contestant, look look.Look, first, last int) body {
	return body{
		Contestant: snake, scene: fr.Shown.Scene, severed: true, base: snakes.Piece{Pixels: fr.Layout.Cell, Look: look},
		head: float64(first), tail: float64(last), first: first, last: last,
	}
}

func drawSnake(fr *frame.Frame, v frame.Viewport, index int, meals *meals, twists twists) {
	if fr.Shown.Scene.Snakes[index].Gone() {
		return
	}
	s := newBody(fr.Shown.Scene, index, fr.Look(index), fr.Glide(index), v.Cell)
	s.lumps = meals.inside(fr, index)
	s = twists.shapeBody(s)
	twists.drawOnBody(fr, v, s, underBody)
	drawBody(fr, v, s)
	twists.drawOnBody(fr, v, s, overBody)
	drawHead(fr, v, index, meals.swallowing(fr, index))
	twists.drawOnBody(fr, v, s, overHead)
	drawHoney(fr, v, s)
	drawShield(fr, v, index)
}

// drawBody draws a snake as one piece for each cell. The markings keep to the
// ground, so only the pieces near the head and the tail change from frame to
// frame, however long the snake is.
func drawBody(fr *frame.Frame, v frame.Viewport, s body) {
	if s.Heading() == entities.None {
		return
	}
	for segment := s.last; segment >= s.first; segment-- {
		if at := s.At(segment); v.Shows(at) && fr.Lit(at) {
			p := s.piece(segment)
			p.DarkAhead, p.DarkBehind = segment > s.first && !fr.Lit(s.At(segment-1)), segment < s.last && !fr.Lit(s.At(segment+1))
			v.Slide(fr.Snakes.Piece(p), v.Corner(at))
		}
	}
}

// piece goes by the moves that were made, since after a jump the next segment is no neighbour.
func (s body) piece(segment int) snakes.Piece {
	p, here := s.base, float64(segment)
	if s.scene.Hole(s.Contestant, segment) {
		p.Form = snakes.Hole
	}
	p.ToHead = s.HeadingAt(max(segment-1, 0))
	p.ToTail = p.ToHead.Opposite()
	if segment < s.last {
		p.ToTail = s.HeadingAt(segment).Opposite()
	}
	if slices.Contains(s.lumps, segment) {
		p = p.Swollen(here-s.head, s.tail-here)
	}
	return p.Between(here-s.head, s.tail-here, crowded(s.scene))
}

func crowded(scene *game.Scene) bool { return len(scene.Snakes) > snakes.FewSnakes }

// drawGhost draws the player's best run. It has no shadow, no markings and only a broken outline, as nothing solid has.
func drawGhost(fr *frame.Frame, v frame.Viewport, twists twists) {
	scene := fr.Shown.Ghost
	if scene == nil {
		return
	}
	glide := 1.0
	if !fr.Shown.Stepwise && fr.Shown.Phase != view.Over && !scene.Over() {
		glide = scene.Glide(0, fr.Shown.Fraction)
	}
	look := fr.Look(fr.Shown.LocalSnake(0))
	ghost := twists.shapeBody(newBody(scene, 0, look, glide, v.Cell))
	ghost.base.Coat = snakes.Ghostly
	drawBody(fr, v, ghost)
	twists.drawOnBody(fr, v, ghost, overBody)
	if fr.Lit(ghost.Head()) {
		face := snakes.Face{Look: look, Ghostly: true, Pixels: v.Cell, Angle: snakes.HeadAngleOf(headAngle(ghost.Contestant, glide))}
		carryHead(fr, v, face, frame.CrawlOnto(ghost.Contestant, 0, glide))
	}
}
