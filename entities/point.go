// Package entities holds the things on a snake board and the geometry that
// relates them. It knows no rules: package game decides what happens.
package entities

// Point is a cell. X runs right and Y down, both from 0.
type Point struct{ X, Y int }

// Add returns p shifted by offset, without regard to any board.
func (p Point) Add(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }
