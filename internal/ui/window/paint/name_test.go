package paint

import (
	"strings"
	"testing"
)

func TestANameNeverOutgrowsItsRoomAndIsCutLast(t *testing.T) {
	dc := textContext()
	for _, name := range []string{"Maximiliana Wolfeschlegelstein", strings.Repeat("W", 32), strings.Repeat("明", 32)} {
		for room := 1; room < 300; room += 7 {
			s := Style{Points: 15, MaxWidth: room}
			if one, two := dc.Name(name, s).Width, dc.TallName(name, AlignLeft, s).Width; one > room || two > room {
				t.Errorf("%q takes %d and %d of %d pixels", name, one, two, room)
			}
		}
	}
	s := Style{Points: 15, MaxWidth: 150}
	if one, two := dc.Name("Maximiliana Wolfeschlegelstein", s), dc.TallName("Maximiliana Wolfeschlegelstein", AlignLeft, s); one.Width != dc.Measure("Maximiliana W.", 15) || two.Width != dc.Measure("Wolfeschlegelstein", 15) {
		t.Errorf("on one line it is %d wide, and on two %d", one.Width, two.Width)
	}
}
