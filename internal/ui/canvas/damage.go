package canvas

import (
	"encoding/binary"
	"image"
)

// tileSide trades the cost of comparing frames against that of painting too much.
const tileSide = 16

// damage finds where two frames differ, by a hash of the marks that touch each tile.
type damage struct {
	bounds        image.Rectangle
	columns       int
	hashes, shown []uint64
	areas         []image.Rectangle
}

func newDamage(size image.Point) damage {
	columns, rows := (size.X+tileSide-1)/tileSide, (size.Y+tileSide-1)/tileSide
	return damage{
		bounds: image.Rectangle{Max: size}, columns: columns,
		hashes: make([]uint64, columns*rows), shown: make([]uint64, columns*rows),
	}
}

func (d *damage) forget() { clear(d.shown) }

// compare returns areas that do not overlap and cover every tile whose marks have changed.
func (d *damage) compare(marks []mark) []image.Rectangle {
	clear(d.hashes)
	for i := range marks {
		area, hash := marks[i].area, marks[i].hash()
		for row := area.Min.Y / tileSide; row <= (area.Max.Y-1)/tileSide; row++ {
			tiles := d.hashes[row*d.columns:][area.Min.X/tileSide : (area.Max.X-1)/tileSide+1]
			for t := range tiles {
				tiles[t] = tiles[t]*spread + hash
			}
		}
	}

	d.areas = d.areas[:0]
	for row := 0; row*d.columns < len(d.hashes); row++ {
		now, before := d.hashes[row*d.columns:][:d.columns], d.shown[row*d.columns:][:d.columns]
		for column := 0; column < d.columns; column++ {
			first := column
			for column < d.columns && now[column] != before[column] {
				column++
			}
			if column > first {
				d.add(image.Rect(first*tileSide, row*tileSide, column*tileSide, (row+1)*tileSide).Intersect(d.bounds))
			}
		}
	}
	d.hashes, d.shown = d.shown, d.hashes
	return d.areas
}

// add joins a run of tiles to a like one just above it, if there is one.
func (d *damage) add(run image.Rectangle) {
	for i, area := range d.areas {
		if area.Max.Y == run.Min.Y && area.Min.X == run.Min.X && area.Max.X == run.Max.X {
			d.areas[i].Max.Y = run.Max.Y
			return
		}
	}
	d.areas = append(d.areas, run)
}

// spread is odd and has no pattern in its bits, so multiplying by it mixes well.
const spread = 0x9e3779b97f4a7c15

func (m *mark) hash() uint64 {
	pair := func(p image.Point) uint64 { return uint64(uint32(p.X))<<32 | uint64(uint32(p.Y)) }
	var id, hash uint64
	if m.stamp != nil {
		id = m.stamp.id
	}
	color := m.color
	if w := &m.wash; w.ramp != nil {
		id, color = w.ramp.id<<16|uint64(w.side), binary.LittleEndian.Uint32(w.levels[:])
	}
	for _, word := range [...]uint64{id, pair(m.area.Min), pair(m.area.Max), pair(m.corner), uint64(color)<<32 | uint64(m.opacity)} {
		hash = (hash ^ word) * spread
		hash ^= hash >> 29
	}
	return hash
}
