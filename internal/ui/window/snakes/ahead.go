package snakes

import (
	"snakegame/entities"
)

// ExpectHead has a head drawn ahead at every angle. One that can eat is drawn with every gape too, and with its tongue out on a straight run.
func (sp *Painter) ExpectHead(f Face) {
	for f.Angle = range headAngles {
		if f.Ghostly || f.Asleep {
			sp.later(f)
			continue
		}
		for gape := range WidestGape + 1 {
			sp.later(Face{Look: f.Look, Pixels: f.Pixels, Angle: f.Angle, Gape: gape})
		}
		if f.Angle%(headAngles/4) == 0 {
			sp.later(Face{Look: f.Look, Pixels: f.Pixels, Angle: f.Angle, Tongue: true})
		}
	}
}

func (sp *Painter) later(f Face) { sp.dc.Later.Add(func() { sp.eyelessHead(f) }) }

// ExpectBody has the pieces drawn ahead of a body that is like one piece, and is too long for its head to reach its taper.
func (sp *Painter) ExpectBody(like Piece, crowded bool) {
	const far = 2 * taperCells
	queued := map[Piece]bool{}
	expect := func(p Piece) {
		if !queued[p] {
			queued[p] = true
			sp.dc.Later.Add(func() { sp.Piece(p) })
		}
	}
	for _, like.ToHead = range entities.Directions() {
		for _, like.ToTail = range entities.Directions() {
			nearest := 0.0 // a body ends short of the middle only in a straight piece
			if like.ToTail == like.ToHead {
				continue
			} else if like.ToTail == like.ToHead.Opposite() {
				nearest = -1
			}
			for cells := nearest; cells < far; cells += 1.0 / StepsPerCell {
				expect(like.Between(cells, far, crowded))
				expect(like.Between(far, cells, crowded))
				expect(like.Between(far, cells, crowded).Swollen(far, cells))
			}
		}
	}
}
