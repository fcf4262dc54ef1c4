package canvas

import "image"

// tileSide trades painting too much against painting in too many pieces.
const tileSide = 64

// damage finds where two frames differ.
type damage struct {
	columns int
	tiles   []image.Rectangle // the part of each that has changed
	places  map[mark]int      // among the old marks
	areas   []image.Rectangle
}

func newDamage(size image.Point) damage {
	columns, rows := (size.X+tileSide-1)/tileSide, (size.Y+tileSide-1)/tileSide
	return damage{columns: columns, tiles: make([]image.Rectangle, columns*rows), places: map[mark]int{}}
}

// compare touches every mark that has come, gone or changed its place in the order.
func (d *damage) compare(old, now []mark) {
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	clear(d.places)
	for i := len(old) - 1; i >= 0; i-- {
		d.places[old[i]] = i
	}
	next := 0 // the old marks before this one are accounted for
	for i := range now {
		if next < len(old) && old[next] == now[i] {
			next++
		} else if place, kept := d.places[now[i]]; kept && place > next {
			d.touchAll(old[next:place])
			next = place + 1
		} else {
			d.touch(now[i].area)
		}
	}
	d.touchAll(old[next:])
}

func (d *damage) touchAll(marks []mark) {
	for i := range marks {
		d.touch(marks[i].area)
	}
}

func (d *damage) touch(area image.Rectangle) {
	for row := area.Min.Y / tileSide; row*tileSide < area.Max.Y; row++ {
		for column := area.Min.X / tileSide; column*tileSide < area.Max.X; column++ {
			whole := image.Rect(column*tileSide, row*tileSide, (column+1)*tileSide, (row+1)*tileSide)
			if tile := &d.tiles[row*d.columns+column]; *tile != whole {
				*tile = tile.Union(area.Intersect(whole))
			}
		}
	}
}

// collect returns what was touched, as areas that do not overlap, and starts afresh.
// It joins the changes of tiles side by side, where they meet along a whole edge.
func (d *damage) collect() []image.Rectangle {
	d.areas = d.areas[:0]
	for i, tile := range d.tiles {
		if tile.Empty() {
			continue
		}
		d.tiles[i] = image.Rectangle{}
		if last := len(d.areas) - 1; last >= 0 && d.areas[last].Max == image.Pt(tile.Min.X, tile.Max.Y) && d.areas[last].Min.Y == tile.Min.Y {
			d.areas[last].Max = tile.Max
		} else {
			d.areas = append(d.areas, tile)
		}
	}
	return d.areas
}
