package window

import (
	"image"
	"math"
	"time"
)

const (
	// A list that is let go loses its speed over about this long, and a finger's speed is averaged over dragTime.
	glideTime = 325 * time.Millisecond
	dragTime  = 40 * time.Millisecond
	// Slower than this many points a second, a list stands still.
	slowestGlide = 60
)

// momentum keeps a list moving after the finger has left it.
type momentum struct {
	dragged int     // pixels, since the last frame
	speed   float64 // pixels a second
	at      time.Duration
	held    bool
	gliding bool // or held by the finger that stopped it
}

// follow returns how far the list glides in a frame.
func (m *momentum) follow(now time.Duration, held bool, slowest float64) (distance int) {
	passed := now - m.at
	if passed <= 0 {
		return 0
	}
	fading := func(over time.Duration) float64 { return math.Exp(-float64(passed) / float64(over)) }
	if held && !m.held {
		m.speed = 0
	}
	if held || m.dragged != 0 {
		m.speed += (float64(m.dragged)/passed.Seconds() - m.speed) * (1 - fading(dragTime))
	} else if m.gliding = math.Abs(m.speed) >= slowest; m.gliding {
		distance = round(m.speed * glideTime.Seconds() * (1 - fading(glideTime)))
		m.speed *= fading(glideTime)
	} else {
		m.speed = 0
	}
	m.at, m.dragged, m.held = now, 0, held
	return distance
}

// drawList scrolls to the focus when that has moved, and otherwise stays where the player dragged it.
func (p *pagePainter) drawList(rows []block, area image.Rectangle) {
	list := stack(rows...)
	first, focus := p.page.FocusedRows()
	if focus != p.focus && focus >= 0 && focus < len(rows) {
		// Where there is no room for both, the row matters more than its heading.
		top := stack(rows[:focus]...).height
		p.scrolled = min(max(min(p.scrolled, stack(rows[:first]...).height), top+rows[focus].height-area.Dy()), top)
	}
	p.focus = focus
	p.scrollWithin(max(0, list.height-area.Dy()))

	whole, targets := p.visible, len(p.Pointers.Targets)
	p.visible = area
	p.canvas.Clip(area)
	list.draw(area.Sub(image.Pt(0, p.scrolled)))
	p.canvas.Unclip()
	p.visible = whole
	if p.momentum.gliding {
		p.Pointers.Targets = p.Pointers.Targets[:targets] // a touch only stops it
	}
	if list.height > area.Dy() && area.Dy() > 0 {
		track := image.Rect(area.Max.X+p.px(3), area.Min.Y, area.Max.X+p.px(8), area.Max.Y)
		p.roundRect(track, p.px(3), p.palette.cardRow)
		track.Min.Y, track.Max.Y = area.Min.Y+p.scrolled*area.Dy()/list.height, area.Min.Y+(p.scrolled+area.Dy())*area.Dy()/list.height
		p.roundRect(track, p.px(3), p.palette.faint())
	}
}

// scrollWithin lets a finger move the list, and keeps it between its ends.
func (p *pagePainter) scrollWithin(most int) {
	m, held := &p.momentum, p.Pointers.Held()
	if p.Touchscreen && !p.calm {
		p.scrolled += m.follow(p.now, held, slowestGlide*p.scale)
	}
	if p.scrolled < 0 || p.scrolled > most {
		p.scrolled, m.speed = max(0, min(p.scrolled, most)), 0
	}
	if m.speed != 0 || m.gliding {
		p.keepDrawing(dragTime)
	}
	p.Pointers.Scroll = func(distance int) { p.scrolled, m.dragged = p.scrolled+distance, m.dragged+distance }
}
