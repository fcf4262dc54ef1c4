package storage

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestSweepingRemovesOnlyWhatAKillLeftBehind(t *testing.T) {
	folder := t.TempDir()
	kept := []string{".busy.lock", ".busy.tmp", ".notes", ".open.claim", ".whole.tmp", "whole"}
	for _, name := range append(kept, ".a.json.tmp", ".a.json.lock", ".b.replay.claim", ".c.1000.tmp", ".d.lock") {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	unlock, err := lock(filepath.Join(folder, "busy"), 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	release, _ := Disk.Claim(filepath.Join(folder, "open"))
	defer release()

	Files{}.Sweep(folder)
	entries, _ := Disk.List(folder)
	if !slices.EqualFunc(entries, kept, func(e Entry, name string) bool { return e.Name == name }) {
		t.Errorf("the folder holds %v", entries)
	}
}
