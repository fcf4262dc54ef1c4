package terminal

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"snakegame/internal/ui/terminal/cells"
)

const zeroWidthJoiner = "\u200d"

// showChanges sends the terminal what differs from the last frame.
func (f *frontEnd) showChanges() {
	afresh := f.shown.Size() != f.canvas.Size()
	changed := f.canvas.Cursor() != f.shown.Cursor()
	for y := range f.size.Rows {
		if row := f.canvas.Row(y); afresh || !slices.Equal(row, f.shown.Row(y)) {
			f.putRow(y, row, afresh || slices.ContainsFunc(row, mayStray) || slices.ContainsFunc(f.shown.Row(y), mayStray))
			changed = true
		}
	}
	if changed {
		f.screen.ShowCursor(f.canvas.Cursor().X, f.canvas.Cursor().Y)
		f.screen.Show()
	}
	f.canvas, f.shown = f.shown, f.canvas
}

// putRow sends a row's changes, or the whole of it from left to right, which covers whatever a character spills on the next.
func (f *frontEnd) putRow(y int, row []cells.Cell, whole bool) {
	for x, c := range row {
		if !whole && c == f.shown.Row(y)[x] {
			continue
		}
		if f.able.InTmux { // which may measure joined emoji otherwise than the terminal round it, and then spoils the whole screen
			c.Text, _, _ = strings.Cut(c.Text, zeroWidthJoiner)
		}
		if f.able.Unicode && endsRightToLeft(row, x) {
			c.Text = leftToRightMark + c.Text
		}
		f.screen.Put(x, y, c.Text, c.Ink.Style(f.able.Colors))
		// tcell sends a cell again once it is unlocked. It skips a locked one, even where it takes a wide character for narrow.
		f.screen.LockRegion(x, y, 1, 1, c.Text == "")
	}
}

// mayStray reports whether a terminal may draw a cell outside its place. They disagree on the width
// of a character of several code points, such as a family of emoji, and some turn right-to-left text round.
func mayStray(c cells.Cell) bool {
	return utf8.RuneCountInString(c.Text) > 1 || rightToLeft(c)
}

// leftToRightMark takes no room. After a right-to-left name, it stops the terminal from turning the score or the frame that follows round with it.
const leftToRightMark = "\u200e"

// endsRightToLeft reports whether right-to-left text ends before a column. One space or hyphen does not end it.
func endsRightToLeft(row []cells.Cell, x int) bool {
	goesOn := func(x int) bool { return x < len(row) && rightToLeft(row[x]) }
	if x == 0 || !goesOn(x-1) || goesOn(x) {
		return false
	}
	return !goesOn(x+1) || row[x].Ink != row[x-1].Ink
}

func rightToLeft(c cells.Cell) bool {
	first, _ := utf8.DecodeRuneInString(c.Text)
	properties, _ := bidi.LookupRune(first)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
