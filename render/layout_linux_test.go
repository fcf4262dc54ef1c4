package render

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/input"
)

func TestTheScreensAreToldTheKeyboardsLayoutAndItsChanges(t *testing.T) {
	if _, err := exec.LookPath("setxkbmap"); err != nil && os.Getenv("CI") == "" {
		t.Skip("setxkbmap is not installed")
	}
	devtest.UseXvfb(t)
	t.Setenv("SNAKEGAME_RENDERER", "software")
	use := func(layout string) {
		if output, err := exec.Command("setxkbmap", layout).CombinedOutput(); err != nil {
			t.Fatalf("setxkbmap: %v\n%s", err, output)
		}
	}
	use("fr")
	r := newRigOn(t, "x11")
	if r.layout["w"] != "z" {
		t.Errorf("AZERTY is read as %v", r.layout)
	}
	use("us")
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); {
		for _, in := range r.Poll(100 * time.Millisecond) {
			if in == (input.Input{Action: input.KeyLabel, Key: "w", Letter: "w"}) {
				return
			}
		}
	}
	t.Error("the change to QWERTY was not reported")
}
