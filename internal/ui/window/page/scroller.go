package page

import (
	"image"
	"math"
	"time"

	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	// A list that is let go loses its speed over about this long, and a finger's speed is averaged over dragTime.
	glideTime = 325 * time.Millisecond
	dragTime  = 40 * time.Millisecond
	// Slower than this many points a second, a list stands still.
	slowestGlide = 60
)

// scroller shows the part of a list that has room.
type scroller struct {
	offset   int
	momentum momentum
	focus    int // as last drawn
}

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
		distance = paint.Round(m.speed * glideTime.Seconds() * (1 - fading(glideTime)))
		m.speed *= fading(glideTime)
	} else {
		m.speed = 0
	}
	m.at, m.dragged, m.held = now, 0, held
	return distance
}

// draw scrolls to the focus when that has moved, and otherwise stays where the player dragged it.
func (s *scroller) draw(dc *paint.Context, page *view.Page, rows []paint.Block, area image.Rectangle) {
	list := paint.Stack(rows...)
	first, focus := page.FocusedRows()
	if focus != s.focus && focus >= 0 && focus < len(rows) {
		// Where there is no room for both, the row matters more than its heading.
		top := paint.Stack(rows[:focus]...).Height
		s.offset = min(max(min(s.offset, paint.Stack(rows[:first]...).Height), top+rows[focus].Height-area.Dy()), top)
	}
	s.focus = focus
	s.scrollWithin(dc, max(0, list.Height-area.Dy()))

	targets := len(dc.Pointers.Targets)
	dc.Canvas.Clip(area)
	list.Draw(area.Sub(image.Pt(0, s.offset)))
	dc.Canvas.Unclip()
	if s.momentum.gliding {
		dc.Pointers.Targets = dc.Pointers.Targets[:targets] // a touch only stops it
	}
	if list.Height > area.Dy() && area.Dy() > 0 {
		track := image.Rect(area.Max.X+dc.Px(3), area.Min.Y, area.Max.X+dc.Px(8), area.Max.Y)
		dc.RoundRect(track, dc.Px(3), dc.Palette.CardRow)
		track.Min.Y, track.Max.Y = area.Min.Y+s.offset*area.Dy()/list.Height, area.Min.Y+(s.offset+area.Dy())*area.Dy()/list.Height
		dc.RoundRect(track, dc.Px(3), dc.Palette.Faint())
	}
}

// scrollWithin lets a finger move the list, and keeps it between its ends.
func (s *scroller) scrollWithin(dc *paint.Context, most int) {
	m, held := &s.momentum, dc.Pointers.Held()
	if dc.Touchscreen && !dc.ReducedMotion {
		s.offset += m.follow(dc.Now, held, slowestGlide*dc.Scale)
	}
	if s.offset < 0 || s.offset > most {
		s.offset, m.speed = max(0, min(s.offset, most)), 0
	}
	if m.speed != 0 || m.gliding {
		dc.KeepDrawing(dragTime)
	}
	dc.Pointers.Scroll = func(distance int) { s.offset, m.dragged = s.offset+distance, m.dragged+distance }
}
