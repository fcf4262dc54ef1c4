package terminal

import (
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/skin"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

// rig is a front end on a simulated screen.
type rig struct {
	*frontEnd
	sim *countingScreen
}

type countingScreen struct {
	tcell.SimulationScreen
	shows int
}

func (s *countingScreen) Show() {
	s.shows++
	s.SimulationScreen.Show()
}

func newRig(t rapid.TB, size cells.Size, able cells.Abilities) *rig {
	sim := &countingScreen{SimulationScreen: tcell.NewSimulationScreen("UTF-8")}
	if err := sim.Init(); err != nil {
		t.Fatal(err)
	}
	sim.SetSize(size.Columns, size.Rows)
	return &rig{newFrontEnd(sim, able, &skin.Standard{Able: able}, &job{}), sim}
}

func (r *rig) resize(size cells.Size) {
	r.sim.SetSize(size.Columns, size.Rows)
	r.take(tcell.NewEventResize(size.Columns, size.Rows))
}

func (r *rig) seen() []termtest.Row {
	contents, columns, rows := r.sim.GetContents()
	screen := make([]termtest.Row, rows)
	for y := range screen {
		screen[y] = termtest.Row{Texts: make([]string, columns), Styles: make([]tcell.Style, columns)}
		for x := 0; x < columns; {
			c := contents[y*columns+x]
			screen[y].Texts[x], screen[y].Styles[x] = string(c.Runes), c.Style
			x += max(1, cells.Width(string(c.Runes)))
		}
	}
	return screen
}
