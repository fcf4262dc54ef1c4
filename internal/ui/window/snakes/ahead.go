package snakes

import (
	"snakegame/entities"
)

// ExpectHead has a head drawn ahead at every angle. One that can eat is drawn with every gape and gaze too, and with its tongue out.
func (sp *Painter) ExpectHead(like Face) {
	for angle := range headAngles {
		like.Angle = angle
		for _, f := range like.expressions() {
			sp.dc.Later.Add(func() { sp.Head(f) })
		}
	}
}

// expressions returns variants of a face that between them need every picture of its head and of its eyes.
func (f Face) expressions() []Face {
	all := []Face{f}
	if f.Ghostly || f.Asleep {
		return all
	}
	for i, gaze := range entities.Directions() {
		other := f
		other.Gaze, other.Gape = gaze, min(i, WidestGape)
		all = append(all, other)
	}
	if f.Tongue = true; f.Straight() {
		all = append(all, f)
	}
	return all
}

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
				rear := like.Between(far, cells, crowded)
				expect(rear)
				expect(rear.Swollen(far, cells))
			}
		}
	}
}
