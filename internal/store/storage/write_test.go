package storage

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

func appendX(old string) (string, error) { return old + "x", nil }

func TestSavingMakesTheFolderAndTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a", "b", "file.txt")
	must(t, Disk.Update(path, 10, appendX))
	wantText(t, path, "x")
}

func TestBareNameIsSavedInTheCurrentFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Disk.Write("file.txt", []byte("new")))
	wantText(t, "file.txt", "new")
}

func TestReadOnlyFileIsRefused(t *testing.T) {
	path := fileWith(t, "old")
	must(t, os.Chmod(path, 0o444))
	wantError(t, Disk.Write(path, []byte("new")), path, "read-only")
	wantText(t, path, "old")
}

func TestFailedChangeWritesNothing(t *testing.T) {
	path, refusal := fileWith(t, "old"), errors.New("no")
	if err := Disk.Update(path, 10, func(string) (string, error) { return "new", refusal }); err != refusal {
		t.Errorf("got %v", err)
	}
	wantText(t, path, "old")
}

func TestUpdateNeverWritesWhatItCouldNotReadBack(t *testing.T) {
	path := fileWith(t, "old")
	wantError(t, Disk.Update(path, 3, appendX), path, "too large")
	wantText(t, path, "old")
}

func TestUpdatesAtOnceTakeTurns(t *testing.T) {
	const writers, each = 8, 10
	path := fileWith(t, "")
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			for range each {
				if err := Disk.Update(path, 1000, appendX); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	wantText(t, path, strings.Repeat("x", writers*each))
}

func TestWaitingForALockEnds(t *testing.T) {
	path := fileWith(t, "")
	unlock, err := lock(path, lockTimeout, nil)
	must(t, err)
	defer unlock()
	_, err = lock(path, 20*time.Millisecond, func() bool { return false })
	wantError(t, err, "another program")
}

func TestALongWaitIsToldOfAndCanBeGivenUp(t *testing.T) {
	path := fileWith(t, "old")
	unlock, err := lock(path, lockTimeout, nil)
	must(t, err)
	impatient := Files{Waiting: func(string) bool { return true }}
	wantError(t, impatient.Write(path, []byte("new")), path, "cut short")
	must(t, CheckWritable(path))
	wantText(t, path, "old")

	release := sync.OnceFunc(unlock)
	patient := Files{Waiting: func(string) bool { release(); return false }}
	must(t, patient.Write(path, []byte("new")))
	wantText(t, path, "new")
}

// Only Windows minds.
func TestAFileThatIsBeingReadIsSaved(t *testing.T) {
	path := fileWith(t, "old")
	reader, err := os.Open(path)
	must(t, err)
	defer reader.Close()
	must(t, Disk.Write(path, []byte("new")))
	wantText(t, path, "new")
}

func TestOnlyAFileThatIsHeldInPlaceIsOverwritten(t *testing.T) {
	defer func(real func(string, string) error) { rename = real }(rename)
	path := fileWith(t, "a longer text")
	rename = func(string, string) error { return syscall.EBUSY }
	must(t, Disk.Write(path, []byte("new")))
	wantText(t, path, "new")

	rename = func(string, string) error { return syscall.EIO }
	wantError(t, Disk.Write(path, []byte("newer")), path)
	wantText(t, path, "new")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestUpdateKeepsBytesThatAreNotUTF8(t *testing.T) {
	path := fileWith(t, "\xc8\xe2\xe0\xed")
	must(t, Disk.Update(path, 100, appendX))
	wantText(t, path, "\xc8\xe2\xe0\xedx")
}
