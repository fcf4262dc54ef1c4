//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snakegame/internal/dev/devtest"
)

var desktopSize = image.Pt(1280, 960)

// desktop is an X server of its own, with no window manager, and a new user's home.
type desktop struct {
	t      testing.TB
	home   *home
	binary string
	dump   []byte // the live screen, as an xwd file
}

// newDesktop makes a test parallel.
func newDesktop(t *testing.T) *desktop {
	t.Helper()
	t.Parallel()
	return startDesktop(t)
}

func startDesktop(t testing.TB) *desktop {
	t.Helper()
	needPrograms(t, "Xvfb", "xdotool")
	d := &desktop{t: t, home: newHome(t), binary: windowBinary(t)}
	folder := t.TempDir()
	// Keys do not repeat (-r), or one that a busy machine released late would count twice.
	display := devtest.StartXvfb(t, "-nocursor", "-br", "-r", "-fbdir", folder, "-screen", "0", fmt.Sprintf("%dx%dx24", desktopSize.X, desktopSize.Y))
	// The machine's own sound card and GPU must not change what a test sees.
	d.setenv("DISPLAY="+display, "SDL_AUDIODRIVER=dummy", "SNAKEGAME_RENDERER=software")
	d.setenv("LD_LIBRARY_PATH=" + compatFolder)
	d.mapScreen(filepath.Join(folder, "Xvfb_screen0"))
	return d
}

func (d *desktop) setenv(variables ...string) { d.home.env = append(d.home.env, variables...) }

func (d *desktop) mapScreen(path string) {
	file, err := os.Open(path)
	devtest.Must(d.t, err)
	defer file.Close()
	info, err := file.Stat()
	devtest.Must(d.t, err)
	d.dump, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	devtest.Must(d.t, err)
	d.t.Cleanup(func() { _ = syscall.Munmap(d.dump) })
}

// pixel returns what the screen shows at a point, as 0xRRGGBB. It is 0 where there is no window.
func (d *desktop) pixel(at image.Point) uint32 {
	return 0xffffff & binary.NativeEndian.Uint32(d.dump[d.offset(at):])
}

// offset returns where a pixel is in the dump.
func (d *desktop) offset(at image.Point) int {
	const headerSize, bytesPerLine, colorCount, bytesPerColor = 0, 12, 19, 12
	field := func(index int) int { return int(binary.BigEndian.Uint32(d.dump[4*index:])) }
	return field(headerSize) + field(colorCount)*bytesPerColor + at.Y*field(bytesPerLine) + 4*at.X
}

func (d *desktop) painted(at image.Point) bool { return d.pixel(at) != 0 }

func (d *desktop) picture(area image.Rectangle) (pixels []uint32) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixels = append(pixels, d.pixel(image.Pt(x, y)))
		}
	}
	return pixels
}

// run returns the output of a program that must succeed.
func (d *desktop) run(program string, args ...string) string {
	d.t.Helper()
	output, err := d.home.command(program, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return string(output)
}

// xdotool runs a chain of commands, and reports whether it could.
func (d *desktop) xdotool(format string, values ...any) (output string, ok bool) {
	printed, err := d.home.command("xdotool", strings.Fields(fmt.Sprintf(format, values...))...).Output()
	return strings.TrimSpace(string(printed)), err == nil
}

// do runs a chain of xdotool's commands that must succeed.
func (d *desktop) do(format string, values ...any) string {
	d.t.Helper()
	return d.run("xdotool", strings.Fields(fmt.Sprintf(format, values...))...)
}

// press presses and releases keys, given by their X names or codes.
func (d *desktop) press(keys ...string) {
	d.t.Helper()
	d.do("key %s", strings.Join(keys, " "))
}
