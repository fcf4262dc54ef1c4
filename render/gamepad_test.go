package render

import (
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/internal/app"
	"snakegame/internal/dev/virtualpad"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/view"
)

// pad is a virtual gamepad. Its methods return the inputs that come of them.
type pad struct {
	device virtualpad.Pad
	rig    *rig
}

func (r *rig) plug() pad {
	r.t.Helper()
	p := pad{virtualpad.Gamepad(r.t), r}
	r.expectInputs("plugging in", r.send())
	return p
}

func (p pad) unplug() []input.Input {
	p.device.Unplug()
	return p.rig.send()
}

func (p pad) tap(button uint8) (inputs []input.Input) {
	for _, state := range []uint8{sdl.PRESSED, sdl.RELEASED} {
		p.device.Button(button, state)
		inputs = append(inputs, p.rig.send()...)
	}
	return inputs
}

func (p pad) tilt(axis uint8, values ...int16) (inputs []input.Input) {
	for _, value := range values {
		p.device.Axis(axis, value)
		inputs = append(inputs, p.rig.send()...)
	}
	return inputs
}

func TestGamepadButtonsActOncePerPress(t *testing.T) {
	r := newRig(t)
	p := r.plug()
	for button, want := range map[uint8]input.Input{
		sdl.CONTROLLER_BUTTON_DPAD_UP: steers(0, entities.Up), sdl.CONTROLLER_BUTTON_DPAD_DOWN: steers(0, entities.Down),
		sdl.CONTROLLER_BUTTON_DPAD_LEFT: steers(0, entities.Left), sdl.CONTROLLER_BUTTON_DPAD_RIGHT: steers(0, entities.Right),
		sdl.CONTROLLER_BUTTON_A: does(input.Confirm), sdl.CONTROLLER_BUTTON_START: does(input.Pause), sdl.CONTROLLER_BUTTON_BACK: does(input.Quit),
		sdl.CONTROLLER_BUTTON_B: does(input.Home), sdl.CONTROLLER_BUTTON_X: does(input.Save), sdl.CONTROLLER_BUTTON_Y: does(input.Again),
		sdl.CONTROLLER_BUTTON_LEFTSHOULDER: does(input.NextMode), sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: does(input.NextSpeed),
	} {
		r.expectInputs(sdl.GameControllerGetStringForButton(sdl.GameControllerButton(button)), p.tap(button), want)
	}
	r.expectInputs("an unbound button", p.tap(sdl.CONTROLLER_BUTTON_GUIDE))
}

func TestTheStickSteersWithoutChatter(t *testing.T) {
	const x, y = sdl.CONTROLLER_AXIS_LEFTX, sdl.CONTROLLER_AXIS_LEFTY
	r := newRig(t)
	p := r.plug()
	r.expectInputs("drift", p.tilt(x, 3000, -7000, 0))
	r.expectInputs("a shaky push", p.tilt(x, 9000, 17000, 15000, 17000, 32767), steers(0, entities.Right))
	r.expectInputs("a second push", p.tilt(x, 0, 23000), steers(0, entities.Right))
	r.expectInputs("wavering on the diagonal", p.tilt(y, -22000, -24000, -22000, -24000))
	r.expectInputs("rolling on", p.tilt(x, 5000), steers(0, entities.Up))
	r.expectInputs("flicking across", p.tilt(y, 32767, 0), steers(0, entities.Down))
	r.expectInputs("the far end", p.tilt(x, -32768, 0), steers(0, entities.Left))
	r.expectInputs("a trigger", p.tilt(sdl.CONTROLLER_AXIS_TRIGGERLEFT, 32767))
}

func TestTwoGamepadsKeepTheirPlayersThroughUnplugging(t *testing.T) {
	const up = sdl.CONTROLLER_BUTTON_DPAD_UP
	r := newRig(t)
	virtualpad.FlightStick(t) // which takes no seat
	first, second := r.plug(), r.plug()
	r.expectInputs("the second pad", second.tap(up), steers(1, entities.Up))
	r.expectInputs("the first pad", first.tap(up), steers(0, entities.Up))
	r.expectInputs("the second stick", second.tilt(sdl.CONTROLLER_AXIS_LEFTX, 30000), steers(1, entities.Right))
	r.expectInputs("the first stick", first.tilt(sdl.CONTROLLER_AXIS_LEFTX, 30000), steers(0, entities.Right))
	r.expectInputs("unplugging", first.unplug(), does(input.AutoPause))
	r.expectInputs("the pad that is left", second.tap(up), steers(1, entities.Up))
	spare := r.plug()
	r.expectInputs("a spare pad", spare.tap(up), steers(0, entities.Up))
	r.expectInputs("unplugging both", append(spare.unplug(), second.unplug()...), does(input.AutoPause), does(input.AutoPause))
	if r.gamepads.Present() {
		t.Error("a pad is still being asked")
	}
}

func TestInputsSayWhichDeviceIsInUse(t *testing.T) {
	r := newRig(t)
	p := r.plug()
	for what, test := range map[string]struct {
		got    []input.Input
		device input.Device
	}{
		"a button":  {p.tap(sdl.CONTROLLER_BUTTON_A), input.Gamepad},
		"a key":     {r.send(stroke(sdl.SCANCODE_UP, sdl.K_UP)...), input.Keyboard},
		"the stick": {p.tilt(sdl.CONTROLLER_AXIS_LEFTX, 2000, 30000, 0), input.Gamepad},
		"a finger":  {r.send(r.tapAt(r.pixels.Div(2))...), input.Touch},
	} {
		if len(test.got) != 1 || test.got[0].Device != test.device {
			t.Errorf("%s gave %+v", what, test.got)
		}
	}
}

// openHome returns a function that gives the screens some inputs, and shows frames until a view is as wanted.
func (r *rig) openHome(t *testing.T) func(what string, inputs []input.Input, holds func(*view.View) bool) {
	setup := match.NewSetup()
	setup.Seed, setup.Names[0] = 1, "Ann"
	screens := app.New(app.Options{
		Store: store.Store{Storage: storage.Disk}, Scores: &scores.Table{}, Setup: setup, Preferences: view.DefaultPreferences(), Windowed: true,
	})
	screens.Home()
	now := time.Now()
	return func(what string, inputs []input.Input, holds func(*view.View) bool) {
		t.Helper()
		for range 1000 {
			now = now.Add(r.period)
			screens.Update(now, inputs...)
			r.frame = *screens.View()
			if r.Draw(&r.frame); holds(&r.frame) {
				return
			}
			inputs = slices.Clone(r.Poll(r.period))
		}
		t.Fatalf("%s never came; the caption is %q", what, r.frame.Caption)
	}
}

func page(caption string) func(*view.View) bool {
	return func(v *view.View) bool { return v.Page != nil && v.Caption == "SnakeGame - "+caption }
}

func phase(want view.Phase) func(*view.View) bool {
	return func(v *view.View) bool { return v.Status != nil && v.Board.Phase == want }
}

func TestFourGamepadsJoinAPartyAndSteerTheirOwnSnakes(t *testing.T) {
	r := newRig(t)
	await := r.openHome(t)
	await("the home screen", nil, page("Home"))
	pads := []pad{r.plug(), r.plug(), r.plug(), r.plug()}
	slices.Reverse(pads) // so that they join in another order than they were plugged in
	party := slices.IndexFunc(slices.Concat(r.frame.Page.Rows...), func(item view.Item) bool { return item.Label == "Party" })
	await("the focus", []input.Input{{Action: input.Hover, Item: party}}, page("Home"))
	await("the lobby", pads[0].tap(sdl.CONTROLLER_BUTTON_A), page("Party"))
	for _, p := range pads[1:] {
		await("another seat", p.tap(sdl.CONTROLLER_BUTTON_A), page("Party"))
	}
	await("the ready screen", pads[3].tap(sdl.CONTROLLER_BUTTON_START), phase(view.Ready))

	var turns []input.Input
	for i, button := range []uint8{sdl.CONTROLLER_BUTTON_DPAD_UP, sdl.CONTROLLER_BUTTON_DPAD_LEFT, sdl.CONTROLLER_BUTTON_DPAD_DOWN, sdl.CONTROLLER_BUTTON_DPAD_RIGHT} {
		turns = append(turns, pads[i].tap(button)...)
	}
	await("a move", turns, func(v *view.View) bool { return v.Board.Scene.Turn() > 0 })
	var aims []entities.Direction
	for _, person := range r.frame.Board.People() {
		aims = append(aims, person.Aim)
	}
	if want := []entities.Direction{entities.Up, entities.Left, entities.Down, entities.Right}; !slices.Equal(aims, want) {
		t.Errorf("the people go %v, want %v", aims, want)
	}
}

func TestAGamepadAloneLeadsFromHomeIntoARound(t *testing.T) {
	r := newRig(t)
	await := r.openHome(t)
	await("the home screen", nil, page("Home"))
	if !sdl.IsScreenSaverEnabled() {
		t.Error("the home screen holds off the screensaver")
	}
	p := r.plug()
	await("the ready screen", p.tap(sdl.CONTROLLER_BUTTON_A), phase(view.Ready))
	start := r.frame.Board.Scene.Players()[0].Head()
	await("a move upwards", p.tilt(sdl.CONTROLLER_AXIS_LEFTY, -30000, 0), func(v *view.View) bool {
		return v.Board.Scene.Players()[0].Head() == entities.Point{X: start.X, Y: start.Y - 1}
	})
	if sdl.IsScreenSaverEnabled() {
		t.Error("the screensaver may start in mid-round")
	}
	await("a pause on unplugging", p.unplug(), phase(view.Paused))
	await("play with another pad", r.plug().tap(sdl.CONTROLLER_BUTTON_START), phase(view.Running))
}

func TestAPadThatAnOldSDLDoesNotKnowWorksAndEachComesBackToItsPlayer(t *testing.T) {
	const cross = 1
	r := newRig(t)
	defer func(knew bool) { knowsNewPads = knew }(knowsNewPads)
	knowsNewPads = false
	plugUnknown := func() pad {
		p := pad{virtualpad.Unknown(t), r}
		r.send()
		return p
	}
	first, second := r.plug(), plugUnknown()
	r.expectInputs("the unknown pad's button", second.tap(cross), input.Input{Action: input.Confirm, Player: 1})
	first.unplug()
	second.unplug()

	second, first = plugUnknown(), r.plug()
	r.expectInputs("the second pad", second.tilt(0, 2000, 30000, 0), steers(1, entities.Right))
	r.expectInputs("the first pad", first.tap(sdl.CONTROLLER_BUTTON_DPAD_UP), steers(0, entities.Up))
}
