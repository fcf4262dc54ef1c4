//go:build unix

package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"snakegame/internal/dev/devtest"

	"github.com/chromedp/chromedp/kb"
)

const axeVersion = "4.14.1"

// axeCore returns the script of that checker, which npm fetches into the user's cache the first time.
func axeCore(t testing.TB) string {
	cache, err := os.UserCacheDir()
	devtest.Must(t, err)
	folder := filepath.Join(cache, "snakegame-tests", "axe-core-"+axeVersion)
	script := filepath.Join(folder, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(script); err != nil {
		fetch := exec.Command(findProgram(t, "npm"), "install", "--prefix", folder, "--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "axe-core@"+axeVersion)
		if output, err := fetch.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", fetch, err, output)
		}
	}
	return readFile(t, script)
}

// seriousFaults runs axe-core on the page as it stands. Lesser faults are only logged.
func (b *tab) seriousFaults() (faults []string) {
	b.t.Helper()
	type violation struct{ Impact, Text string }
	for _, v := range eval[[]violation](b, `axe.run({ preload: false }).then((report) =>
		report.violations.map((v) => ({ Impact: v.impact, Text: v.help + ": " + v.nodes.map((node) => node.html).join(" ") })))`) {
		if v.Impact == "serious" || v.Impact == "critical" {
			faults = append(faults, v.Text)
		} else {
			b.t.Logf("%s: %s: %s", b.title(), v.Impact, v.Text)
		}
	}
	return faults
}

func TestAxeFindsNothingSeriousOnTheMainScreens(t *testing.T) {
	b := newProfile(newHost(t).withRooms()).newTab(monitor, axeCore(t))
	check := func(heading string) {
		t.Helper()
		b.hear("heading", heading)
		for _, fault := range b.seriousFaults() {
			t.Errorf("%s: %s", heading, fault)
		}
	}
	open := func(button, heading string) {
		t.Helper()
		b.activate("button", button)
		check(heading)
	}
	goHome := func(screens int) {
		for range screens {
			b.press(kb.Escape)
		}
		check("SnakeGame")
	}

	b.openRound(stepwise())
	check("Press a direction")
	route, _ := winningRoute(t, stepwise())
	b.steer(route[:1])
	b.press(kb.Escape)
	check("Paused")
	b.steer(route[1:])
	b.hear("button", "Watch replay")
	check("")
	open("Watch replay", "Replay")
	b.activate("button", "Back")
	open("Home", "SnakeGame")
	for _, screen := range []string{"Levels", "Daily", "Scores", "Replays", "Settings", "Help"} {
		open(screen, screen)
		b.press(kb.Escape)
	}
	open("Change", "Play")
	open("Twists", "Twists")
	goHome(2)
	open("Your snake", "Your snake")
	open("Name", "Name")
	goHome(2)
	open("Party", "Party")
	open("Host online", inRoom)
	b.hear("StaticText", "Link to the room: "+b.host.address())

	b.do(`document.querySelector("[role=button]").removeAttribute("aria-label")`)
	if b.seriousFaults() == nil {
		t.Error("a button with no name is not found out")
	}
}
