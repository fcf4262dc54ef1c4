package board

import (
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

const (
	widestTag = 14
	headWorth = 1000 // more than all else that a tag could lie on
)

// tag is a few words by a snake's head.
type tag struct {
	cells.Span
	area image.Rectangle
}

func (p *painter) paintTags() {
	for _, tag := range p.tags() {
		p.canvas.Text(tag.area.Min.X, tag.area.Min.Y, tag.Text, tag.Ink)
	}
}

// tags places the people's first, so that theirs have the best places. One with no room is left out.
func (p *painter) tags() (tags []tag) {
	for i, snake := range p.scene.Snakes {
		words := p.tagWords(i)
		if words.Text == "" || p.pane.place(snake.Head()).Empty() {
			continue
		}
		ahead := p.pane.place(p.scene.Board.Shift(snake.Head(), snake.Aim.Offset()))
		best, least := image.Rectangle{}, headWorth
		for _, area := range p.tagPlaces(snake.Head(), cells.Width(words.Text)) {
			hidden := p.hiddenUnder(area)
			if area.Overlaps(ahead) {
				hidden++ // there it would look like something in the way
			}
			if hidden < least && !slices.ContainsFunc(tags, func(t tag) bool { return t.area.Overlaps(area) }) {
				best, least = area, hidden
			}
		}
		if !best.Empty() {
			tags = append(tags, tag{words, best})
		}
	}
	return tags
}

// tagWords returns a warning of hunger, or else a snake's name if that is on show.
func (p *painter) tagWords(index int) cells.Span {
	snake := p.scene.Snakes[index]
	if snake.Gone() || p.board.Phase == view.Over {
		return cells.Span{}
	}
	if _, hungry := view.Hunger(p.scene, snake); hungry {
		words := locale.T("Eat! {moves}", locale.Int("moves", p.scene.Rules.Starve-snake.SinceMeal))
		return cells.Span{Text: words, Ink: cells.Ink{Fore: p.style.Palette.Bonus, Back: p.style.Palette.Backdrop, Bold: true}}
	}
	if p.board.Seat(index).Tag == "" {
		return cells.Span{}
	}
	before, after := " ", " "
	if p.board.Seat(index).Local && p.board.Countdown > 0 { // among the names of people elsewhere
		before, after = p.style.Glyphs.More+" ", " "+p.style.Glyphs.Less
	}
	return cells.Span{Text: before + cells.Name(p.board.Seat(index).Tag, widestTag) + after, Ink: p.style.NameInk(p.look(index))}
}

// tagPlaces returns where a tag can stand on the board, the best first: away from the middle.
func (p *painter) tagPlaces(head entities.Point, width int) (places []image.Rectangle) {
	cell, field := p.pane.place(head), p.pane.field
	outward := -1
	if 2*cell.Min.Y >= field.Min.Y+field.Max.Y {
		outward = 1
	}
	x := max(field.Min.X, min(cell.Min.X+(cell.Dx()-width)/2, field.Max.X-width))
	y := cell.Min.Y
	for _, corner := range [...]image.Point{{x, y + outward}, {x, y - outward}, {cell.Max.X, y}, {cell.Min.X - width, y}} {
		if place := image.Rect(0, 0, width, 1).Add(corner); place.In(field) {
			places = append(places, place)
		}
	}
	return places
}

// hiddenUnder returns the worth of what shares a part of a row with a tag.
func (p *painter) hiddenUnder(area image.Rectangle) (worth int) {
	for x := area.Min.X; x < area.Max.X; x++ {
		at := p.pane.cellAt(image.Pt(x, area.Min.Y))
		if p.holdsPickUp(at) {
			worth += 2
		}
		if p.lit(at) && p.scene.Board.Blocked(at) {
			worth++
		}
		if peacock := p.scene.Peacock; peacock != nil && peacock.Covers(p.scene.Board, at) {
			worth += 2
		}
		for _, snake := range p.scene.Snakes {
			if snake.Covers(at) && at == snake.Head() {
				return headWorth
			} else if snake.Covers(at) && p.lit(at) {
				worth++
			}
		}
	}
	return worth
}
