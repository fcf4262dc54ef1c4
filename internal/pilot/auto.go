package pilot

import (
	"math/rand/v2"

	"snakegame/game"
)

func newAuto(chance *rand.Rand) game.Pilot { return &survivor{chance: chance} }
