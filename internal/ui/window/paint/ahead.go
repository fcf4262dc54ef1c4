package paint

// ahead draws images before they are needed, in frames that have time to spare.
type ahead struct {
	waiting []func()
	drew    bool // this frame has drawn an image
}

// Later queues a call that puts an image in its cache. A Reset forgets it.
func (a *ahead) Later(fetch func()) { a.waiting = append(a.waiting, fetch) }

// NoteDrawing says that this frame has drawn an image, and so has no time for another.
func (a *ahead) NoteDrawing() { a.drew = true }

// DrawAhead ends a frame. If that has drawn no image, it draws the first queued one that is still missing.
func (a *ahead) DrawAhead() {
	for !a.drew && len(a.waiting) > 0 {
		fetch := a.waiting[0]
		a.waiting = a.waiting[1:]
		fetch()
	}
	a.drew = false
}
