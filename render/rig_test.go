package render

import (
	"runtime"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// rig is a real window on SDL's dummy drivers, so only the events that a test pushes arrive.
type rig struct {
	*frontEnd
	t     *testing.T
	frame view.View
}

func newRig(t *testing.T) *rig { return newRigOn(t, "dummy") }

func newRigOn(t *testing.T, videoDriver string) *rig {
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Cleanup(sdl.Quit)
	t.Setenv("SDL_VIDEODRIVER", videoDriver)
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	setHints()
	sdl.SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1") // nothing gives this window the focus
	// Check would refuse the dummy driver, but accepts a video that has started.
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		t.Fatal(err)
	}
	front, err := Open(view.DefaultPreferences())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(front.Close)
	world, err := game.New(game.Standard(), 1)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{front.(*frontEnd), t, view.View{
		Preferences: view.DefaultPreferences(), Status: &view.Status{Scores: []view.Score{{Name: "Ann"}}},
		Board: &view.Board{Scene: &world.Scene, Generation: 1, Gaze: []entities.Direction{entities.None}},
	}}
	r.Draw(&r.frame)
	r.send()
	r.gamepads.Pads = nil // a real one would take the first seat
	return r
}

// send puts events through SDL's queue with a frame after each, and returns the inputs that come of them.
func (r *rig) send(events ...sdl.Event) []input.Input {
	r.t.Helper()
	inputs := slices.Clone(r.Poll(0))
	for _, event := range events {
		if _, err := sdl.PushEvent(event); err != nil {
			r.t.Fatal(err)
		}
		inputs = append(inputs, r.Poll(0)...)
		r.Draw(&r.frame)
	}
	return inputs
}

// expect sends events, which must give exactly these actions.
func (r *rig) expect(what string, events []sdl.Event, want ...input.Input) {
	r.t.Helper()
	r.expectInputs(what, r.send(events...), want...)
}

func (r *rig) expectInputs(what string, inputs []input.Input, want ...input.Input) {
	r.t.Helper()
	var got []input.Input
	for _, in := range inputs {
		if in.Action != input.Nothing {
			got = append(got, input.Input{Action: in.Action, Direction: in.Direction, Player: in.Player, Repeat: in.Repeat, Item: in.Item})
		}
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("%s gave %+v, want %+v", what, got, want)
	}
}

func events(all ...sdl.Event) []sdl.Event { return all }

func steers(player int, d entities.Direction) input.Input {
	return input.Input{Action: input.Steer, Direction: d, Player: player}
}

func does(action input.Action) input.Input { return input.Input{Action: action} }
