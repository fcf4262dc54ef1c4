package view

import (
	"snakegame/entities"
	"snakegame/game"
)

// Rotation shows one game a quarter turn clockwise, so that a wide board can fill an upright
// screen. Only the places and directions turn: a front end draws the result like any other board.
type Rotation struct {
	ground, turnedGround *entities.Board
	snakes, ghosts       []*entities.Snake // turned, and as far along as those last shown
	peacockSide          int               // as last seen, for the event of its leaving
}

// Unrotated returns the direction in the game that is seen as d on a turned board.
func Unrotated(d entities.Direction) entities.Direction { return clockwise(d).Opposite() }

func clockwise(d entities.Direction) entities.Direction {
	if d == entities.None {
		return d
	}
	return d%entities.Left + 1
}

func clockwiseOffset(p entities.Point) entities.Point { return entities.Point{X: -p.Y, Y: p.X} }

// Rotate returns a turned copy of a board, which is valid until the next call.
func (t *Rotation) Rotate(b *Board) *Board {
	turned := *b
	t.followGround(b.Scene.Board)
	turned.Scene = t.scene(b.Scene, &t.snakes)
	if b.Ghost != nil {
		turned.Ghost = t.scene(b.Ghost, &t.ghosts)
	}
	turned.Events, turned.Foods = each(b.Events, t.event), each(b.Foods, t.food)
	turned.Gaze, turned.Turning, turned.Path = each(b.Gaze, clockwise), each(b.Turning, clockwise), each(b.Path, t.cell)
	return &turned
}

func (t *Rotation) followGround(ground *entities.Board) {
	if ground == t.ground {
		return
	}
	t.ground = ground
	var walls []entities.Point
	for i := range ground.Cells() {
		if p := ground.Point(i); ground.Blocked(p) {
			walls = append(walls, t.cell(p))
		}
	}
	t.turnedGround = entities.NewBoard(ground.Height, ground.Width, ground.Wrap, walls...)
}

// scene leaves the rules as they are: they name the game, and its Board gives the shape.
func (t *Rotation) scene(s *game.Scene, snakes *[]*entities.Snake) *game.Scene {
	turned := *s
	turned.Board, turned.Snakes = t.turnedGround, make([]*game.Contestant, len(s.Snakes))
	for i, snake := range s.Snakes {
		if i == len(*snakes) {
			*snakes = append(*snakes, t.snake(snake.Snake))
		} else if t.catchUp((*snakes)[i], snake.Snake); !t.matches((*snakes)[i], snake.Snake) {
			(*snakes)[i] = t.snake(snake.Snake)
		}
		c := *snake
		c.Snake, c.Aim, c.Struck = (*snakes)[i], clockwise(c.Aim), t.cell(c.Struck)
		turned.Snakes[i] = &c
	}
	turned.ClearFoods()
	for food := range s.Foods() {
		turned.PlaceFood(t.food(*food))
	}
	turned.Peacock, turned.Landing = unlessNil(s.Peacock, t.peacock), unlessNil(s.Landing, t.peacock)
	turned.PowerUp = unlessNil(s.PowerUp, t.powerUp)
	return &turned
}

func (t *Rotation) snake(snake *entities.Snake) *entities.Snake {
	turned := entities.NewSnake(t.turnedGround, t.cell(snake.At(snake.Number(0)-1)))
	t.catchUp(turned, snake)
	return turned
}

// matches reports whether a snake's latest moves are those that were shown. Online, some may have been taken back.
func (t *Rotation) matches(turned, snake *entities.Snake) bool {
	const mostTakenBack = 24
	for segment := range max(1, min(snake.Len(), mostTakenBack)) {
		if turned.At(segment) != t.cell(snake.At(segment)) {
			return false
		}
	}
	return turned.Number(0) == snake.Number(0) && turned.Len() == snake.Len()
}

// catchUp makes the moves that a snake has made since it was last shown, so a frame costs nothing for its length.
func (t *Rotation) catchUp(turned, snake *entities.Snake) {
	_, slid := snake.Vacated()
	for segment := snake.Number(0) - turned.Number(0) - 1; segment >= 0; segment-- {
		size := snake.Len()
		if size == 0 {
			size = turned.Len() + 1 // its remains are still to be read
		} else if !slid && segment > 0 {
			size-- // so that the last move grows it
		}
		turned.Advance(t.cell(snake.At(segment)), clockwise(snake.HeadingAt(segment)), size)
	}
	switch snake.Len() {
	case 0:
		turned.Remove()
	case 1:
		if turned.Len() > 1 {
			turned.CurlUp() // which takes no move
		}
	}
}

func (t *Rotation) cell(p entities.Point) entities.Point {
	return entities.Point{X: t.ground.Height - 1 - p.Y, Y: p.X}
}

// corner turns the peacock's top left cell, which was its bottom left.
func (t *Rotation) corner(p entities.Point) entities.Point {
	return t.turnedGround.Shift(t.cell(p), entities.Point{X: 1 - t.peacockSide})
}

func (t *Rotation) peacock(k entities.Peacock) entities.Peacock {
	t.peacockSide = k.Side
	k.Corner, k.Next = t.corner(k.Corner), clockwiseOffset(k.Next)
	return k
}

func (t *Rotation) food(f entities.Food) entities.Food {
	f.At, f.Drift = t.cell(f.At), clockwiseOffset(f.Drift)
	return f
}

func (t *Rotation) powerUp(p game.PowerUp) game.PowerUp {
	p.At = t.cell(p.At)
	return p
}

func (t *Rotation) event(e game.Event) game.Event {
	place := t.cell
	if e.Kind == game.PeacockStepped || e.Kind == game.PeacockLeft || e.Kind == game.PeacockLanded {
		place = t.corner
	}
	e.At, e.From, e.Direction = place(e.At), t.cell(e.From), clockwise(e.Direction)
	return e
}

func each[T any](all []T, turn func(T) T) (turned []T) {
	for _, one := range all {
		turned = append(turned, turn(one))
	}
	return turned
}

func unlessNil[T any](one *T, turn func(T) T) *T {
	if one == nil {
		return nil
	}
	return new(turn(*one))
}
