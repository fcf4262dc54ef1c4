package window

import "time"

// Expects reports whether there are images to draw before they are needed.
func (p *Painter) Expects() bool { return !p.Soon.Empty() || !p.Later.Empty() }

// DrawAhead draws some of them, for about as long as can be spared. It is for once a frame has been shown.
func (p *Painter) DrawAhead(spare time.Duration) {
	for began := time.Now(); p.Expects() && time.Since(began) < spare; {
		if p.Soon.Empty() {
			p.Later.Step()
		} else {
			p.Soon.Step()
		}
	}
}
