//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
)

// newSoundDesktop points the game at a sound server of its own, which is not running yet.
func newSoundDesktop(t *testing.T) *desktop {
	t.Helper()
	needDesktops(t, "pulseaudio", "pactl", "parec")
	d := newDesktop(t)
	d.setenv("PULSE_SERVER=unix:"+filepath.Join(d.privateRuntime(), "pulse/native"), "SDL_AUDIODRIVER=pulseaudio")
	return d
}

// startPulseAudio returns the server, and a recorder whose output is all that it plays.
func (d *desktop) startPulseAudio() (pulse, recorder *server) {
	d.t.Helper()
	pulse = d.serve("pulseaudio", "-n", "-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=room norewinds=1",
		"--exit-idle-time=-1", "--daemonize=no", "--disable-shm")
	pulse.until("it answers", func() bool { return d.home.command("pactl", "info").Run() == nil })
	recorder = d.serve("parec", "--device=room.monitor", "--latency-msec=50", "--rate=8000", "--channels=1")
	recorder.until("it records", func() bool { return recorder.output() != "" })
	return pulse, recorder
}

// eatUntilHeard takes the ways to food in turn until a meal is heard, and returns those that are left.
func (w *windowed) eatUntilHeard(recorder *server, ways [][]entities.Direction) [][]entities.Direction {
	w.t.Helper()
	before := len(recorder.output())
	for i, way := range ways {
		w.press(arrowKeys.along(way)...)
		for end := time.Now().Add(2 * time.Second); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
			if strings.Trim(recorder.output()[before:], "\x00") != "" {
				return ways[i+1:]
			}
		}
	}
	w.t.Fatalf("none of %d meals was heard", len(ways))
	return nil
}

func (d *desktop) soundIsHeld() bool {
	return strings.Contains(strings.ToLower(d.run("pactl", "list", "clients")), `binary = "snakegame"`)
}

func TestPulseAudioIsHeardWhenItStartsLateAndAfterARestart(t *testing.T) {
	d := newSoundDesktop(t)
	w, ways := d.open("--music 0"+asAnn+keyByKey), waysToFood(t, 1, 20)
	for range 3 {
		pulse, recorder := d.startPulseAudio()
		ways = w.eatUntilHeard(recorder, ways)
		pulse.stop()
	}
	w.quit()
}

func TestPulseAudioIsLeftAloneByASilentGame(t *testing.T) {
	d := newSoundDesktop(t)
	_, recorder := d.startPulseAudio()
	for _, silent := range []string{"--volume 0", "--mute"} {
		w := d.open(silent + asAnn + keyByKey)
		if w.eat(arrowKeys, 1); d.soundIsHeld() {
			t.Errorf("with %s it holds the sound", silent)
		}
		w.quit()
	}
	w := d.open("--music 0" + asAnn + keyByKey)
	w.until("it takes the sound", d.soundIsHeld)
	w.press("m")
	w.until("it lets the sound go", func() bool { return !d.soundIsHeld() })
	w.press("m")
	w.eatUntilHeard(recorder, waysToFood(t, 1, 10))
	w.quit()
}
