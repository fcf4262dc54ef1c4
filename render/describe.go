package render

import (
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/veandco/go-sdl2/img"
	"github.com/veandco/go-sdl2/sdl"

	"snakegame/images"
	"snakegame/internal/ui"
)

// Describe reports on SDL, the display, sound, gamepads and fonts, with advice where one is missing.
func Describe() []ui.Finding {
	defer sdl.Quit()
	findings := []ui.Finding{describeLibraries()}
	if err := Check(); err != nil {
		findings = append(findings, ui.Finding{
			Topic: "display", Value: "none: " + err.Error(),
			Advice: "the game will run in the terminal; for a window, start it from a desktop or over ssh -X",
		})
	} else {
		findings = append(findings, describeDisplay(), describeRenderer())
	}
	return append(append(findings, describeAudio(), describeGamepads()), describeFonts()...)
}

func describeLibraries() ui.Finding {
	var core sdl.Version
	sdl.GetVersion(&core)
	pictures := img.LinkedVersion()
	finding := ui.Finding{Topic: "SDL", Value: fmt.Sprintf("%d.%d.%d, SDL_image %d.%d.%d",
		core.Major, core.Minor, core.Patch, pictures.Major, pictures.Minor, pictures.Patch)}
	if _, err := Rasterize(images.Trophy, 1); err != nil {
		finding.Advice = err.Error()
	}
	return finding
}

func describeDisplay() ui.Finding {
	finding := ui.Finding{Topic: "display", Value: videoDriver()}
	if mode, err := sdl.GetCurrentDisplayMode(0); err == nil {
		finding.Value += fmt.Sprintf(", %dx%d", mode.W, mode.H)
		if mode.RefreshRate > 0 {
			finding.Value += fmt.Sprintf(" at %d Hz", mode.RefreshRate)
		}
	}
	return finding
}

func describeRenderer() ui.Finding {
	if !wantsGPU() {
		return ui.Finding{Topic: "renderer", Value: "software, straight to X11"}
	}
	failed := func(err error) ui.Finding {
		return ui.Finding{Topic: "renderer", Value: "none: " + err.Error(), Advice: rendererAdvice(videoDriver(), os.Getenv)}
	}
	window, renderer, err := sdl.CreateWindowAndRenderer(1, 1, sdl.WINDOW_HIDDEN)
	if err != nil {
		return failed(err)
	}
	defer window.Destroy()
	defer renderer.Destroy()
	info, err := renderer.GetInfo()
	if err != nil {
		return failed(err)
	}
	return ui.Finding{Topic: "renderer", Value: info.Name}
}

// rendererAdvice says what to do when a video driver has no way to draw.
func rendererAdvice(driver string, getenv func(string) string) string {
	const installEGL = "on Wayland SDL draws through EGL: install Mesa's (libegl1 and libgl1-mesa-dri on Debian)"
	switch {
	case driver == "x11":
		return "try SNAKEGAME_RENDERER=software, or --ui terminal"
	case driver != "wayland":
		return "try --ui terminal"
	case getenv("DISPLAY") != "":
		return installEGL + ", or try SDL_VIDEODRIVER=x11, or --ui terminal"
	}
	return installEGL + ", or try --ui terminal"
}

func describeAudio() ui.Finding {
	var s speaker
	if err := s.open(); err != nil {
		return ui.Finding{Topic: "audio", Value: "none: " + err.Error(), Advice: "the game will be silent; check that " + soundSystem() + " has an output"}
	}
	defer s.close()
	return ui.Finding{Topic: "audio", Value: sdl.GetCurrentAudioDriver()}
}

func soundSystem() string {
	if runtime.GOOS == "linux" {
		return "PipeWire, PulseAudio or ALSA"
	}
	return "the system's sound"
}

func describeGamepads() ui.Finding {
	if err := startGamepads(); err != nil {
		return ui.Finding{Topic: "gamepads", Value: "none: " + err.Error(), Advice: "the keyboard, mouse and touch still work"}
	}
	finding := ui.Finding{Topic: "gamepads", Value: "none; one can be plugged in at any time"}
	var names []string
	for i := range sdl.NumJoysticks() {
		names = append(names, sdl.JoystickNameForIndex(i))
		if !sdl.IsGameController(i) {
			finding.Advice = "SDL does not know the buttons of " + names[i] + "; give it a mapping in SDL_GAMECONTROLLERCONFIG"
		}
	}
	if len(names) > 0 {
		finding.Value = strings.Join(names, ", ")
	}
	return finding
}
