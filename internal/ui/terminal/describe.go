package terminal

import (
	"fmt"
	"os"

	"snakegame/game"
	"snakegame/internal/ui"
)

// Describe says what the terminal can do, with advice where it falls short.
func Describe() []ui.Finding {
	terminal := ui.Finding{Topic: "Type", Value: printable(os.Getenv("TERM"))}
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

func describeSize(size Size, measured bool) ui.Finding {
	finding := ui.Finding{Topic: "Size", Value: size.String()}
	if !measured {
		finding.Value = "unknown, taken as " + finding.Value
	}
	standard := game.Standard()
	if needed := screenFor(standard.Width, standard.Height, squareCell); !size.holds(needed) {
		finding.Advice = fmt.Sprintf("enlarge the terminal to %v for the standard board, or choose a smaller one with --board", needed)
	}
	return finding
}

func describeRoom(size Size) []ui.Finding {
	square, narrow := largestBoard(size, squareCell), largestBoard(size, narrowCell)
	board, snake := fmt.Sprint(narrow, " in narrow cells"), fmt.Sprint(narrow.Columns*narrow.Rows)
	switch smallest := (Size{game.MinSide, game.MinSide}); {
	case square.holds(smallest):
		board = fmt.Sprint(square, ", or ", board)
	case !narrow.holds(smallest):
		board, snake = "none fits", "none fits"
	}
	return []ui.Finding{{Topic: "Largest board", Value: board}, {Topic: "Largest snake", Value: snake}}
}

func describeColors(able abilities) ui.Finding {
	finding := ui.Finding{Topic: "Colours", Value: fmt.Sprint(able.colors)}
	switch {
	case os.Getenv("NO_COLOR") != "":
		finding.Value = "none, as NO_COLOR asks"
	case able.colors < richColors:
		finding.Advice = "the themes look best in 256 colours or more: try TERM=xterm-256color"
	case able.colors > richColors:
		finding.Value = "24-bit"
	}
	return finding
}

func describeUnicode(able abilities) ui.Finding {
	if able.unicode {
		return ui.Finding{Topic: "Unicode", Value: "yes"}
	}
	return ui.Finding{
		Topic: "Unicode", Value: "no, so the game is drawn in ASCII",
		Advice: "for smoother shapes use a terminal emulator and a UTF-8 locale, such as LANG=C.UTF-8",
	}
}
