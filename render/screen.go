package render

import (
	"image"
	"os"
	"path/filepath"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/ui/canvas"
)

// screen gets painted pixels onto the display.
type screen interface {
	// surface returns the memory to paint, and whether it still holds the last frame.
	surface() (surface canvas.Surface, intact bool, err error)
	// show sends the painted areas to the display.
	show(areas []image.Rectangle) error
	close()
}

// wantsGPU reports whether to go through SDL's renderer. With no GPU that means
// OpenGL in software, at several times the CPU and memory of plain X11 images.
// Only X11 has such a plain way. SNAKEGAME_RENDERER overrides the guess.
func wantsGPU() bool {
	if videoDriver() != "x11" {
		return true
	}
	switch os.Getenv("SNAKEGAME_RENDERER") {
	case "gpu":
		return true
	case "software":
		return false
	}
	for _, pattern := range [...]string{"/dev/dri/renderD*", "/dev/nvidia[0-9]*"} {
		if devices, _ := filepath.Glob(pattern); len(devices) > 0 {
			return true
		}
	}
	return false
}

func newScreen(window *sdl.Window) (screen, error) {
	if !wantsGPU() {
		format, err := window.GetPixelFormat()
		if err == nil && (format == uint32(sdl.PIXELFORMAT_RGB888) || format == uint32(sdl.PIXELFORMAT_ARGB8888)) {
			sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0")
			return &plainScreen{window: window}, nil
		}
	}
	renderer, err := sdl.CreateRenderer(window, -1, sdl.RENDERER_PRESENTVSYNC)
	if err != nil {
		return nil, err
	}
	return &textureScreen{renderer: renderer}, nil
}

func sdlRect(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

// plainScreen paints straight into the window's own surface.
type plainScreen struct {
	window *sdl.Window
	last   unsafe.Pointer // the pixels last painted; SDL replaces them on a resize
	rects  []sdl.Rect
}

func (s *plainScreen) surface() (canvas.Surface, bool, error) {
	surface, err := s.window.GetSurface()
	if err != nil {
		return canvas.Surface{}, false, err
	}
	intact := surface.Data() == s.last
	s.last = surface.Data()
	stride := int(surface.Pitch) / 4
	pixels := unsafe.Slice((*canvas.Pixel)(s.last), stride*int(surface.H))
	return canvas.Surface{Pixels: pixels, Stride: stride, Size: image.Pt(int(surface.W), int(surface.H))}, intact, nil
}

func (s *plainScreen) show(areas []image.Rectangle) error {
	s.rects = s.rects[:0]
	for _, area := range areas {
		s.rects = append(s.rects, sdlRect(area))
	}
	return s.window.UpdateSurfaceRects(s.rects)
}

func (s *plainScreen) close() {}

// textureScreen keeps the picture in a texture, and uploads only what changed.
type textureScreen struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	memory   canvas.Surface
}

func (s *textureScreen) surface() (canvas.Surface, bool, error) {
	// On a HiDPI display this is larger than the window's size.
	width, height, err := s.renderer.GetOutputSize()
	size := image.Pt(int(width), int(height))
	if err != nil || size == s.memory.Size {
		return s.memory, true, err
	}
	texture, err := s.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGB888), sdl.TEXTUREACCESS_STREAMING, width, height)
	if err != nil {
		return s.memory, false, err
	}
	if s.texture != nil {
		s.texture.Destroy()
	}
	s.texture, s.memory = texture, canvas.NewSurface(size)
	return s.memory, false, nil
}

func (s *textureScreen) show(areas []image.Rectangle) error {
	for _, area := range areas {
		rect, first := sdlRect(area), &s.memory.Pixels[area.Min.Y*s.memory.Stride+area.Min.X]
		if err := s.texture.Update(&rect, unsafe.Pointer(first), 4*s.memory.Stride); err != nil {
			return err
		}
	}
	if err := s.renderer.Copy(s.texture, nil, nil); err != nil {
		return err
	}
	s.renderer.Present()
	return nil
}

func (s *textureScreen) close() { s.renderer.Destroy() }
