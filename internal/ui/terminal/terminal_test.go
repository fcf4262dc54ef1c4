package terminal

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/internal/play"
)

func key(k tcell.Key) tcell.Event { return tcell.NewEventKey(k, 0, tcell.ModNone) }
func letter(r rune) tcell.Event   { return tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone) }

// poll waits far longer than any test may take, so it also shows that input ends the wait.
func (r *rig) poll(event tcell.Event) []play.Input {
	r.events <- event
	return r.Poll(time.Hour)
}

func openRig(t *testing.T, size Size) *rig {
	r := newRig(t, size, richTerminal, play.Preferences{})
	t.Cleanup(r.Close)
	return r
}

func TestEventsBecomeInputs(t *testing.T) {
	r := openRig(t, usualSize)
	for name, c := range map[string]struct {
		event tcell.Event
		want  play.Input
	}{
		"an arrow":        {key(tcell.KeyUp), play.Input{Action: play.Steer, Direction: entities.Up}},
		"caps lock":       {letter('A'), play.Input{Action: play.Steer, Direction: entities.Left, Player: 1}},
		"space":           {letter(' '), play.Input{Action: play.Pause}},
		"enter":           {key(tcell.KeyEnter), play.Input{Action: play.Confirm}},
		"escape":          {key(tcell.KeyEscape), play.Input{Action: play.Quit}},
		"an unbound key":  {letter('é'), play.Input{Action: play.Nothing}},
		"Ctrl-C":          {key(tcell.KeyCtrlC), play.Input{Action: play.Close}},
		"lost focus":      {tcell.NewEventFocus(false), play.Input{Action: play.Hold}},
		"a lost terminal": {tcell.NewEventError(errors.New("hung up")), play.Input{Action: play.Shelve}},
	} {
		if got := r.poll(c.event); !slices.Equal(got, []play.Input{c.want}) {
			t.Errorf("%s gives %v, want %v", name, got, c.want)
		}
	}
}

func TestEveryKeyThatCanBeBoundHasItsName(t *testing.T) {
	for _, k := range []tcell.Key{
		tcell.KeyTab, tcell.KeyBackspace, tcell.KeyBackspace2, tcell.KeyInsert, tcell.KeyDelete,
		tcell.KeyHome, tcell.KeyEnd, tcell.KeyPgUp, tcell.KeyPgDn, tcell.KeyF1, tcell.KeyF12,
	} {
		if err := play.DefaultKeys().Bind("pause", []string{keyName(tcell.NewEventKey(k, 0, 0))}); err != nil {
			t.Error(err)
		}
	}
}

func TestAHeldKeyIsToldFromATappedOne(t *testing.T) {
	for gap, want := range map[time.Duration]int{30 * time.Millisecond: 8, 150 * time.Millisecond: 0} {
		var k keyboard
		repeats, at := 0, time.Now()
		for range 10 {
			if at = at.Add(gap); k.held("space", at) {
				repeats++
			}
		}
		if repeats != want {
			t.Errorf("%d of ten presses %v apart are repeats, want %d", repeats, gap, want)
		}
	}
}

func TestOnlyARealResizePauses(t *testing.T) {
	r := openRig(t, usualSize)
	if got := r.poll(tcell.NewEventResize(80, 24)); len(got) > 0 {
		t.Errorf("the first size gives %v", got)
	}
	r.sim.SetSize(90, 30)
	if got := r.poll(tcell.NewEventResize(90, 30)); !slices.Contains(got, play.Input{Action: play.Hold}) {
		t.Errorf("a new size gives %v", got)
	}
}

func TestATooSmallScreenSaysWhatItNeedsAndLetsOnlyQuittingThrough(t *testing.T) {
	r := openRig(t, Size{40, 10})
	r.Draw(frameOf(newWorld(t, standard)))
	mustShow(t, r.seen(), "needs 32x23, has 40x10", "--board")
	hold := play.Input{Action: play.Hold}
	for _, got := range [][]play.Input{slices.Clone(r.Poll(0)), slices.Clone(r.poll(key(tcell.KeyUp))), r.poll(letter(' '))} {
		if !slices.Equal(got, []play.Input{hold}) {
			t.Errorf("got %v, want only a hold", got)
		}
	}
	if got := r.poll(letter('q')); !slices.Equal(got, []play.Input{{Action: play.Quit}, hold}) {
		t.Errorf("Q gives %v", got)
	}
}

func TestAnUnchangedFrameIsNotSent(t *testing.T) {
	r, world := openRig(t, usualSize), newWorld(t, crowded)
	for range 5 {
		r.Draw(frameOf(world))
	}
	advance(world, entities.Up, 1)
	r.Draw(frameOf(world))
	if r.sim.shows != 2 {
		t.Errorf("two different frames were sent %d times", r.sim.shows)
	}
}

func TestANameCannotGiveTheTerminalOrders(t *testing.T) {
	r, frame := openRig(t, usualSize), frameOf(newWorld(t, standard))
	frame.Names[0] = "Zoë\x1b]2;x\a\u009b\u202e"
	r.Draw(frame)
	mustShow(t, r.seen(), "Zoë]2;x 0")
	if got := r.sim.GetTitle(); got != "SnakeGame - Zoë]2;x 0" {
		t.Errorf("the title is %q", got)
	}
}

func TestClosingTwiceClosesOnce(t *testing.T) {
	r := openRig(t, usualSize)
	r.Close()
	r.Close()
	if _, columns, _ := r.sim.GetContents(); columns != 0 {
		t.Error("the screen is still open")
	}
}

func TestUnicodeNeedsTheLocaleAndTheFont(t *testing.T) {
	for variables, want := range map[string]bool{
		"LANG=en_GB.UTF-8 TERM=xterm": true, "LC_CTYPE=UTF-8 TERM=vte-256color": true, "LANG=de_DE.utf8": true,
		"LANG=C.UTF-8 LC_ALL=C": false, "LANG=C.UTF-8 TERM=vt100": false, "LANG=C.UTF-8 TERM=linux": false,
		"LANG=de_DE.ISO-8859-1": false, "TERM=xterm": false,
	} {
		env := map[string]string{}
		for variable := range strings.FieldsSeq(variables) {
			name, value, _ := strings.Cut(variable, "=")
			env[name] = value
		}
		if got := hasUnicode(func(name string) string { return env[name] }); got != want {
			t.Errorf("%s: Unicode is %v", variables, got)
		}
	}
}

func TestAnUnusableTERMIsRefusedWithTheFix(t *testing.T) {
	for _, name := range []string{"", "dumb", "no-such-terminal"} {
		t.Setenv("TERM", name)
		if _, err := newScreen(nil); err == nil || !strings.Contains(err.Error(), "TERM=xterm-256color") {
			t.Errorf("TERM=%s gives %v", name, err)
		}
	}
}

func TestTheDoctorKnowsWhatFits(t *testing.T) {
	if got := describeRoom(usualSize); got[0].Value != "39x21, or 78x21 in narrow cells" || got[1].Value != "1638" {
		t.Errorf("80x24 holds %v", got)
	}
	if got := describeSize(Size{50, 17}, true).Advice; !strings.Contains(got, "62x23") {
		t.Errorf("the advice for 50x17 is %q", got)
	}
}

func TestLongLinesWrapWithoutLosingAnything(t *testing.T) {
	got := wrap("see 小明小明小 or /a/long/path", 6)
	if want := []string{"see", "小明小", "明小", "or", "/a/lon", "g/path"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
