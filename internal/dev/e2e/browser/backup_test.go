//go:build unix

package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

const releasedHome = "../../released/testdata/d7c96fc/home"

// onDesktop returns a way to run the desktop game with its files in a folder.
func onDesktop(t *testing.T, program, home string) func(args ...string) string {
	return func(args ...string) string {
		t.Helper()
		command := exec.Command(program, args...)
		command.Dir, command.Env = home, []string{"HOME=" + home, "XDG_DATA_HOME=" + home + "/data", "XDG_STATE_HOME=" + home + "/state"}
		printed, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, printed)
		}
		return string(printed)
	}
}

func TestEverythingMovesFromTheDesktopToThePageAndBack(t *testing.T) {
	program, home := filepath.Join(t.TempDir(), "SnakeGame"), t.TempDir()
	devtest.Must(t, devtest.Go([]string{"CGO_ENABLED=0"}, "build", "-o", program, "./cmd/SnakeGame"))
	devtest.Must(t, os.CopyFS(home, os.DirFS(releasedHome)))
	first, second := onDesktop(t, program, home), onDesktop(t, program, t.TempDir())
	first("export", "all.zip")

	b := openGame(t, phone)
	b.enter("Settings")
	b.keepPicture("settings")
	b.scrollTo("Restore")
	b.openFile("Restore", desktopScores)
	b.find("Cannot restore scores.txt:")
	b.scrollTo("Restore")
	b.openFile("Restore", filepath.Join(home, "all.zip"))
	b.find("22 saved games")
	b.keepPicture("restored")
	b.choose("Home")
	b.untilHome()
	b.reload()
	b.enter("Settings")
	b.scrollTo("Restore")
	b.openFile("Restore", filepath.Join(home, "all.zip"))
	b.find("Nothing was added.")
	b.choose("Home")
	b.untilHome()

	b.enter("Settings")
	name, zip := b.download("Back up")
	b.untilSays("Backed up")
	b.keepPicture("backed-up")
	downloaded := writeFile(t, name, zip)
	if said := first("import", downloaded); !strings.HasPrefix(said, "Nothing was added.") {
		t.Errorf("where it came from, the page's backup gives\n%s", said)
	}
	second("import", downloaded)
	if said := second("import", filepath.Join(home, "all.zip")); !strings.HasPrefix(said, "Nothing was added.") {
		t.Errorf("the page's backup lacks something:\n%s", said)
	}
	if got, want := second("levels", "--json"), first("levels", "--json"); got != want {
		t.Errorf("the levels are\n%s\nwant\n%s", got, want)
	}
}
