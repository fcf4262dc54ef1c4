package render

import (
	"strings"
	"testing"
)

// environment reads variables from text such as "A=1 B=2".
func environment(variables string) func(string) string {
	values := map[string]string{}
	for variable := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(variable, "=")
		values[name] = value
	}
	return func(name string) string { return values[name] }
}

func TestOnlyTheDisplayThatWasNamedIsUsed(t *testing.T) {
	for _, c := range []struct{ goos, variables, driver, refusal string }{
		{"linux", "DISPLAY=:0", "x11", ""},
		{"linux", "DISPLAY=:9", "KMSDRM", "another screen"},
		{"linux", "DISPLAY=:9", "wayland", `DISPLAY is ":9"`},
		{"linux", "WAYLAND_DISPLAY=gone", "KMSDRM", `WAYLAND_DISPLAY is "gone"`},
		{"linux", "DISPLAY=:9 WAYLAND_DISPLAY=wayland-0", "wayland", ""},
		{"linux", "DISPLAY=:9 WAYLAND_DISPLAY=gone", "KMSDRM", "another screen"},
		{"linux", "DISPLAY=:9 WAYLAND_DISPLAY=gone", "offscreen", "shows nothing"},
		{"linux", "", "KMSDRM", "neither"},
		{"linux", "SDL_VIDEODRIVER=kmsdrm", "KMSDRM", ""},
		{"darwin", "DISPLAY=:0", "cocoa", ""},
		{"windows", "", "windows", ""},
	} {
		wanted, err := wantedDisplay(c.goos, environment(c.variables))
		if err == nil {
			err = wanted.accept(c.driver)
		}
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestAdviceOnDrawingSuitsTheDriver(t *testing.T) {
	for _, c := range []struct{ driver, variables, says, omits string }{
		{"x11", "DISPLAY=:0", "SNAKEGAME_RENDERER=software", "EGL"},
		{"wayland", "DISPLAY=:0", "SDL_VIDEODRIVER=x11", "SNAKEGAME_RENDERER"},
		{"wayland", "", "libegl1", "x11"},
		{"cocoa", "", "--ui terminal", "SNAKEGAME_RENDERER"},
	} {
		if got := rendererAdvice(c.driver, environment(c.variables)); !strings.Contains(got, c.says) || strings.Contains(got, c.omits) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
