//go:build linux

package e2e

import (
	"debug/pe"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// keyByKeySettings lets a program that is given no arguments play a keyByKey game.
const keyByKeySettings = "name = 'Ann'\r\nspeed = 'normal'\r\nmode = 'basic'\r\nseed = 1\r\nwait = -1\r\nbonus = false\r\ngrace = 0\r\n"

func TestWine(t *testing.T) {
	w := startWine(t)
	w.try(t, "the zip holds two programs and their papers", testZipContents)
	w.try(t, "a double click plays from the home screen to a stored score", testDoubleClick)
	w.try(t, "the console program plays from its menu", testConsoleMenu)
	w.try(t, "the terminal-only program shares the files", testSharedFiles)
	w.try(t, "replays of other builds verify", testOtherBuildsReplays)
	w.try(t, "a failure to start is in a box", testStartingFailures)
	w.try(t, "a score that cannot be saved is in a box", testUnsavedScore)
	w.try(t, "a fault is in a box", testFaults)
}

func testZipContents(t *testing.T, w wine) {
	for name, subsystem := range map[string]uint16{"SnakeGame.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "SnakeGame-console.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		program, err := pe.Open(filepath.Join(w.home.dir, name))
		devtest.Must(t, err)
		defer program.Close()
		if got := program.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem {
			t.Errorf("%s is for subsystem %d, want %d", name, got, subsystem)
		}
		resource := func(kind string) string { return w.run("wrestool", "--extract", "--raw", "--type="+kind, name) }
		mustMention(t, w.run("wrestool", "--list", name), "type=group_icon")
		mustMention(t, resource("24"), ">true/pm</dpiAware>")
		mustMention(t, strings.ReplaceAll(resource("version"), "\x00", ""), "ProductVersion1.2.3-rc1", "OriginalFilename"+name)
	}
	for name, words := range map[string][]string{
		"README.txt":   {"SnakeGame-console.exe"},
		"LICENSES.txt": {"go-sdl2", "Simple DirectMedia Layer", "SDL_image:", "Independent JPEG Group", "The MinGW-w64 runtime", "Lucent"},
	} {
		text := w.run("cat", name)
		mustMention(t, text, words...)
		if strings.Count(text, "\n") != strings.Count(text, "\r\n") {
			t.Errorf("%s has lines that do not end in CRLF", name)
		}
	}
	mustMention(t, w.run("ls", "web"), "index.html", "game.wasm")
	// The manual and the licences name these versions.
	mustMention(t, w.command("doctor"), "SnakeGame 1.2.3-rc1", "2.0.12, SDL_image 2.0.4")
}

// playFromHome starts the program with no arguments, and eats twice.
func (w wine) playFromHome() *windowed {
	w.t.Helper()
	w.store("config.toml", keyByKeySettings)
	game := w.open("SnakeGame.exe")
	game.awaitTitle("Home")
	// Wine may lose the first key, but one too many would act on the round.
	game.repeatEvery(10*time.Second, "Return brings a round", func() { game.press("Return") }, func() bool { return game.says("Ann 0") })
	game.eat(arrowKeys, 2)
	return game
}

func testDoubleClick(t *testing.T, w wine) {
	game := w.playFromHome()
	area := game.area()
	if middle := area.Min.Add(area.Size().Div(2)); !game.painted(middle) {
		t.Error("the window is black")
	}
	game.biteSelf()
	game.quit()
	mustMention(t, game.read(w.file("scores.txt")), "\n2\tAnn\tbasic\tnormal\t")
	mustMention(t, w.command("scores"), "Ann")

	onLinux := w.run(terminalBinary(t), "replay", "--verify", w.file("last.replay"))
	if onWindows := w.command("replay", "--verify"); onLinux != onWindows || !strings.Contains(onLinux, `"eaten":2`) {
		t.Errorf("its replay gives %s on Linux, and %s on Windows", onLinux, onWindows)
	}
}

func testConsoleMenu(t *testing.T, w wine) {
	game := w.launch("SnakeGame-console.exe" + keyByKey)
	game.answer("Ann\r\n2\r\nbasic\r\n")
	game.awaitWindow()
	game.eat(arrowKeys, 2)
	mustMention(t, game.quit(), "Top ten", "Ann", `Score file: C:\users\`, `\AppData\Local\snakegame\scores.txt`)

	const games = "sim --json --games 5 --seed 1 --mode both --peacock fair --rival hard --max-ticks 2000"
	if onWindows, onLinux := w.command(strings.Fields(games)...), w.run(terminalBinary(t), strings.Fields(games)...); onWindows != onLinux {
		t.Errorf("sim gives\n%s on Windows, and\n%s on Linux", onWindows, onLinux)
	}
}

func testSharedFiles(t *testing.T, w wine) {
	terminalOnly := filepath.Join(t.TempDir(), "SnakeGame.exe")
	devtest.Must(t, devtest.Go([]string{"CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64"}, "build", "-o", terminalOnly, "./cmd/SnakeGame"))
	_, theirs, _ := strings.Cut(w.run("wine", terminalOnly, "doctor"), "\nFiles\n")
	if _, ours, _ := strings.Cut(w.command("doctor"), "\nFiles\n"); ours != theirs || !strings.Contains(ours, `\AppData\Local\snakegame\`) {
		t.Errorf("the zip's files are\n%s\nand the terminal-only program's\n%s", ours, theirs)
	}
}

func testOtherBuildsReplays(t *testing.T, w wine) {
	linux := startDesktop(t).open(asAnn + keyByKey)
	linux.eat(arrowKeys, 3)
	linux.quit()
	for _, path := range append(buildsReplays(t), linux.home.state("last.replay")) {
		if onWindows, onLinux := w.command("replay", "--verify", "Z:"+path), w.run(terminalBinary(t), "replay", "--verify", path); onWindows != onLinux {
			t.Errorf("%s gives %s on Windows, and %s on Linux", path, onWindows, onLinux)
		}
	}
}

func testStartingFailures(t *testing.T, w wine) {
	w.store("config.toml", "speed = 'fast'\r\nwalls = 'jelly'\r\n")
	game := w.launch("SnakeGame.exe")
	game.dismissBox("config.toml", "jelly")
	game.mustExitWith(2)

	w.store("config.toml", "")
	w.setenv("SDL_VIDEODRIVER=dummy")
	game = w.launch("SnakeGame.exe")
	game.dismissBox("No display answers")
	game.mustExitWith(1)
}

func testUnsavedScore(t *testing.T, w wine) {
	game := w.playFromHome()
	devtest.Must(t, os.Mkdir(w.file("scores.txt"), 0o700))
	game.press("ctrl+" + placeOfC)
	game.dismissBox("Score: Ann 2", "scores.txt")
	game.mustExitWith(1)
}

func testFaults(t *testing.T, w wine) {
	overlay := filepath.Join(t.TempDir(), "overlay.json")
	replacement := fmt.Sprintf(`{"Replace": {"cmd/SnakeGame/window.go": %q}}`, absolute(t, "testdata/wine/faulty.go"))
	devtest.Must(t, os.WriteFile(overlay, []byte(replacement), 0o600))
	w.home.dir = unpackWindowsZip(t, "GOFLAGS=-overlay="+overlay)
	for fault, status := range map[string]int{"panic": 1, "crash": 2} {
		w.setenv("SNAKEGAME_TEST_FAULT=" + fault)
		game := w.launch("SnakeGame.exe")
		game.dismissBox("A fault in the game", "a planted "+fault)
		game.mustExitWith(status)
	}
}
