package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

var (
	richTerminal  = abilities{colors: 1 << 24, unicode: true}
	plainTerminal = abilities{}
	terminals     = []abilities{richTerminal, {colors: 256}, {colors: 8, unicode: true}, {unicode: true}, plainTerminal}
)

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

func newRig(t rapid.TB, size Size, able abilities) *rig {
	sim := &countingScreen{SimulationScreen: tcell.NewSimulationScreen("UTF-8")}
	if err := sim.Init(); err != nil {
		t.Fatal(err)
	}
	sim.SetSize(size.Columns, size.Rows)
	return &rig{newFrontEnd(sim, able, &standardSkin{able: able}, &job{}), sim}
}

// drawn returns a frame as a fresh screen shows it.
func drawn(t rapid.TB, frame *view.View, size Size, able abilities, prefs view.Preferences) []seen {
	r := newRig(t, size, able)
	frame.Preferences = prefs
	defer r.sim.Fini()
	r.Draw(frame)
	return r.seen()
}

func (r *rig) resize(size Size) {
	r.sim.SetSize(size.Columns, size.Rows)
	r.take(tcell.NewEventResize(size.Columns, size.Rows))
}

// seen is one row of a screen. The right half of a wide character is "".
type seen struct {
	texts  []string
	styles []tcell.Style
}

func (r *rig) seen() []seen {
	cells, columns, rows := r.sim.GetContents()
	screen := make([]seen, rows)
	for y := range screen {
		screen[y] = seen{make([]string, columns), make([]tcell.Style, columns)}
		for x := 0; x < columns; {
			c := cells[y*columns+x]
			screen[y].texts[x], screen[y].styles[x] = string(c.Runes), c.Style
			x += max(1, textWidth(string(c.Runes)))
		}
	}
	return screen
}

func textOf(screen []seen) string {
	var text strings.Builder
	for _, row := range screen {
		text.WriteString(strings.Join(row.texts, "") + "\n")
	}
	return text.String()
}

// cellOf returns what a screen shows on a cell of the board, and the style of its first column.
func cellOf(screen []seen, board *entities.Board, at entities.Point) (string, tcell.Style) {
	place := layOut(board, Size{len(screen[0].texts), len(screen)}).place(at)
	row := screen[place.Min.Y]
	return strings.Join(row.texts[place.Min.X:place.Max.X], ""), row.styles[place.Min.X]
}

// heading is a pilot that always gives one answer.
type heading entities.Direction

func (h heading) Steer(*game.Scene, int) entities.Direction { return entities.Direction(h) }

func newWorld(t rapid.TB, change func(*game.Rules)) *game.World {
	rules := game.Standard()
	change(&rules)
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// advance sends every snake one way until the first has made some moves, or the game is over.
func advance(world *game.World, way entities.Direction, moves int) {
	pilots := slices.Repeat([]game.Pilot{heading(way)}, len(world.Snakes))
	for goal := world.Snakes[0].Moves + moves; world.Snakes[0].Moves < goal && !world.Over() && !world.Snakes[0].Gone(); {
		world.Step(pilots...)
	}
}

var names = []string{"Ann", "Bob", "Computer", "Player 4", "Bramble", "Clover", "Fern", "Hazel", "Ivy"}

func frameOf(world *game.World) *view.View {
	board := &view.Board{Scene: &world.Scene, Phase: view.Running}
	status := &view.Status{Length: "Length 3", Details: []string{"Normal speed"}}
	for food := range world.Foods() {
		if food != world.Bonus {
			board.Foods = append(board.Foods, *food)
		}
	}
	for i, snake := range world.Snakes {
		board.Gaze = append(board.Gaze, snake.Aim)
		status.Scores = append(status.Scores, view.Score{Name: names[i], Points: "0"})
	}
	return &view.View{Preferences: view.DefaultPreferences(), Board: board, Status: status}
}

func readyCard() *view.Page {
	return &view.Page{
		Title: "Press a direction to start",
		Lines: []string{"Grow to 20 to win.", "Keep your whole body clear of the peacock."},
		Keys: []view.KeyHelp{
			{Keys: []string{"Up", "Left", "Down", "Right"}, Label: "or"}, {Keys: []string{"W", "A", "S", "D"}, Label: "steer"}, {Keys: []string{"Space"}, Label: "pause"},
		},
		Rows: [][]view.Item{{{Key: "1", Label: "Mode: computer"}, {Key: "2", Label: "Speed: normal"}, {Key: "Esc", Label: "Home"}}},
	}
}

func fullResultCard() *view.Page {
	return &view.Page{
		Title: "You ran into the other snake", Scores: []view.Score{{Name: "小明", Points: "12.5", Note: "1 round won", Winner: true}},
		Badge: "New best!", Lines: []string{"You won the race for food!", "3rd of 140 games."},
		Rows: [][]view.Item{
			{{Key: "N", Label: "Next level: Orchard", Focused: true}},
			{{Key: "R", Label: "Play again"}, {Key: "E", Label: "Watch replay"}, {Key: "Esc", Label: "Home"}},
			{{Key: "1", Label: "Mode: computer"}, {Key: "2", Label: "Speed: normal"}},
		},
	}
}

// longSheet has the focus on one of its forty rows.
func longSheet(kind view.Kind, focus int) *view.Page {
	page := &view.Page{Layout: view.List, Title: "A list"}
	for i := range 40 {
		rules := game.Standard()
		rules.Level = &game.Level{Blocks: []entities.Point{{}}}
		page.Rows = append(page.Rows, []view.Item{{Kind: kind, Label: fmt.Sprint("Row ", i, "."), Note: "A note", Value: "On", Map: &rules, Focused: i == focus}})
	}
	page.Rows = append(page.Rows, []view.Item{{Label: "Back"}})
	return page
}
