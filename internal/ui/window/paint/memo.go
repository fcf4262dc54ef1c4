package paint

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
)

// Memo saves laying out a part of the picture that seldom changes. Its key must hold all that the part goes by,
// besides the Context. The zero value is ready for use.
type Memo[K comparable] struct {
	key     K
	setting memoSetting
	marks   canvas.Recording
	targets []input.Target
}

// memoSetting is what any part may take from the Context.
type memoSetting struct {
	screen  Screen
	size    image.Point
	edition int
}

// Draw calls draw if the key is not the last one, and otherwise repeats what it did then.
func (m *Memo[K]) Draw(dc *Context, key K, draw func()) {
	setting, watched := memoSetting{dc.Screen, dc.Canvas.Size(), dc.edition}, dc.OnWrite != nil || dc.OnBox != nil
	if key == m.key && setting == m.setting && !watched {
		dc.Canvas.Replay(&m.marks)
		dc.Pointers.Targets = append(dc.Pointers.Targets, m.targets...)
		return
	}
	first := len(dc.Pointers.Targets)
	dc.Canvas.Record(&m.marks, draw)
	m.key, m.setting, m.targets = key, setting, append(m.targets[:0], dc.Pointers.Targets[first:]...)
}

// Forget has the next Draw lay the part out afresh.
func (m *Memo[K]) Forget() { m.setting = memoSetting{} }
