//go:build cgo

// Bareloop is the least that an SDL game can do, as a baseline for the window's cost:
// it polls, repaints four squares and sleeps for 16 ms.
package main

import (
	"log"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

const width, height, cell = 1000, 736, 32

func main() {
	sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0") // as the game does with no GPU
	window, err := sdl.CreateWindow("Bare loop", 0, 0, width, height, 0)
	if err != nil {
		log.Fatal(err)
	}
	surface, err := window.GetSurface()
	if err != nil {
		log.Fatal(err)
	}
	var squares [4]sdl.Rect
	for frame := int32(0); ; frame++ {
		for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
			if event.GetType() == sdl.QUIT {
				return
			}
		}
		for i := range squares {
			squares[i] = sdl.Rect{X: frame % (width - cell), Y: int32(i) * 4 * cell, W: cell, H: cell}
			surface.FillRect(&squares[i], uint32(frame)*0x010203)
		}
		window.UpdateSurfaceRects(squares[:])
		time.Sleep(16 * time.Millisecond)
	}
}
