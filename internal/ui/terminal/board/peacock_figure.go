package board

import (
	"cmp"
	"image"
	"strings"

	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

// figure is a whole peacock that fills a block of characters.
type figure struct {
	plumes  *plumes
	plumage *style.Plumage
	step    entities.Point
	flies   bool
	setsOff bool // it has moved over to the side to which it will step
	offbeat bool // a foot is raised, or the wings are down

	size image.Point
	bird []string
	area image.Rectangle // the bird's, within the block
}

// fit takes the largest bird that leaves room for a train in a block, and stands it at the block's foot.
func (f *figure) fit(size image.Point) {
	if size == f.size {
		return
	}
	sizeOf := func(bird []string) image.Point { return image.Pt(len([]rune(bird[0])), len(bird)) }
	birds := f.plumes.birds[aspectOf(f.step)]
	f.size, f.bird = size, birds[0]
	for _, larger := range birds {
		if need := sizeOf(larger); need.X <= size.X && need.Y <= size.Y && 4*need.X*need.Y < 3*size.X*size.Y {
			f.bird = larger
		}
	}
	spare := size.Sub(sizeOf(f.bird))
	at := image.Pt(spare.X/2, spare.Y)
	if f.step.X < 0 {
		at.X = spare.X - at.X
	}
	if f.setsOff {
		at.X += f.step.X
	}
	if f.flies || f.setsOff && f.step.Y < 0 {
		at.Y--
	}
	f.area = image.Rectangle{Max: sizeOf(f.bird)}.Add(image.Pt(max(0, min(at.X, spare.X)), max(0, at.Y)))
}

// character returns one of the bird, of its wings or of the train behind them.
func (f *figure) character(at image.Point) cells.Cell {
	text, wing := f.birdAt(at), f.wingAt(at)
	if f.plumes == &sketches {
		if text = cmp.Or(text, wing); text != "" {
			return cells.Cell{Text: text, Ink: cells.Ink{Fore: f.plumage.Body, Back: f.plumage.Beak, Solid: true}}
		}
		return cells.Cell{Text: f.trainAt(at), Ink: cells.Ink{Fore: f.plumage.Fan, Back: f.plumage.Body, Solid: true}}
	}
	ink, atSide := cells.Ink{Back: f.plumage.Fan, Bold: true}, at.X == 0 || at.X == f.size.X-1
	if atSide || at.Y == 0 {
		ink.Back = f.plumage.Quill
	}
	switch {
	case wing != "":
		text, ink.Fore = wing, f.plumage.Beak
	case text == "" && atSide && at.Y == 0 && f.size.X > 4 && f.size.Y > 2: // the fan is rounded at the top
		text, ink = [...]string{"▟", "▙"}[min(at.X, 1)], cells.Ink{Fore: ink.Back}
	case text == "":
		if text, ink.Fore = f.trainAt(at), f.plumage.Shade; text == f.plumes.eyespot {
			ink.Fore = f.plumage.Eye
		}
	case text == eyes:
		ink.Fore, ink.Back = f.plumage.Beak, f.plumage.Body
	case strings.Contains(openBeak, text):
		ink.Fore, ink.Back = f.plumage.Eye, f.plumage.Body
	case strings.Contains(horn, text):
		ink.Fore = f.plumage.Eye
	default:
		ink.Fore = f.plumage.Body
	}
	return cells.Cell{Text: text, Ink: ink}
}

// birdAt returns "" where the train shows.
func (f *figure) birdAt(at image.Point) string {
	if !at.In(f.area) {
		return ""
	}
	at = at.Sub(f.area.Min)
	if f.step.X < 0 {
		at.X = f.area.Dx() - 1 - at.X
	}
	text := string([]rune(f.bird[at.Y])[at.X])
	switch {
	case text == ".":
		return ""
	case strings.Contains(legs, text) && (f.flies || f.offbeat && 2*at.X >= f.area.Dx()):
		return raisedLeg
	case f.step.X < 0:
		return cmp.Or(mirrored[text], text)
	}
	return text
}

// wingAt returns "" but beside the shoulders of a bird that flies.
func (f *figure) wingAt(at image.Point) string {
	wing, out := f.plumes.wings[0], max(at.X-f.area.Max.X, f.area.Min.X-1-at.X)
	if f.offbeat {
		wing = f.plumes.wings[1]
	}
	if !f.flies || at.Y != f.area.Min.Y+f.area.Dy()/2 || out < 0 || out > 1 {
		return ""
	}
	return string([]rune(wing)[out])
}

// trainAt returns an eyespot, or a quill that points at the root of the train, which is a little above its foot.
func (f *figure) trainAt(at image.Point) string {
	switch {
	case (min(at.X, f.size.X-1-at.X)+at.Y)%2 == 0:
		return f.plumes.eyespot
	case (at.X < f.size.X/2) == (at.Y <= f.size.Y*2/3):
		return f.plumes.falling
	}
	return f.plumes.rising
}

// stretch returns which of to steps lies under the middle of step i of from.
func stretch(i, from, to int) int { return (2*i + 1) * to / (2 * from) }
