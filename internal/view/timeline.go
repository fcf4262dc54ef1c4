package view

// Timeline is how far a replay has got. Dragging it gives input.Seek.
type Timeline struct {
	Time, Length string  // such as "0:42"
	Share        float64 // from 0 to 1
}

// The pictures of a replay's buttons.
const (
	Pause   Picture = "paused"
	Rewind  Picture = "rewind"
	Forward Picture = "forward"
	Slower  Picture = "slower"
	Faster  Picture = "faster"
)
