package window

import (
	"math"

	"snakegame/internal/ui/canvas"
)

// The icons lie in a square that reaches 1 from the origin.
var (
	chevron   = canvas.Line(-0.22, 0.5, 0.3, 0, 0.17).Mirrored() // points right
	pauseIcon = canvas.Box(-0.3, 0, 0.17, 0.55, 0.08).Or(canvas.Box(0.3, 0, 0.17, 0.55, 0.08))

	wedge     = canvas.Box(0, 0, 1, 1, 0).Turned(math.Pi/4).Moved(math.Sqrt2, 0) // opens rightwards from the origin
	speaker   = canvas.Box(-0.5, 0, 0.22, 0.24, 0.06).Or(wedge.Moved(-0.62, 0).And(canvas.Box(-0.4, 0, 0.4, 1, 0)))
	waves     = canvas.Circle(-0.1, 0, 0.42).Outline(0.07).Or(canvas.Circle(-0.1, 0, 0.75).Outline(0.07))
	soundIcon = speaker.Or(waves.And(wedge.Moved(-0.05, 0)))
	mutedIcon = speaker.Or(canvas.Line(0.25, 0.25, 0.5, 0, 0.08).Or(canvas.Line(0.75, 0.25, 0.5, 0, 0.08)).Mirrored())
)
