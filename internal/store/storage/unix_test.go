//go:build unix

package storage

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestEndlessDeviceIsRefused(t *testing.T) {
	_, err := Disk.Read("/dev/zero", 1<<20)
	wantError(t, err, "not an ordinary file")
}

func TestEndlessPipeIsRefusedAndNeverReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, unix.Mkfifo(path, 0o600))
	go func() {
		pipe, err := os.OpenFile(path, os.O_WRONLY, 0)
		for err == nil {
			_, err = pipe.Write(make([]byte, 512))
		}
		pipe.Close()
	}()
	_, err := Disk.Read(path, 2<<10)
	wantError(t, err, "limit is 2 KiB")
	wantError(t, Disk.Write(path, nil), "not an ordinary file")
}

func TestSavingKeepsPermissions(t *testing.T) {
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		path := fileWith(t, "old")
		must(t, os.Chmod(path, mode))
		must(t, Disk.Write(path, []byte("new")))
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode() != mode {
			t.Errorf("%v became %v", mode, info.Mode())
		}
	}
}

func TestSavingGoesThroughLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("deep/down", 0o777))
	must(t, os.Symlink("deep/down", "shortcut"))
	must(t, os.Symlink("../synced/real.txt", "deep/down/second"))
	must(t, os.Symlink("shortcut/second", "first"))

	must(t, Disk.Update("first", 10, appendX)) // The links dangle the first time.
	must(t, Disk.Update("first", 10, appendX))
	wantText(t, "deep/synced/real.txt", "xx")
	for _, link := range []string{"first", "deep/down/second"} {
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("%s is no longer a link: %v", link, err)
		}
	}
}

func TestLinkLoopIsAnError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "loop")
	must(t, os.Symlink("loop", path))
	wantError(t, Disk.Write(path, nil), path, "links")
}

func TestNextSaveClearsWhatAKilledOneLeft(t *testing.T) {
	path := fileWith(t, "old")
	must(t, os.WriteFile(hiddenSibling(path, ".tmp"), []byte("half of a lo"), 0o400))
	must(t, os.WriteFile(hiddenSibling(path, ".lock"), nil, 0o644))
	must(t, Disk.Write(path, []byte("new")))
	wantText(t, path, "new")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestNewFoldersArePrivateAndOldOnesAreLeft(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Chmod(".", 0o755))
	must(t, Disk.Write("a/b/file.txt", nil))
	for folder, want := range map[string]fs.FileMode{".": 0o755, "a": 0o700, "a/b": 0o700} {
		info, err := os.Stat(folder)
		must(t, err)
		if info.Mode().Perm() != want {
			t.Errorf("%s is %v", folder, info.Mode())
		}
	}
}

func TestTwoPathsToAFileYetToBeMadeAreTheSame(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Symlink("folder/file", "link"))
	here, _ := os.Getwd()
	for other, want := range map[string]bool{"link": true, here + "/folder/./file": true, "file": false, "folder/other": false} {
		if SameFile("folder/file", other) != want {
			t.Errorf("%s: want %v", other, want)
		}
	}
}
