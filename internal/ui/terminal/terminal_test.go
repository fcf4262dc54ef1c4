package terminal

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func key(k tcell.Key) tcell.Event { return tcell.NewEventKey(k, 0, tcell.ModNone) }
func letter(r rune) tcell.Event   { return tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone) }

// poll waits far longer than any test may take, so it also shows that input ends the wait.
// It leaves out which keys the inputs came from.
func (r *rig) poll(events ...tcell.Event) (inputs []input.Input) {
	for _, event := range events {
		r.events <- event
	}
	for len(r.events) > 0 || r.keyboard.waiting {
		for _, in := range r.Poll(time.Hour) {
			inputs = append(inputs, input.Input{Action: in.Action, Direction: in.Direction, Player: in.Player, Item: in.Item})
		}
	}
	return inputs
}

func openRig(t *testing.T, size cells.Size) *rig {
	r := newRig(t, size, termtest.Rich)
	r.Draw(termtest.FrameOf(termtest.NewWorld(t, func(r *game.Rules) { r.Width, r.Height = 4, 4 })))
	r.Poll(0)
	r.sim.shows = 0
	t.Cleanup(r.Close)
	return r
}

func TestEventsBecomeInputs(t *testing.T) {
	r := openRig(t, usualSize)
	for name, c := range map[string]struct {
		event tcell.Event
		want  input.Input
	}{
		"an arrow":        {key(tcell.KeyUp), input.Input{Action: input.Steer, Direction: entities.Up}},
		"caps lock":       {letter('A'), input.Input{Action: input.Steer, Direction: entities.Left, Player: 1}},
		"space":           {letter(' '), input.Input{Action: input.Pause}},
		"enter":           {key(tcell.KeyEnter), input.Input{Action: input.Confirm}},
		"escape":          {key(tcell.KeyEscape), input.Input{Action: input.Back}},
		"Russian Ctrl-C":  {tcell.NewEventKey(tcell.KeyRune, 'с', tcell.ModCtrl), input.Input{Action: input.Interrupt}},
		"an unbound key":  {letter('é'), input.Input{Action: input.Nothing}},
		"Ctrl-C":          {key(tcell.KeyCtrlC), input.Input{Action: input.Interrupt}},
		"Shift-Tab":       {tcell.NewEventKey(tcell.KeyBacktab, 0, 0), input.Input{Action: input.PreviousControl}},
		"lost focus":      {tcell.NewEventFocus(false), input.Input{Action: input.AutoPause}},
		"a lost terminal": {tcell.NewEventError(errors.New("hung up")), input.Input{Action: input.SaveAndExit}},
	} {
		if got := r.poll(c.event); !slices.Equal(got, []input.Input{c.want}) {
			t.Errorf("%s gives %v, want %v", name, got, c.want)
		}
	}
}

func TestEveryKeyThatCanBeBoundHasItsName(t *testing.T) {
	for _, k := range []tcell.Key{
		tcell.KeyTab, tcell.KeyBackspace, tcell.KeyBackspace2, tcell.KeyInsert, tcell.KeyDelete,
		tcell.KeyHome, tcell.KeyEnd, tcell.KeyPgUp, tcell.KeyPgDn, tcell.KeyF1, tcell.KeyF12,
	} {
		if err := input.DefaultKeys().Bind("pause", []string{keyName(tcell.NewEventKey(k, 0, 0))}); err != nil {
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
	if got := r.poll(tcell.NewEventResize(90, 30)); !slices.Contains(got, input.Input{Action: input.AutoPause}) {
		t.Errorf("a new size gives %v", got)
	}
}

func TestATooSmallScreenSaysWhatItNeedsAndLetsOnlyQuittingThrough(t *testing.T) {
	r := openRig(t, cells.Size{Columns: 40, Rows: 10})
	r.Draw(termtest.FrameOf(termtest.NewWorld(t, termtest.Standard)))
	termtest.MustShow(t, r.seen(), "needs 32x23, has 40x10", "--board", "Backspace Home", "Ctrl-C Quit")
	hold := input.Input{Action: input.AutoPause}
	for _, got := range [][]input.Input{slices.Clone(r.Poll(0)), slices.Clone(r.poll(key(tcell.KeyUp))), r.poll(letter(' '))} {
		if !slices.Equal(got, []input.Input{hold}) {
			t.Errorf("got %v, want only a hold", got)
		}
	}
	if got := r.poll(letter('q')); !slices.Equal(got, []input.Input{{Action: input.Quit}, hold}) {
		t.Errorf("Q gives %v", got)
	}
}

func TestAnUnchangedFrameIsNotSent(t *testing.T) {
	r, world := openRig(t, usualSize), termtest.NewWorld(t, termtest.Crowded)
	for range 5 {
		r.Draw(termtest.FrameOf(world))
	}
	termtest.Advance(world, entities.Up, 1)
	r.Draw(termtest.FrameOf(world))
	if r.sim.shows != 2 {
		t.Errorf("two different frames were sent %d times", r.sim.shows)
	}
}

func TestANameCannotGiveTheTerminalOrders(t *testing.T) {
	r, frame := openRig(t, usualSize), termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status.Scores[0].Name = "Zoë\x1b]2;x\a\u009b\u202e"
	frame.Caption = "SnakeGame - " + frame.Status.Scores[0].Name + " 0"
	r.Draw(frame)
	termtest.MustShow(t, r.seen(), "Zoë]2;x 0")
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
		"LANG=de_DE.ISO-8859-1": false, "LANG=de_DE": false, "LANG=hi_IN": true, "TERM=xterm": false,
		"LANG=pl_PL.UTF-8.UTF-8": false, "LANG=en_GB.UTF-8x": false, "LANG=sr_RS.UTF-8@latin": true,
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
	if got := describeSize(cells.Size{Columns: 50, Rows: 17}, true).Advice; !strings.Contains(got, "62x23") {
		t.Errorf("the advice for 50x17 is %q", got)
	}
}

func TestAnArrowWhoseCodeComesInPiecesIsStillAnArrow(t *testing.T) {
	r, left := openRig(t, usualSize), input.Steering(0, entities.Left)
	if got := r.poll(key(tcell.KeyEscape), letter('['), letter('D')); !slices.Equal(got, []input.Input{left}) {
		t.Errorf("with a short gap it gives %v", got)
	}
	if got := append(r.poll(key(tcell.KeyEscape)), r.poll(letter('['), letter('D'))...); !slices.Equal(got, []input.Input{{Action: input.Back}, left}) {
		t.Errorf("with a long gap it gives %v", got)
	}
}

func TestPastedTextIsIgnoredUnlessANameIsBeingTyped(t *testing.T) {
	r, frame := openRig(t, usualSize), termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	paste := func() []input.Input {
		return r.poll(tcell.NewEventPaste(true), letter('q'), key(tcell.KeyEnter), tcell.NewEventPaste(false))
	}
	if got := paste(); got != nil {
		t.Errorf("in a round it gives %v", got)
	}
	frame.Page = &view.Page{Field: &view.Field{}}
	if r.Draw(frame); !slices.Equal(paste(), []input.Input{{}}) {
		t.Errorf("in a name it gives %v", paste())
	}
}

func TestTheKeypadSteersAndItsTwoChangesTheSpeedOnlyUntilItIsKnown(t *testing.T) {
	r, frame, down := openRig(t, usualSize), termtest.FrameOf(termtest.NewWorld(t, termtest.Standard)), input.Steering(0, entities.Down)
	if got := r.poll(letter('2')); !slices.Equal(got, []input.Input{down}) {
		t.Errorf("in a round, 2 gives %v", got)
	}
	frame.Board.Phase = view.Ready
	r.Draw(frame)
	want := []input.Input{{Action: input.NextSpeed}, input.Steering(0, entities.Up), down, {}}
	if got := r.poll(letter('2'), letter('8'), letter('2'), letter('1')); !slices.Equal(got, want) {
		t.Errorf("before one, 2, 8, 2 and 1 give %v", got)
	}
}

func TestAClickPressesWhatIsUnderIt(t *testing.T) {
	r, frame := openRig(t, usualSize), termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, termtest.LongList(view.Choice, 0)
	r.Draw(frame)
	for x, want := range map[int]input.Action{10: input.Click, 58: input.ClickLess} {
		got := r.poll(tcell.NewEventMouse(x, 3, tcell.ButtonPrimary, 0), tcell.NewEventMouse(x, 3, tcell.ButtonNone, 0))
		if got[1] != (input.Input{Action: want, Item: 1}) {
			t.Errorf("column %d gives %v on\n%s", x, got, termtest.TextOf(r.seen()))
		}
	}
}

func TestTextToShareIsCopiedAndThenLeftAlone(t *testing.T) {
	r, frame := openRig(t, usualSize), termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	for _, text := range []string{"Daily 5 January: 31 ★", ""} {
		frame.Clipboard = text
		r.Draw(frame)
	}
	if got := string(r.sim.GetClipboardData()); got != "Daily 5 January: 31 ★" {
		t.Errorf("the clipboard holds %q", got)
	}
}
