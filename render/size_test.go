package render

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/game"
	"snakegame/internal/input"
)

// begin shows a new round on a board of some size, and returns the size of the window.
func (r *rig) begin(width, height int) image.Point {
	rules := game.Standard()
	rules.Width, rules.Height = width, height
	world, err := game.New(rules, 1)
	if err != nil {
		r.t.Fatal(err)
	}
	r.frame.Board.Scene, r.frame.Board.Generation = &world.Scene, r.frame.Board.Generation+1
	r.Draw(&r.frame)
	w, h := r.sdl.GetSize()
	return image.Pt(int(w), int(h))
}

func resized(size image.Point) []sdl.Event {
	return events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_RESIZED, Data1: int32(size.X), Data2: int32(size.Y)})
}

func TestTheWindowFollowsTheBoardUntilThePlayerSizesIt(t *testing.T) {
	r := newRig(t)
	standard, wide := r.begin(30, 20), r.begin(38, 20)
	if wide.X*standard.Y <= standard.X*wide.Y || wide.X > desktopSize().X {
		t.Errorf("it is %v for the standard board and %v for a wider one", standard, wide)
	}
	r.send()
	r.expect("the desktop's word of the game's own sizes", append(resized(standard), resized(wide)...))

	round := r.frame.Status
	if r.frame.Status = nil; r.begin(20, 20) != wide {
		t.Error("it follows a menu's backdrop")
	}
	if r.frame.Status = round; r.begin(30, 20) != standard {
		t.Error("it does not go back to the standard board's size")
	}

	own := image.Pt(500, 600)
	r.sdl.SetSize(int32(own.X), int32(own.Y))
	r.send()
	r.expect("the player's own size", resized(own), does(input.Resize))
	if got := r.begin(38, 20); got != own {
		t.Errorf("the player's %v has become %v", own, got)
	}
}
