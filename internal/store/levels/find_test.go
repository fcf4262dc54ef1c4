package levels

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/match/level"
	"snakegame/internal/store/storage"
)

const yard = "name=Small Yard\nstart\n@...\n....\n....\n....\nend\n"

func ownFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range map[string]string{
		"Back Yard.NSNAKE": yard, "back-yard.nsnake": yard, "lawn.nsnake": yard, "notepad.nsnake.txt": yard,
		"broken.nsnake": "start\n", "._lawn.nsnake": "\x00", "notes.txt": "no level",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestListGivesOwnLevelsAfterTheBuiltInAndReportsTheRest(t *testing.T) {
	levels, problems := List(storage.Disk, ownFolder(t))
	var ids []string
	for _, l := range levels[len(level.Campaign()):] {
		ids = append(ids, l.ID)
	}
	if levels[0].ID != "lawn" || !slices.Equal(ids, []string{"back-yard", "my-lawn", "notepad"}) {
		t.Errorf("first %s, own %v", levels[0].ID, ids)
	}
	if len(problems) != 2 || !strings.Contains(problems[0].Error(), "already called back-yard") ||
		!strings.Contains(problems[1].Error(), "broken.nsnake, line 1") {
		t.Errorf("problems %v", problems)
	}
}

func TestAMissingFolderIsNoProblem(t *testing.T) {
	for _, folder := range []string{"", filepath.Join(t.TempDir(), "none")} {
		if levels, problems := List(storage.Disk, folder); len(levels) != len(level.Campaign()) || problems != nil {
			t.Errorf("%q: %d levels, problems %v", folder, len(levels), problems)
		}
	}
}

func TestFindTakesAnIDANameOrAPath(t *testing.T) {
	folder := ownFolder(t)
	t.Chdir(folder)
	for name, want := range map[string]string{
		"lawn": "lawn", " LILY Pond": "lily-pond", "snail.nsnake": "snail",
		"Back-Yard": "back-yard", "small yard": "back-yard", "my-lawn": "my-lawn", "notepad": "notepad",
		"lawn.nsnake": "my-lawn", filepath.Join(folder, "notepad.nsnake.txt"): "notepad",
	} {
		if l, err := Find(storage.Disk, name, folder); err != nil || l.ID != want {
			t.Errorf("%q gives %+v, %v; want %s", name, l, err, want)
		}
	}
}

func TestFindSaysWhyItFoundNothing(t *testing.T) {
	folder := ownFolder(t)
	if _, err := Find(storage.Disk, "labirinth", folder); err == nil || !strings.Contains(err.Error(), "did you mean labyrinth?") {
		t.Errorf("a slip gives %v", err)
	}
	if _, err := Find(storage.Disk, "broken", folder); err == nil || !strings.Contains(err.Error(), "broken.nsnake, line 1") {
		t.Errorf("a broken level gives %v", err)
	}
	path := filepath.Join(folder, "huge.nsnake")
	if _, err := Find(storage.Disk, path, folder); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	if err := os.WriteFile(path, make([]byte, MaxBytes+1), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Find(storage.Disk, path, folder); err == nil || !strings.Contains(err.Error(), "2 MiB") {
		t.Errorf("a huge file gives %v", err)
	}
}

func TestNextFollowsTheList(t *testing.T) {
	folder := ownFolder(t)
	for id, want := range map[string]string{"lawn": "lawn/clover", "palace/peacock-fan": "back-yard", "notepad": "", "other": ""} {
		got := ""
		if next := Next(storage.Disk, id, folder); next != nil {
			got = next.ID
		}
		if got != want {
			t.Errorf("after %s comes %q, want %q", id, got, want)
		}
	}
}
