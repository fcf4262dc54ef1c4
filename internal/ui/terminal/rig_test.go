package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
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

func newRig(t rapid.TB, size Size, able abilities, prefs play.Preferences) *rig {
	sim := &countingScreen{SimulationScreen: tcell.NewSimulationScreen("UTF-8")}
	if err := sim.Init(); err != nil {
		t.Fatal(err)
	}
	sim.SetSize(size.Columns, size.Rows)
	return &rig{newFrontEnd(sim, able, newStandardSkin(prefs, able), play.DefaultKeys(), &job{}), sim}
}

// drawn returns a frame as a fresh screen shows it.
func drawn(t rapid.TB, frame *play.Frame, size Size, able abilities, prefs play.Preferences) []seen {
	r := newRig(t, size, able, prefs)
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
	pilots := []game.Pilot{heading(way), heading(way), heading(way)}
	for goal := world.Snakes[0].Moves + moves; world.Snakes[0].Moves < goal && !world.Over(); {
		world.Step(pilots...)
	}
}

func frameOf(world *game.World) *play.Frame {
	frame := &play.Frame{
		Scene: &world.Scene, Phase: play.Running, Food: world.Food,
		Names: []string{"Ann", "Bob", "Computer"},
	}
	for _, snake := range world.Snakes {
		frame.Gaze = append(frame.Gaze, snake.Aim)
	}
	return frame
}

func readyPanel() *play.Panel {
	return &play.Panel{
		Title: "Press a direction to start",
		Lines: []string{"Grow to 20 to win.", "Keep your whole body clear of the peacock."},
		Keys: []play.KeyHelp{
			{Keys: []string{"Up", "Left", "Down", "Right"}, Label: "steer"}, {Keys: []string{"W", "A", "S", "D"}, Label: "or these"},
			{Keys: []string{"Space"}, Label: "pause"}, {Keys: []string{"Q"}, Label: "quit"},
		},
		Buttons: []play.Button{{Key: "1", Label: "Mode: computer"}, {Key: "2", Label: "Speed: normal"}},
	}
}

func fullResultPanel() *play.Panel {
	panel := &play.Panel{
		Title: "You ran into the other snake",
		Lines: []string{
			"Ann 12.5, 小明 3, Computer 7 - a new best!", "Rounds won: Ann 1, 小明 0", "Rank 3 of 140 games.",
			"Stored in /home/somebody/a/folder/that/goes/on/for/longer/than/any/line/of/a/terminal/can/scores.txt at last.",
		},
		Buttons: []play.Button{
			{Key: "N", Label: "Next: orchard", Chosen: true}, {Key: "R", Label: "Play again"},
			{Key: "1", Label: "Mode: computer"}, {Key: "2", Label: "Speed: normal"}, {Key: "Q", Label: "Quit"},
		},
	}
	for i, name := range []string{"Zoë", "小明", "a:b", "=1+1", strings.Repeat("W", 32), "Fay", "Gus", "Hal", "Ivy", "Jo"} {
		panel.Table = append(panel.Table, play.Row{Rank: i + 1, Name: name, Score: 100.5 - float64(i), Date: "2026-12-25", Fresh: i == 2})
	}
	return panel
}
