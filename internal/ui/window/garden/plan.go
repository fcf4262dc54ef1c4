package garden

import (
	"image"
	"iter"
	"slices"

	"snakegame/entities"
)

// motif is one kind of thing that a garden is made of. It is drawn round the middle of its cells.
type motif struct {
	draw     func(pen, form)
	fringe   float64 // how far it may overhang them
	variants int
}

// form is all that a piece's image depends on.
type form struct {
	motif   *motif
	size    image.Point
	joins   joins
	variant int
}

// Piece is one image of a plan.
type Piece struct {
	At   entities.Point // its top left cell
	form form
}

// Layer is some pieces, row by row.
type Layer []Piece

// Within yields the pieces whose top left cell lies in a rectangle, without looking at the rest.
func (l Layer) Within(cells image.Rectangle) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			i, _ := slices.BinarySearchFunc(l, image.Pt(cells.Min.X, y), func(piece Piece, start image.Point) int {
				if piece.At.Y != start.Y { // cmp.Or would allocate where this is inlined
					return piece.At.Y - start.Y
				}
				return piece.At.X - start.X
			})
			for ; i < len(l) && l[i].At.Y == y && l[i].At.X < cells.Max.X; i++ {
				if !yield(l[i]) {
					return
				}
			}
		}
	}
}

// Plan is what stands where on one board.
type Plan struct {
	Walls  []entities.Point // row by row
	Litter Layer            // flat on the ground
	Layers []Layer          // of the walls, back to front; the lawn has none, as its hedges are sprites

	board *entities.Board
}

var oneCell, fourCells = image.Pt(1, 1), image.Pt(2, 2)

// Plan lays the garden out on a board. A wall that touches no other changes nothing round it.
func (g *Garden) Plan(board *entities.Board) *Plan {
	p := &Plan{board: board}
	for i := range board.Cells() {
		at := board.Point(i)
		if board.Blocked(at) {
			p.Walls = append(p.Walls, at)
		}
		if g.litter != nil && littered(at, g.litterGap) {
			p.Litter = append(p.Litter, newPiece(g.litter, at, oneCell))
		}
	}
	if g.build != nil {
		g.build(p)
	}
	return p
}

// LoneWalls returns every piece that a wall which touches no other may be made of.
func (g *Garden) LoneWalls() (all []Piece) {
	for _, piece := range slices.Concat(g.Plan(entities.NewBoard(3, 3, false, entities.Point{X: 1, Y: 1})).Layers...) {
		for piece.form.variant = range max(piece.form.motif.variants, 1) {
			all = append(all, piece)
		}
	}
	return all
}

// littered picks one cell in each square of a side, which spreads litter more evenly than chance would.
func littered(at entities.Point, side int) bool {
	pick := Scatter(at.X/side+5, at.Y/side+9)
	return at.X%side == pick%(side-1) && at.Y%side == pick/side%(side-1)
}

func newPiece(m *motif, at entities.Point, size image.Point) Piece {
	return Piece{at, form{motif: m, size: size, variant: Scatter(at.X, at.Y) % max(m.variants, 1)}}
}

func (p *Plan) walled(at entities.Point) bool { return p.board.Contains(at) && p.board.Blocked(at) }

func (p *Plan) joins(at entities.Point) joins { return joinsOf(at, p.walled) }

// inland reports whether a wall cell has walls all round it.
func (p *Plan) inland(at entities.Point) bool { return p.joins(at) == eightWays }

func (p *Plan) onRim(at entities.Point) bool { return !p.inland(at) }

// lay adds a layer, with a piece for each wall cell that passes a test.
func (p *Plan) lay(passes func(entities.Point) bool, piece func(entities.Point) Piece) {
	var layer Layer
	for _, at := range p.Walls {
		if passes(at) {
			layer = append(layer, piece(at))
		}
	}
	p.Layers = append(p.Layers, layer)
}

// join lays a motif on the wall cells that pass a test, so that those which touch make one shape.
func (p *Plan) join(m *motif, passes func(entities.Point) bool) {
	p.lay(passes, func(at entities.Point) Piece {
		return Piece{at, form{motif: m, size: oneCell, joins: joinsOf(at, passes)}}
	})
}

// scatter puts a motif on the wall cells that pass a test.
func (p *Plan) scatter(m *motif, passes func(entities.Point) bool) {
	p.lay(passes, func(at entities.Point) Piece { return newPiece(m, at, oneCell) })
}

// pack shares out the wall cells that pass a test among boxes. Each takes the first of its sizes that fits, or else one cell.
func (p *Plan) pack(passes func(entities.Point) bool, sizes func(entities.Point) []image.Point, motifFor func(entities.Point, image.Point) *motif) {
	taken := make([]bool, p.board.Cells())
	free := func(at entities.Point) bool { return p.walled(at) && !taken[p.board.Index(at)] && passes(at) }
	take := func(at entities.Point, size image.Point) bool {
		cell := func(i int) entities.Point { return at.Add(entities.Point{X: i % size.X, Y: i / size.X}) }
		for i := range size.X * size.Y {
			if !free(cell(i)) {
				return false
			}
		}
		for i := range size.X * size.Y {
			taken[p.board.Index(cell(i))] = true
		}
		return true
	}
	p.lay(free, func(at entities.Point) Piece {
		for _, size := range sizes(at) {
			if take(at, size) {
				return newPiece(motifFor(at, size), at, size)
			}
		}
		taken[p.board.Index(at)] = true
		return newPiece(motifFor(at, oneCell), at, oneCell)
	})
}

// packSquares packs every wall cell, four at a time where it can.
func (p *Plan) packSquares(motifFor func(entities.Point, image.Point) *motif) {
	square := []image.Point{fourCells}
	p.pack(p.walled, func(entities.Point) []image.Point { return square }, motifFor)
}
