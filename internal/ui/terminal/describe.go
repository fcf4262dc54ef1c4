package terminal

import (
	"fmt"
	"os"

	"snakegame/game"
	"snakegame/internal/ui"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

// Describe says what the terminal can do, with advice where it falls short.
func Describe() []ui.Finding {
	terminal := ui.Finding{Topic: "Type", Value: cells.Printable(os.Getenv("TERM"))}
	if err := Check(); err != nil {
		terminal.Value, terminal.Advice = "none to play in", err.Error()
	} else if terminal.Value == "" {
		terminal.Value = "console"
	}
	findings := []ui.Finding{terminal}
	if screen, err := newScreen(nil); err == nil {
		able := abilitiesOf(screen)
		findings = append(findings, describeColors(able), describeUnicode(able))
	}
	size, measured := measureScreen()
	return append(append(findings, describeSize(size, measured)), describeRoom(size)...)
}

func describeSize(size cells.Size, measured bool) ui.Finding {
	finding := ui.Finding{Topic: "Size", Value: size.String()}
	if !measured {
		finding.Value = "unknown, taken as " + finding.Value
	}
	standard := game.Standard()
	if needed := board.ScreenFor(standard.Width, standard.Height, style.SquareCell); !size.Holds(needed) {
		finding.Advice = fmt.Sprintf("enlarge the terminal to %v for the standard board, or choose a smaller one with --board", needed)
	}
	return finding
}

func describeRoom(size cells.Size) []ui.Finding {
	square, narrow := board.Largest(size, style.SquareCell), board.Largest(size, style.NarrowCell)
	largest, snake := fmt.Sprint(narrow, " in narrow cells"), fmt.Sprint(narrow.Columns*narrow.Rows)
	switch smallest := (cells.Size{Columns: game.MinSide, Rows: game.MinSide}); {
	case square.Holds(smallest):
		largest = fmt.Sprint(square, ", or ", largest)
	case !narrow.Holds(smallest):
		largest, snake = "none fits", "none fits"
	}
	return []ui.Finding{{Topic: "Largest board", Value: largest}, {Topic: "Largest snake", Value: snake}}
}

func describeColors(able cells.Abilities) ui.Finding {
	finding := ui.Finding{Topic: "Colours", Value: fmt.Sprint(able.Colors)}
	switch {
	case os.Getenv("NO_COLOR") != "":
		finding.Value = "none, as NO_COLOR asks"
	case able.Colors < cells.RichColors:
		finding.Advice = "the themes look best in 256 colours or more: try TERM=xterm-256color"
	case able.Colors > cells.RichColors:
		finding.Value = "24-bit"
	}
	return finding
}

func describeUnicode(able cells.Abilities) ui.Finding {
	if able.Unicode {
		return ui.Finding{Topic: "Unicode", Value: "yes"}
	}
	return ui.Finding{
		Topic: "Unicode", Value: "no, so the game is drawn in ASCII",
		Advice: "for smoother shapes use a terminal emulator and a UTF-8 locale, such as LANG=C.UTF-8",
	}
}
