//go:build linux

package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
)

// importer is a home with an old score file in it. Importing that saves a file as a game does.
type importer struct {
	*testing.T
	*home
}

func newImporter(t *testing.T) importer {
	i := importer{t, newHome(t)}
	i.must(os.WriteFile(i.path("old.txt"), []byte("Ann:3.000000\n"), 0o644))
	return i
}

func (i importer) must(err error) {
	i.Helper()
	if err != nil {
		i.Fatal(err)
	}
}

func (i importer) path(name string) string { return filepath.Join(i.dir, name) }

// traced imports under strace, and returns the system calls that it was asked to show.
func (i importer) traced(options ...string) string {
	i.Helper()
	needPrograms(i, "strace")
	options = append(options, "-f", "-y", "-o", "trace", terminalBinary(i), "scores", "import", "old.txt")
	if output, err := i.command("strace", options...).CombinedOutput(); err != nil {
		i.Fatalf("%v: %s", err, output)
	}
	i.mustHold(i.data("scores.txt"), "Ann")
	trace, err := os.ReadFile(i.path("trace"))
	i.must(err)
	return string(trace)
}

func (i importer) mustHold(path, want string) {
	i.Helper()
	if text, err := os.ReadFile(path); !strings.Contains(string(text), want) {
		i.Errorf("%s holds %q: %v", path, text, err)
	}
}

func TestAFileIsSyncedBeforeItsRenameAndItsFolderAfter(t *testing.T) {
	trace := newImporter(t).traced("-e", "trace=/^(pwrite64|fsync|rename.*)$")
	inOrder := regexp.MustCompile(`(?s)pwrite64\(\d+<[^>]*\.tmp>.*fsync\(\d+<[^>]*\.tmp>.*rename.*fsync\(\d+<[^>]*/snakegame>`)
	if !inOrder.MatchString(trace) {
		t.Errorf("the calls were:\n%s", trace)
	}
}

func TestTheLockIsOpenForWritingAsNFSNeeds(t *testing.T) {
	trace := newImporter(t).traced("-e", "trace=openat,flock")
	before, _, locked := strings.Cut(trace, "flock(")
	if !locked || !strings.HasPrefix(before[strings.LastIndex(before, `.lock", `)+1:], `lock", O_RDWR`) {
		t.Errorf("the calls were:\n%s", trace)
	}
}

func TestALockThatFailsOnceIsTriedAgain(t *testing.T) {
	if trace := newImporter(t).traced("-e", "trace=flock", "-e", "inject=flock:error=EBADF:when=1"); !strings.Contains(trace, "EBADF") {
		t.Errorf("the calls were:\n%s", trace)
	}
}

// Two users who need no account.
const ann, bo = 61001, 61002

// newSharedImporter makes Ann's home, in which others may look.
func newSharedImporter(t *testing.T) importer {
	if os.Geteuid() != 0 {
		t.Skip("only root can act as several users")
	}
	i := newImporter(t)
	for _, folder := range []string{buildFolder, filepath.Dir(terminalBinary(t)), filepath.Dir(i.dir), i.dir} {
		i.must(os.Chmod(folder, 0o755))
	}
	i.must(os.Chown(i.dir, ann, ann))
	return i
}

func (i importer) importAs(user uint32, options ...string) (output string, err error) {
	cmd := i.command(terminalBinary(i), append([]string{"scores", "import", "old.txt"}, options...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	printed, err := cmd.CombinedOutput()
	if _, ran := err.(*exec.ExitError); err != nil && !ran {
		i.Skip("cannot act as another user: ", err)
	}
	return string(printed), err
}

func (i importer) mustImportAs(user uint32, options ...string) {
	i.Helper()
	if output, err := i.importAs(user, options...); err != nil {
		i.Fatalf("as %d: %v: %s", user, err, output)
	}
}

func (i importer) mustBeAnns(path string, mode fs.FileMode) {
	i.Helper()
	info, err := os.Stat(path)
	i.must(err)
	if stat := info.Sys().(*syscall.Stat_t); stat.Uid != ann || stat.Gid != ann || info.Mode().Perm() != mode {
		i.Errorf("%s is %v, of %d:%d", path, info.Mode(), stat.Uid, stat.Gid)
	}
}

func TestRootLeavesAPlayersHomeTheirs(t *testing.T) {
	i := newSharedImporter(t)
	i.mustImportAs(0)
	for _, folder := range []string{".local", ".local/share", ".local/share/snakegame"} {
		i.mustBeAnns(i.path(folder), 0o700)
	}
	i.must(os.Chmod(i.data("scores.txt"), 0o640))
	i.mustImportAs(0)
	i.mustBeAnns(i.data("scores.txt"), 0o640)

	i.must(os.WriteFile(i.data(".scores.txt.lock"), nil, 0o644)) // as a killed game of the first release left it
	i.mustImportAs(ann)
}

func TestAFileThatPlayersShareKeepsItsOwnerAndMode(t *testing.T) {
	for _, folderMode := range []fs.FileMode{0o777, 0o777 | fs.ModeSticky} {
		i := newSharedImporter(t)
		i.must(os.Mkdir(i.path("shared"), 0o700))
		i.must(os.Chmod(i.path("shared"), folderMode))
		for _, name := range []string{"scores.txt", ".scores.txt.lock", ".scores.txt.tmp"} {
			i.must(os.WriteFile(i.path("shared/"+name), []byte("Cy:1.000000\n"), 0o644))
			i.must(os.Chown(i.path("shared/"+name), ann, ann))
		}
		const shared = "shared/scores.txt"
		if output, err := i.importAs(bo, "--scores", shared); err == nil || !strings.Contains(output, "the file belongs to user 61001") {
			t.Errorf("a file that is closed to Bo gives %v: %s", err, output)
		}
		i.must(os.Chmod(i.path(shared), 0o666))
		i.mustImportAs(bo, "--scores", shared)
		i.mustHold(i.path(shared), "3\tAnn")
		i.mustHold(i.path(shared), "1\tCy")
		i.mustBeAnns(i.path(shared), 0o666)
	}
}

func TestAFolderOfAnotherUserIsNamedAsTheCause(t *testing.T) {
	i := newSharedImporter(t)
	if output, err := i.importAs(bo); err == nil || !strings.Contains(output, "the folder "+i.dir+" belongs to user 61001") {
		t.Errorf("%v: %s", err, output)
	}
}

func TestLeavingWhileTheScoresAreLockedPrintsTheScoreAndWaits(t *testing.T) {
	for _, ending := range []string{"Ctrl-C", "the lock is freed"} {
		t.Run(ending, func(t *testing.T) {
			p := newPane(t, 160, 30)
			lock := flock.New(filepath.Join(p.home.dir, ".mine.txt.lock"))
			if err := lock.Lock(); err != nil {
				t.Fatal(err)
			}
			defer lock.Unlock()
			p.play("--walls solid --board 8x8 --scores mine.txt")
			p.pressUntil("Up", "You hit a wall")
			p.press("C-c")
			p.await("Score: Ann ", "waiting for another program, which has locked mine.txt")
			var screen string
			if ending == "Ctrl-C" {
				p.signal(syscall.SIGINT)
				screen = p.await("The score is not saved", "cut short", "status 1")
			} else {
				lock.Unlock()
				screen = p.await("Games played: 1", "status 0")
			}
			if strings.Count(screen, "Score: Ann ") != 1 || strings.Count(screen, "waiting for") != 1 {
				t.Error("something is said twice")
			}
		})
	}
}
