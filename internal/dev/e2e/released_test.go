//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

// Everything in this folder was made by the first release, and is never made anew.
const releasedFolder = "testdata/released"

func releasedText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(releasedFolder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// useReleasedFiles gives the account a copy of all that a player of the first release stored.
func (h *home) useReleasedFiles(t *testing.T) (variables []string) {
	t.Helper()
	if err := os.CopyFS(h.dir, os.DirFS(filepath.Join(releasedFolder, "home"))); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"config", "data", "state"} {
		variables = append(variables, "XDG_"+strings.ToUpper(folder)+"_HOME="+filepath.Join(h.dir, folder))
	}
	h.env = append(h.env, variables...)
	return variables
}

const unevenFirstFood = "the first food lay more than two moves nearer one player"

// corrected holds the released commands whose results were wrong, and why. They must still run, and print as many lines.
var corrected = map[string]string{
	"sim --seed 34 --games 2 --max-ticks 4000 --json --players 2 --pilot astar":                            unevenFirstFood,
	"sim --seed 35 --games 2 --max-ticks 4000 --json --players 2 --pilot astar --mode both --contact pass": unevenFirstFood,
	"sim --seed 36 --games 2 --max-ticks 4000 --json --players 2 --pilot greedy --wait -1 --mode computer": unevenFirstFood,
}

// mustRepeat runs each "$ arguments" line of a transcript, which must print what follows it.
func (h *home) mustRepeat(t *testing.T, transcript string) {
	t.Helper()
	entries := strings.Split(transcript, "\n$ ")[1:]
	if len(entries) == 0 {
		t.Fatal("the transcript has no commands")
	}
	for _, entry := range entries {
		arguments, want, _ := strings.Cut(entry, "\n")
		got, err := h.command(terminalBinary(t), strings.Fields(arguments)...).CombinedOutput()
		printed, released := strings.TrimSpace(string(got)), strings.TrimSpace(want)
		if fault := corrected[arguments]; fault != "" {
			if err != nil || printed == released || strings.Count(printed, "\n") != strings.Count(released, "\n") {
				t.Errorf("%s: %v\nin the release %s; got:\n%s", arguments, err, fault, got)
			}
		} else if err != nil || printed != released {
			t.Errorf("%s: %v\ngot:\n%s\nreleased:\n%s", arguments, err, got, want)
		}
	}
}

func TestAProgramWrittenForTheFirstReleasePrintsTheSame(t *testing.T) {
	if err := devtest.DependOnSources(); err != nil {
		t.Fatal(err)
	}
	program := exec.Command("go", "run", "./"+releasedFolder+"/program")
	program.Env = append(os.Environ(), "CGO_ENABLED=1", "DISPLAY=", "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")
	if got, err := program.CombinedOutput(); err != nil || string(got) != releasedText(t, "program.txt") {
		t.Errorf("%v; it printed:\n%s", err, got)
	}
}

func TestSimPrintsWhatTheFirstReleaseDid(t *testing.T) {
	newHome(t).mustRepeat(t, releasedText(t, "sim.txt"))
}

func TestTheFirstReleasesFilesReadTheSame(t *testing.T) {
	account := newHome(t)
	account.useReleasedFiles(t)
	account.mustRepeat(t, releasedText(t, "home.txt"))
}

func TestTheFirstReleasesPlayerCarriesOn(t *testing.T) {
	p := newPane(t, 100, 40)
	variables := strings.Join(p.home.useReleasedFiles(t), " ") + " LANG=C.UTF-8"

	p.start(variables, "levels")
	p.await("Small Yard", "best 4, won (custom rules)", "status 0")

	p.start(variables, "")
	for _, remembered := range []string{"[Zoë]", "[fast]", "[basic]"} {
		p.await(remembered)
		p.press("Enter")
	}
	p.await("Press a direction")
	p.press("x") // the settings' own key for quitting
	p.await("status 0")

	p.start(variables, "resume")
	p.await("Paused", "Ann 4")
	p.press("Up")
	p.awaitGone("Paused")
	p.press("C-c")
	p.await("Ann: rank 1 of 1 with 4", "status 0")

	p.start(variables, "scores")
	p.await("6  Zoë", "4  Zoë", "2  Zoë", "4  Ann", "status 0")
	finished, err := os.ReadFile(filepath.Join(p.home.dir, "state/snakegame/finished.txt"))
	if want := releasedText(t, "home/state/snakegame/finished.txt") + "O7VWPA7OLOXJG3NA\n"; err != nil || string(finished) != want {
		t.Errorf("the finished games are %q, %v; want %q", finished, err, want)
	}
}
