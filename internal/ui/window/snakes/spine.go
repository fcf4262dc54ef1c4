package snakes

import (
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// spine is the course and the girth of a piece, in cells. It is worked out once, since every pixel is placed against it twice.
type spine struct {
	front, back paint.Point // the ways to the head and to the tail
	head, tail  float64     // how far it runs each way from the cell's centre
	taper       float64     // how far behind that the body starts to thicken
	bend        float64     // the radius of a corner
	lump        float64     // the share by which it swells in the middle
	outwards    float64     // the sign of the side that is on the outside of a corner, or 0

	straight, doubled   bool // a cannibal may double back
	blunt, beaded, flat bool // a flat marking is turned to the diagonal in a corner rather than bent out of shape
}

// onBody places a point relative to the body's spine. With no more than four fields, it stays in registers.
type onBody struct {
	along, aside float64 // towards the head from the cell's centre, and to the left
	radius       float64 // the body's, there
	outside      float64 // the distance to the skin, negative within
}

func (at onBody) across() float64 { return math.Abs(at.aside) }

func (p Piece) spine() *spine {
	way := func(d entities.Direction) paint.Point { return paint.PointOf(d.Offset()) }
	s := &spine{
		front: way(p.ToHead), back: way(p.ToTail), head: float64(p.HeadRoom) / StepsPerCell, tail: float64(p.TailRoom) / StepsPerCell,
		taper: float64(taperSteps(p.TailRoom)) / StepsPerCell, lump: lumpHeight / bodyRadius * float64(p.lump) / lumpSizes,
		straight: p.ToTail == p.ToHead.Opposite(), doubled: p.ToTail == p.ToHead,
		blunt: p.Blunt, beaded: p.Form == Bead, flat: markings[p.Look].bands == nil,
	}
	s.outwards = s.back.Y*s.front.X - s.back.X*s.front.Y
	// A bend tightens as the head or the tail nears it, so both pass through the cell's centre.
	s.bend = max(0, min(0.5, s.head, s.tail))
	// A body that reaches the cell's edge runs on past it, or its end would be rounded off.
	if s.head >= 0.5 {
		s.head = 1
	}
	return s
}

// tapered returns a body's radius at some distance from the tip of its tail.
func tapered(fromTip float64) float64 {
	thinning := canvas.Clamp(1 - fromTip*(1/taperCells))
	return bodyRadius - (bodyRadius-tipRadius)*thinning*thinning
}

func (s *spine) radius(along, aside float64) float64 {
	radius := bodyRadius
	if !s.blunt {
		radius = tapered(s.taper + along)
	}
	if s.lump > 0 {
		dome := canvas.Clamp(1 - 4*along*along)
		room := 2 * canvas.Clamp(0.5+s.outwards*aside*(0.5/bodyRadius)) // a corner has none on its inside, and double on its outside
		radius *= 1 + s.lump*room*dome*dome
	}
	return radius
}

// against places a point against the stretch of spine between two places along it.
func (s *spine) against(along, aside, from, to float64) onBody {
	nearest := along // min and max are slow for floats
	if nearest < from {
		nearest = from
	}
	if nearest > to {
		nearest = to
	}
	radius := s.radius(nearest, aside)
	at := onBody{along, aside, radius, math.Abs(aside) - radius}
	if nearest != along {
		at.outside = canvas.Length(aside, along-nearest) - radius
	}
	if s.beaded {
		at.outside = beaded(at)
	}
	return at
}

func (s *spine) locate(x, y float64) onBody {
	ahead, aside := x*s.front.X+y*s.front.Y, x*s.front.Y-y*s.front.X
	switch {
	case s.straight:
		return s.against(ahead, aside, -s.tail, s.head)
	case s.doubled:
		return s.against(ahead, aside, 0, max(s.head, s.tail))
	}
	behind := x*s.back.X + y*s.back.Y
	if dx, dy := s.bend-ahead, s.bend-behind; dx > 0 && dy > 0 {
		return s.inBend(dx, dy)
	}
	toHead, toTail := s.against(ahead, aside, s.bend, s.head), s.against(-behind, y*s.back.X-x*s.back.Y, -s.tail, -s.bend)
	if toTail.outside < toHead.outside {
		return toTail
	}
	return toHead
}

// turned returns the arc tangent of a slope from -1 to 1, in eighths of a turn. It is within a 500th of the truth, and far quicker.
func turned(slope float64) float64 {
	steep := math.Abs(slope)
	return slope * (1 + (1-steep)*(0.3116+0.0844*steep))
}

// inBend places a point that lies so far from the centre of the bend's circle.
func (s *spine) inBend(dx, dy float64) onBody {
	const diagonal = 1 / math.Sqrt2
	along := s.bend * turned((dy-dx)/(dy+dx))
	at := s.against(along, s.outwards*(canvas.Length(dx, dy)-s.bend), along, along)
	if s.flat && math.Abs(along) < clearOfMarks {
		at.along, at.aside = clearOfMarks*(2*canvas.Clamp(0.5+(dy-dx)*(diagonal/2/clearOfMarks))-1), (dx+dy)*diagonal-s.bend
	}
	return at
}
