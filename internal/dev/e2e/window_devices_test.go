//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"image"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakegame/images"
	"snakegame/internal/app"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/sound"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

// surveyor follows the game's screens with no display, so that a test knows where to click.
type surveyor struct {
	*app.App
	painter *window.Painter
	surface canvas.Surface
	now     time.Time
}

// survey lays out the screens of a new player with keyByKey rules, from the home screen.
func (w *windowed) survey(joystick bool) *surveyor {
	setup, prefs := match.NewSetup(), view.DefaultPreferences()
	setup.Rules, setup.Seed, setup.Names[0], prefs.Pad = keyByKeyWorld(w.t, 1).Rules, 1, "Ann", joystick
	screens := app.New(app.Options{Store: store.Store{Storage: storage.Disk}, Scores: &scores.Table{}, Setup: setup, Preferences: prefs, Windowed: true})
	noSprites := func(images.Sprite, int) (*image.NRGBA, error) { return nil, errors.ErrUnsupported }
	s := &surveyor{App: screens, painter: window.New(noSprites), now: time.Now()}
	s.Home()
	s.fit(w.area().Size())
	return s
}

func (s *surveyor) fit(size image.Point) {
	s.surface = canvas.NewSurface(size)
	s.painter.Invalidate()
	s.send(input.Input{Action: input.BoardRoom, Size: s.painter.Room(size)})
}

// send acts on an input, and draws the page that comes of it.
func (s *surveyor) send(in input.Input) {
	s.Update(s.now, in)
	for s.View().Page == nil && s.View().Status == nil {
		time.Sleep(time.Millisecond)
		s.Update(s.now)
	}
	s.painter.Draw(s.surface, s.View())
}

// place returns the middle of what gives an input when it is clicked.
func (s *surveyor) place(want input.Input) image.Point {
	var area image.Rectangle
	for y := 0; y < s.surface.Size.Y; y += 4 {
		for x := 0; x < s.surface.Size.X; x += 4 {
			at := image.Pt(x, y)
			if pressed, released := s.painter.Pointers.Press(0, at), s.painter.Pointers.Release(0, at); pressed == want || released == want {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area.Min.Add(area.Max).Div(2)
}

// click clicks an item in the real window and in the surveyor's, and waits for the title that it brings.
func (w *windowed) click(s *surveyor, label, title string) {
	w.t.Helper()
	in := input.Input{Action: input.Click, Item: slices.IndexFunc(slices.Concat(s.View().Page.Rows...), func(item view.Item) bool { return item.Label == label })}
	if in.Item < 0 {
		w.t.Fatalf("the page has no %q", label)
	}
	time.Sleep(app.DoubleClickTime)
	s.now = s.now.Add(app.DoubleClickTime)
	w.do("%s click 1", w.pointAt(s.place(in)))
	s.send(in.From(input.Mouse))
	w.awaitTitle(title)
	w.until("the surveyor shows "+title, func() bool {
		s.fit(w.area().Size()) // the window takes the shape of a new board
		return s.View().Caption == w.title()
	})
}

// pointAt returns xdotool's command for moving the mouse to a pixel of the window.
func (w *windowed) pointAt(at image.Point) string {
	return fmt.Sprintf("mousemove --window %s %d %d ", w.id, at.X, at.Y)
}

func TestWindowIsPlayedFromHomeToAStoredScoreByClicksAlone(t *testing.T) {
	w := newDesktop(t).open("home --pad" + asAnn + keyByKey)
	s, ways := w.survey(true), waysToFood(t, 1, 2)
	w.click(s, "Change", "Play")
	w.click(s, "Start", "Ann 0")
	for _, move := range ways[0] {
		w.do("mouseup 1 %s mousedown 1", w.pointAt(s.place(input.Steering(0, move))))
	}
	w.awaitTitle("Ann 1") // with the button still down
	w.do("mouseup 1")

	for _, move := range ways[1] {
		from := image.Pt(400, 400)
		w.do("%s mousedown 1 %s mouseup 1", w.pointAt(from), w.pointAt(from.Add(image.Point(move.Offset()).Mul(90))))
	}
	w.awaitTitle("Ann 2")
	for _, move := range slices.Concat(ways...) {
		s.send(input.Steering(0, move))
		s.now = s.now.Add(time.Second / 10)
	}
	s.send(input.Input{})
	pause := input.Input{Action: input.Pause}
	w.do("%s click 1", w.pointAt(s.place(pause)))
	s.send(pause)
	w.awaitTitle("Ann 2 - paused")
	w.click(s, "Restart", "Ann 0")
	w.mustHaveScored("2\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t5")
	w.mustMatchSim(slices.Concat(ways...))
}

func TestWindowIsPlayedFromHomeToAStoredScoreByKeysAlone(t *testing.T) {
	w := newDesktop(t).open("home --mode basic" + keyByKey)
	w.awaitTitle("Home")
	w.press("Up", "Return")
	w.awaitTitle("Your snake")
	w.press("Return")
	w.awaitTitle("Name")
	w.do("type Ann")
	w.press("Return", "Escape")
	w.awaitTitle("Home")
	w.press("Down", "Return")
	w.awaitTitle("Ann 0")
	w.eat(arrowKeys, 3)
	w.biteSelf()
	w.pressUntil("Escape", "Home")
	w.press(append(homeToScores, "Return")...)
	w.awaitTitle("Scores")
	mustMention(t, w.quit(), "You bit yourself. Score: Ann 3", "Top ten")
	w.mustHaveScored("3\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t6")
}

func TestWindowComesBackMutedAndAtItsSize(t *testing.T) {
	w := newDesktop(t).open("home")
	w.press("m")
	size := image.Pt(700, 500)
	w.do("windowsize --sync %s %d %d", w.id, size.X, size.Y)
	w.quit()
	mustMention(t, w.read(w.home.data("preferences.json")), `"mute": true`)
	if w = w.open("home"); w.area().Size() != size {
		t.Errorf("it opens at %v", w.area().Size())
	}
}

func TestWindowSteersByPositionOnOtherLayouts(t *testing.T) {
	needPrograms(t, "setxkbmap")
	t.Parallel()
	for layout, keys := range map[string]steeringKeys{
		"fr": {"z", "d", "s", "q"},
		"ru": {"Cyrillic_tse", "Cyrillic_ve", "Cyrillic_yeru", "Cyrillic_ef"},
	} {
		t.Run(layout, func(t *testing.T) {
			d := newDesktop(t)
			d.press("Shift_L") // the first key of a new keyboard would bring back its own layout
			d.run("setxkbmap", layout)
			w := d.open(asAnn + keyByKey)
			w.eat(keys, 4)
			w.quit()
		})
	}
}

func TestWindowFillsAnySizeAndComesBackTheSame(t *testing.T) {
	w := newDesktop(t).open("--reduced-motion" + asAnn + keyByKey)
	w.do("windowmove --sync %s 0 0", w.id)
	usual := w.area()
	var before []uint32
	filled := func(area image.Rectangle) bool { return !slices.Contains(w.picture(area), 0) }
	w.until("the picture is still", func() bool {
		last := before
		before = w.picture(usual)
		return slices.Equal(last, before) && !slices.Contains(before, 0)
	})
	for _, size := range []image.Point{{1277, 953}, {401, 333}, {450, 950}, usual.Size()} {
		w.do("windowsize %s %d %d", w.id, size.X, size.Y)
		w.until(fmt.Sprint("the picture fills ", size), func() bool { return w.area().Size() == size && filled(w.area()) })
	}
	w.until("the picture is as it was", func() bool { return slices.Equal(w.picture(usual), before) })
	w.eat(arrowKeys, 1)
	w.quit()
}

func TestWindowLooksTheSameThroughOpenGL(t *testing.T) {
	plain, accelerated := newDesktop(t), startDesktop(t)
	accelerated.setenv("SNAKEGAME_RENDERER=gpu")
	if report, _ := accelerated.home.command(accelerated.binary, "doctor").Output(); !strings.Contains(string(report), "opengl") {
		t.Skip("there is no OpenGL")
	}
	options := "--reduced-motion" + asAnn + keyByKey
	a, b := plain.open(options), accelerated.open(options)
	alike := func() bool {
		return a.painted(desktopSize.Div(2)) && slices.Equal(a.picture(a.area()), b.picture(b.area()))
	}
	b.until("the ready screens are alike", alike)
	a.eat(arrowKeys, 1)
	b.eat(arrowKeys, 1)
	b.until("the games are alike", alike)
	mustMention(t, b.read(fmt.Sprintf("/proc/%d/maps", b.process.Process.Pid)), "libGL")
	b.quit()
}

func TestWindowIsHeardUnlessMuted(t *testing.T) {
	d := newDesktop(t)
	for option, audible := range map[string]bool{"--music 0": true, "--mute": false, "--volume 0": false} {
		capture := filepath.Join(t.TempDir(), "samples")
		d.setenv("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+capture)
		w := d.open(option + asAnn + keyByKey)
		w.eat(arrowKeys, 1)
		if audible {
			w.until("the meal is heard", func() bool { return strings.Trim(w.read(capture), "\x00") != "" })
		}
		if w.quit(); !audible && w.read(capture) != "" {
			t.Errorf("with %s the device was used", option)
		}
	}
}

func TestWindowPlaysMusicThroughAStillScreenWithNoGap(t *testing.T) {
	const second = 2 * sound.SampleRate // in bytes
	d, capture := newDesktop(t), filepath.Join(t.TempDir(), "samples")
	d.setenv("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+capture)
	w := d.open("home --reduced-motion")
	music := func() string { return strings.Trim(w.read(capture), "\x00") }
	w.until("the music has played for a while", func() bool { return len(music()) > 2*second })
	if gap := strings.Repeat("\x00", second/1000); strings.Contains(music()[second/2:], gap) {
		t.Error("it falls silent for a millisecond")
	}
	w.quit()
}

func TestWindowSaysNothingOfAMissingSoundCard(t *testing.T) {
	d := newDesktop(t)
	d.setenv("SDL_AUDIODRIVER=alsa", "AUDIODEV=hw:absent")
	w := d.open(asAnn + keyByKey)
	w.eat(arrowKeys, 1)
	w.quit() // fails on any word on standard error
}

func TestWindowNeverPlaysUnseen(t *testing.T) {
	t.Parallel()
	// This display hangs up at once, as one forwarded by SSH does when its far end has gone.
	display, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	devtest.Must(t, err)
	defer display.Close()
	go func() {
		for caller, err := display.Accept(); err == nil; caller, err = display.Accept() {
			caller.Close()
		}
	}()
	const firstX11Port = 6000
	dead := fmt.Sprint("DISPLAY=127.0.0.1:", display.Addr().(*net.TCPAddr).Port-firstX11Port)
	for _, variable := range []string{"DISPLAY=", dead} {
		home := newHome(t)
		home.env = append(home.env, variable)
		game := home.command(windowBinary(t), strings.Fields(asAnn)...)
		game.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // away from the test's own terminal
		var complaint strings.Builder
		game.Stderr = &complaint
		devtest.Must(t, game.Start())
		impatience := time.AfterFunc(patience, func() { _ = game.Process.Kill() })
		if err := game.Wait(); game.ProcessState.ExitCode() != 1 {
			t.Errorf("with %s: %v, want exit status 1", variable, err)
		}
		impatience.Stop()
		mustMention(t, complaint.String(), "no display and no terminal", "DISPLAY")
	}
}
