package entities

// Board is the grid, its wall cells, and what happens at its edges.
type Board struct {
	Width, Height int
	Wrap          bool // whether leaving by one edge enters by the opposite one

	blocked []bool // nil for a board that was written as a literal
}

// NewBoard returns a board with walls on blocks. Its width and height must be
// positive, and must not be changed afterwards. Blocks off the board are ignored.
func NewBoard(width, height int, wrap bool, blocks ...Point) *Board {
	b := &Board{Width: width, Height: height, Wrap: wrap, blocked: make([]bool, width*height)}
	for _, p := range blocks {
		if b.Contains(p) {
			b.blocked[b.Index(p)] = true
		}
	}
	return b
}

// WithWall returns a copy of the board with one more wall, on a cell of the board.
func (b *Board) WithWall(p Point) *Board {
	walled := NewBoard(b.Width, b.Height, b.Wrap)
	copy(walled.blocked, b.blocked)
	walled.blocked[b.Index(p)] = true
	return walled
}

// Cells returns the number of cells, walls included.
func (b *Board) Cells() int { return b.Width * b.Height }

// Index numbers the cells of the board row by row, for use with flat arrays.
func (b *Board) Index(p Point) int { return p.Y*b.Width + p.X }

// Point is the inverse of Index.
func (b *Board) Point(index int) Point { return Point{index % b.Width, index / b.Width} }

// Contains reports whether p lies on the board.
func (b *Board) Contains(p Point) bool {
	return p.X >= 0 && p.X < b.Width && p.Y >= 0 && p.Y < b.Height
}

// Blocked reports whether p is a wall cell or off the board.
func (b *Board) Blocked(p Point) bool {
	return !b.Contains(p) || b.blocked != nil && b.blocked[b.Index(p)]
}

// Shift returns p moved by offset, wrapped if the board wraps.
func (b *Board) Shift(p, offset Point) Point {
	p = p.Add(offset)
	if b.Wrap && !b.Contains(p) {
		p = Point{modulo(p.X, b.Width), modulo(p.Y, b.Height)}
	}
	return p
}

// Step returns the cell one move from p, and whether it is floor.
func (b *Board) Step(p Point, d Direction) (Point, bool) {
	next := b.Shift(p, d.Offset())
	return next, !b.Blocked(next)
}

// Toward returns the move from a cell to its neighbour, or None if they are not neighbours.
func (b *Board) Toward(from, neighbour Point) Direction {
	for _, d := range Directions() {
		if b.Shift(from, d.Offset()) == neighbour {
			return d
		}
	}
	return None
}

// Gap returns the columns and rows between two cells, the short way round if the board wraps.
func (b *Board) Gap(p, q Point) (columns, rows int) {
	columns, rows = max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if b.Wrap {
		return min(columns, b.Width-columns), min(rows, b.Height-rows)
	}
	return columns, rows
}

// Distance returns the moves between two cells if nothing were in the way.
func (b *Board) Distance(p, q Point) int {
	columns, rows := b.Gap(p, q)
	return columns + rows
}

// Region returns the floor that walls do not shut off from start, nearest first.
// It is empty if start is not floor.
func (b *Board) Region(start Point) []Point {
	if b.Blocked(start) {
		return nil
	}
	seen := make([]bool, b.Cells())
	seen[b.Index(start)] = true
	region := append(make([]Point, 0, b.Cells()), start)
	for i := 0; i < len(region); i++ {
		for _, d := range Directions() {
			if next, ok := b.Step(region[i], d); ok && !seen[b.Index(next)] {
				seen[b.Index(next)] = true
				region = append(region, next)
			}
		}
	}
	return region
}

func modulo(n, size int) int { return (n%size + size) % size }
