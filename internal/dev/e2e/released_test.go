//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
		if err != nil || strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
			t.Errorf("%s: %v\ngot:\n%s\nreleased:\n%s", arguments, err, got, want)
		}
	}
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
