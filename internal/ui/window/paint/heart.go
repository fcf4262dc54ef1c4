package paint

import (
	"math"

	"snakegame/internal/ui/canvas"
)

// Heart is a square on its corner, with a circle on each of its upper sides. It reaches about 0.8 from the origin.
var Heart = canvas.Box(0, 0, 0.46, 0.46, 0.12).Turned(math.Pi/4).Or(canvas.Circle(0.325, -0.325, 0.46).Paired()).Moved(0, 0.09)
