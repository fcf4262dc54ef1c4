package terminal

import (
	"fmt"
	"os"

	"snakegame/game"
	"snakegame/internal/play"
)

// Describe says what the terminal can do, with advice where it falls short.
func Describe() []play.Finding {
	terminal := play.Finding{Topic: "Terminal", Value: printable(os.Getenv("TERM"))}
	if err := Check(); err != nil {
		terminal.Value, terminal.Advice = "none to play in", err.Error()
	} else if terminal.Value == "" {
		terminal.Value = "console"
	}
	findings := []play.Finding{terminal}
	if screen, err := newScreen(); err == nil {
		able := abilitiesOf(screen)
		findings = append(findings, describeColors(able), describeUnicode(able))
	}
	size, measured := measureScreen()
	return append(findings, describeSize(size, measured), describeRoom(size))
}

func describeSize(size Size, measured bool) play.Finding {
	finding := play.Finding{Topic: "Size", Value: size.String()}
	if !measured {
		finding.Value = "unknown, taken as " + finding.Value
	}
	standard := game.Standard()
	if needed := screenFor(standard.Width, standard.Height, squareCell); !size.holds(needed) {
		finding.Advice = fmt.Sprintf("enlarge the terminal to %v for the standard board, or choose a smaller one with --board", needed)
	}
	return finding
}

func describeRoom(size Size) play.Finding {
	finding := play.Finding{Topic: "Largest board", Value: "none fits"}
	square, narrow := largestBoard(size, squareCell), largestBoard(size, narrowCell)
	if min(square.Columns, square.Rows) >= game.MinSide {
		finding.Value = fmt.Sprintf("%v, for a snake of %d; with narrow cells %v, for a snake of %d",
			square, square.Columns*square.Rows, narrow, narrow.Columns*narrow.Rows)
	} else if min(narrow.Columns, narrow.Rows) >= game.MinSide {
		finding.Value = fmt.Sprintf("%v with narrow cells, for a snake of %d", narrow, narrow.Columns*narrow.Rows)
	}
	return finding
}

func describeColors(able abilities) play.Finding {
	finding := play.Finding{Topic: "Colours", Value: fmt.Sprint(able.colors)}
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

func describeUnicode(able abilities) play.Finding {
	if able.unicode {
		return play.Finding{Topic: "Unicode", Value: "yes"}
	}
	return play.Finding{
		Topic: "Unicode", Value: "no, so the game is drawn in ASCII",
		Advice: "for smoother shapes use a terminal emulator and a UTF-8 locale, such as LANG=C.UTF-8",
	}
}
