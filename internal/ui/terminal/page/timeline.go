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
	width, title, lines := size.Columns-2, p.style.Spell(p.page.Title), p.controls(size.Columns)
	titleWidth := width * 2 / 5
	if cells.Width(title) >= titleWidth && v.Board.Phase != view.Running { // it stands over the buttons, so that the track keeps its place
		title, lines = "", append(cells.Paragraph(title, width, p.style.Accent), lines...)
	}
	heading := cells.Line{{Text: cells.Shorten(title, titleWidth-1), Ink: p.style.Accent, Click: input.Input{Action: input.Click}}}
	p.paintStripRow(append(heading.Padded(titleWidth), p.timeline(v.Timeline, width-titleWidth)...), row)
	if row--; row < bounds.Max.Y && v.Board.Phase == view.Running {
		return
	}
	hidesCrash := v.Board.Crashes() != nil && slices.ContainsFunc(layout.KeyAreas(v.Board), image.Rect(0, row, size.Columns, row+1).Overlaps)
	if hidesCrash || row < bounds.Max.Y-1 {
		row = max(bounds.Min.Y, len(lines)-1)
	}
	// Short of room, they go on upwards.
	for i, line := range lines {
		p.paintStripRow(line, row+1-len(lines)+i)
	}
}

// timeline is the track between the time and the length. Each keeps its width, so the track keeps its place.
func (p *painter) timeline(timeline *view.Timeline, width int) cells.Line {
	length := " " + timeline.Length
	track := max(2, width-2*cells.Width(length))
	played, knob := int(math.Round(timeline.Share*float64(track-1))), "O"
	if p.style.Unicode {
		knob = "●"
	}
	seek := input.Input{Action: input.Seek}
	return cells.Line{
		{Text: cells.PadLeft(timeline.Time+" ", cells.Width(length)), Ink: p.style.Strong},
		{Text: strings.Repeat(p.style.Glyphs.MeterFull, played) + knob, Ink: p.style.Gold, Click: seek},
		{Text: strings.Repeat(p.style.Glyphs.MeterEmpty, track-1-played), Ink: p.style.Faint, Click: seek},
		{Text: length, Ink: p.style.Plain},
	}
}
