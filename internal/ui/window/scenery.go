package window

import (
	"maps"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/window/garden"
)

// sceneryState is what the ground and the walls remember from frame to frame.
type sceneryState struct {
	setting
	art *garden.Art

	board *entities.Board // a new wall replaces it
	plan  *garden.Plan

	generation int
	raisedAt   map[entities.Point]time.Duration // for each wall that is still growing
}

// setting is what a garden's art was drawn for.
type setting struct {
	garden *garden.Garden
	colors garden.Colors
	walls  duotone
	bricks duotone
	cell   int
	scale  float64
}

// set brings the art and the plan up to date. A preview may show another garden than the window's, so each board has its own.
func (s *sceneryState) set(b *brush, g *garden.Garden, board *entities.Board, cell int) {
	t := &b.palette
	if g != s.garden || board != s.board {
		s.board, s.plan = board, g.Plan(board)
	}
	if now := (setting{g, t.colorsOf(g), t.walls, duotone{t.mortar, t.brick}, cell, b.scale}); now != s.setting {
		look := garden.Look{Colors: now.colors, Brick: t.brick, Mortar: t.mortar, Recolor: t.walls.recolor()}
		s.setting, s.art = now, garden.NewArt(g, look)
	}
}

func (b *boardPainter) followScenery() {
	s, scene := &b.scenery, b.shown.Scene
	s.set(b.brush, garden.Of(scene.Rules.Level), scene.Board, b.layout.cell)
	if s.raisedAt == nil || s.generation != b.shown.Generation {
		s.generation, s.raisedAt = b.shown.Generation, map[entities.Point]time.Duration{}
	}
	for _, event := range b.shown.Events {
		if event.Kind == game.WallRaised && b.lively() {
			s.raisedAt[event.At] = b.now
			b.keepDrawing(raisingTime)
		}
	}
	maps.DeleteFunc(s.raisedAt, func(_ entities.Point, at time.Duration) bool { return b.now-at >= raisingTime })
}

// colorsOf returns a garden's colours in this theme.
func (t *palette) colorsOf(g *garden.Garden) garden.Colors {
	switch t.hour {
	case byDay:
		return g.Day
	case byNight:
		return g.Night
	}
	return garden.Colors{
		Surround: t.surround, Bar: t.bar, Ground: t.lawn, Chequer: t.lawnChequer,
		Soil: t.soil, Shadow: t.shadow, Arrow: t.edgeArrow, Wall: t.mapWall,
	}
}

// in returns the palette with the status bar, shadows and the like matched to a garden.
func (t palette) in(g *garden.Garden) palette {
	c := t.colorsOf(g)
	t.surround, t.bar, t.lawn, t.lawnChequer = c.Surround, c.Bar, c.Ground, c.Chequer
	t.shadow, t.edgeArrow, t.mapWall = c.Shadow, c.Arrow, c.Wall
	if t.hour == byDay && g.Nocturnal {
		t.dashes = nightDashes
	}
	if g.Nocturnal && t.foodPlate.A == 0 {
		t.foodPlate = c.Gleam.Alpha(0.3) // or a frog might pass for a tree
	}
	return t
}
