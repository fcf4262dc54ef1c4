package garden

import "snakegame/internal/ui/canvas"

// Lawn is mown grass within a brick wall.
var Lawn = &Garden{
	Day: Colors{
		Surround: hex(0x4f8a3a), Bar: hex(0x35652c), Ground: hex(0xaed872), Chequer: hex(0xa4d067), Mark: hex(0x8fc056),
		Soil: hex(0xa9794a), Shadow: hex(0x1f4a14).Alpha(0.3), Arrow: canvas.White.Alpha(0.85), Wall: hex(0x2f7a34),
	},
	Night: Colors{
		Surround: hex(0x101830), Bar: hex(0x0a1022), Ground: hex(0x203252), Chequer: hex(0x1c2d4b), Mark: hex(0x2d4770),
		Soil: hex(0x4d4462), Shadow: nightShadow, Arrow: hex(0x8fa8e0), Wall: hex(0x3f8a80),
	},
	ground: grass, edge: bricks,
}

var nightShadow, nightDusk = hex(0x02040c).Alpha(0.45), hex(0x1a2858).Alpha(0.22)

var tuft = canvas.Line(0, 0.1, 0.01, -0.12, 0.025).
	Or(canvas.Line(-0.07, 0.1, -0.15, -0.04, 0.025)).Or(canvas.Line(0.07, 0.1, 0.16, -0.02, 0.025))

func grass(p pen) {
	p.sketch.Shade(p.chequer)
	for _, at := range [...][2]float64{{1.4, 0.6}, {5.6, 1.5}, {3.5, 3.6}, {7.4, 4.5}, {0.6, 5.6}, {4.4, 6.5}} {
		p.at(at[0], at[1], 1).fill(tuft, p.Mark)
	}
}

// courses are the middles of the bricks in a length of edge. Those at its ends are cut in half.
var courses = [...][2]float64{{1, 0.5}, {3, 0.5}, {0, 1.5}, {2, 1.5}, {4, 1.5}}

func bricks(p pen) {
	p.wash(p.Mortar)
	for i, at := range courses {
		brick := canvas.Box(at[0], at[1], 0.93, 0.43, 0.2)
		p.fill(brick, p.Brick.Mix(canvas.White, 0.25))
		p.fill(brick.And(brick.Moved(0, 0.15)), p.Brick.Mix(p.Mortar, float64(i%2)*0.18))
	}
}
