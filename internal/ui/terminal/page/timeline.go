package page

import (
	"image"
	"math"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// paintReplayControls draws the timeline and the buttons under the footer, or as near as there is room.
// Buttons that must lie on the board's border show only while the replay stands still.
func (p *painter) paintReplayControls(v *view.View, layout board.Layout) {
	size, bounds := p.canvas.Size(), layout.Bounds()
	row := min(layout.FooterRow+2, size.Rows-1)
	p.paintStripRow(p.timeline(v.Timeline, size.Columns-2), row)
	if row--; row < bounds.Max.Y && v.Board.Phase == view.Running {
		return
	}
	hidesCrash := v.Board.Crashes() != nil && slices.ContainsFunc(layout.KeyAreas(v.Board), image.Rect(0, row, size.Columns, row+1).Overlaps)
	if hidesCrash || row < bounds.Max.Y-1 {
		row = bounds.Min.Y
	}
	// Short of room, they go on upwards.
	lines := p.controls(size.Columns)
	for i, line := range lines {
		p.paintStripRow(line, row+1-len(lines)+i)
	}
}

// timeline is the page's title, and then the track between the time and the length. Each keeps its width, so the track keeps its place.
func (p *painter) timeline(timeline *view.Timeline, width int) cells.Line {
	titleWidth, length := width*2/5, " "+timeline.Length
	title := cells.Line{{Text: cells.Shorten(p.style.Spell(p.page.Title), titleWidth-1), Ink: p.style.Accent, Click: input.Input{Action: input.Click}}}
	track := max(2, width-titleWidth-2*cells.Width(length))
	played, knob := int(math.Round(timeline.Share*float64(track-1))), "O"
	if p.style.Unicode {
		knob = "●"
	}
	seek := input.Input{Action: input.Seek}
	return append(title.Padded(titleWidth),
		cells.Span{Text: cells.PadLeft(timeline.Time+" ", cells.Width(length)), Ink: p.style.Strong},
		cells.Span{Text: strings.Repeat(p.style.Glyphs.MeterFull, played) + knob, Ink: p.style.Gold, Click: seek},
		cells.Span{Text: strings.Repeat(p.style.Glyphs.MeterEmpty, track-1-played), Ink: p.style.Faint, Click: seek},
		cells.Span{Text: length, Ink: p.style.Plain},
	)
}
