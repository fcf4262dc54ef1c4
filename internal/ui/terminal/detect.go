package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"snakegame/internal/ui/terminal/cells"
)

// usualSize is the size of a terminal that has not been resized.
var usualSize = cells.Size{Columns: 80, Rows: 24}

// Check returns nil if there is a terminal to play in, or else the cause and the fix.
func Check() error {
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New("standard output is not a terminal: start the game in one, with no > or | after it (over SSH, use ssh -t)")
	}
	_, err := newScreen(nil)
	return err
}

// ScreenSize returns the size of the terminal, or 80x24 if none will tell.
func ScreenSize() cells.Size {
	size, _ := measureScreen()
	return size
}

func measureScreen() (size cells.Size, measured bool) {
	for _, file := range []*os.File{os.Stdout, os.Stderr, os.Stdin} {
		if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 && rows > 0 {
			return cells.Size{Columns: columns, Rows: rows}, true
		}
	}
	return usualSize, false
}

// newScreen returns a screen that has not touched the terminal yet. With no
// device it is on the controlling terminal.
func newScreen(device tcell.Tty) (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	if runtime.GOOS == "windows" {
		return tcell.NewScreen()
	}
	const fix = "set TERM to the terminal's type, such as TERM=xterm-256color"
	name := os.Getenv("TERM")
	if name == "" {
		return nil, errors.New("TERM is not set: " + fix)
	}
	known, err := tcell.LookupTerminfo(name)
	if err != nil || known.SetCursor == "" {
		return nil, fmt.Errorf("TERM=%.40q is unknown here or cannot move the cursor: %s", name, fix)
	}
	info := *known
	info.PadChar = "" // the delays that a real VT100 needed would stall the game
	return tcell.NewTerminfoScreenFromTtyTerminfo(device, &info)
}

func abilitiesOf(screen tcell.Screen) cells.Abilities {
	able := cells.Abilities{Colors: screen.Colors(), Unicode: ShowsUnicode(), InTmux: os.Getenv("TMUX") != ""}
	// The screen does not count these until it has taken the terminal over.
	if able.Colors > 0 && slices.Contains([]string{"truecolor", "24bit"}, os.Getenv("COLORTERM")) {
		able.Colors = 1 << 24
	}
	return able
}

// ShowsUnicode reports whether the terminal shows more than ASCII. One that does not can show no language but English.
func ShowsUnicode() bool { return runtime.GOOS == "windows" || hasUnicode(os.Getenv) }

// hasUnicode reports whether the locale is UTF-8 and the terminal is likely to
// have the shapes. The fonts of the Linux console and the VT series do not.
func hasUnicode(getenv func(string) string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	name := getenv("TERM")
	plain := name == "linux" || strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte")
	// This must read the locale as tcell does, or it would send question marks for the shapes.
	locale, _, _ = strings.Cut(locale, "@")
	charset := locale[strings.Index(locale, ".")+1:]
	indian := strings.HasSuffix(locale, "_in") // hi_IN and its neighbours are UTF-8 without saying so
	return !plain && (charset == "utf-8" || charset == "utf8" || indian)
}
