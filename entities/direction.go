package entities

// Direction is a way for a snake to move. The zero value is None, and a value
// that is none of the constants acts as None does.
type Direction uint8

// The directions, clockwise.
const (
	None Direction = iota
	Up
	Right
	Down
	Left
)

// Directions returns the four directions, clockwise from Up.
func Directions() [4]Direction { return [...]Direction{Up, Right, Down, Left} }

// Compass returns the steps to a cell's eight neighbours, clockwise from the one above.
func Compass() [8]Point {
	return [...]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
}

// Offset returns how far one move in d shifts a cell.
func (d Direction) Offset() Point { return offsets[d.known()] }

var offsets = [...]Point{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Opposite returns the reverse of d. The reverse of None is None.
func (d Direction) Opposite() Direction {
	return [...]Direction{None, Down, Left, Up, Right}[d.known()]
}

// String returns the direction's initial, or "." for None.
func (d Direction) String() string { return ".URDL"[d.known():][:1] }

func (d Direction) known() Direction {
	if d > Left {
		return None
	}
	return d
}
