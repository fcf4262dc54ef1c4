//go:build unix

package scores

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	saverVariable = "SNAKEGAME_TEST_SAVER"
	nobody        = 65534 // the user that a saver becomes if tests run as root
)

// TestMain lets the test binary stand in for a game that saves its score.
func TestMain(m *testing.M) {
	if how := os.Getenv(saverVariable); how != "" {
		if err := runSaver(how, os.Args[1], os.Args[2]); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func runSaver(how, path, name string) (err error) {
	game := kim
	game.Name = name
	switch how {
	case "on cue":
		_, err = io.ReadAll(os.Stdin)
	case "full disk":
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100})
	case "unprivileged":
		if os.Getuid() == 0 {
			err = syscall.Setuid(nobody)
		}
	}
	for err == nil {
		if _, _, err = addTo(path, game); err != nil || how != "endlessly" {
			break
		}
		_, err = fmt.Println("saved")
	}
	return err
}

// saver runs in the file's folder, which it can then use whatever its rights
// to the folders above.
func saver(t *testing.T, how, path, name string) *exec.Cmd {
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, filepath.Base(path), name)
	cmd.Dir = filepath.Dir(path)
	cmd.Env = append(os.Environ(), saverVariable+"="+how)
	return cmd
}

func wantNoLitter(t *testing.T, path string) {
	t.Helper()
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTwentyGamesEndingAtOnceLoseNoRow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scores.txt")
	cue, start, err := os.Pipe()
	must(t, err)
	defer cue.Close()
	games := make([]*exec.Cmd, 20)
	for i := range games {
		games[i] = saver(t, "on cue", path, strconv.Itoa(i))
		games[i].Stdin, games[i].Stdout = cue, os.Stdout
		must(t, games[i].Start())
	}
	start.Close()
	for _, game := range games {
		must(t, game.Wait())
	}
	stored := load(t, path).Entries
	for i := range games {
		if played := stored.count(playedBy(strconv.Itoa(i))); played != 1 {
			t.Errorf("game %d is stored %d times", i, played)
		}
	}
	wantNoLitter(t, path)
}

func TestKillAtAnyMomentLeavesTheTableWhole(t *testing.T) {
	const oldGames = 2000
	path := fileWith(t, formatLine+header+strings.Repeat(reneRow, oldGames))
	for round := range 25 {
		name := strconv.Itoa(round)
		cmd := saver(t, "endlessly", path, name)
		pipe, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		reports := bufio.NewReader(pipe)
		if first, _ := reports.ReadString('\n'); first != "saved\n" {
			t.Fatalf("after %d kills: %q", round, first)
		}
		time.Sleep(time.Duration(round) * 400 * time.Microsecond) // Only varies the moment.
		must(t, cmd.Process.Kill())
		rest, _ := io.ReadAll(reports)
		cmd.Wait()

		table := load(t, path)
		confirmed := 1 + strings.Count(string(rest), "saved")
		kept := table.Entries.count(playedBy(rene.Name))
		stored := table.Entries.count(playedBy(name))
		if kept != oldGames || stored < confirmed || stored > confirmed+1 || table.Warnings() != nil {
			t.Fatalf("%d old games and %d of %d new ones; warnings %q", kept, stored, confirmed, table.Warnings())
		}
	}
	add(t, path, kim)
	wantNoLitter(t, path)
}

func wantFailedSave(t *testing.T, how, path, cause string) {
	t.Helper()
	out, err := saver(t, how, path, "Mo").Output()
	if err == nil || !strings.Contains(string(out), "cannot save scores.txt: "+cause) {
		t.Errorf("got %q, %v", out, err)
	}
	if got := contents(t, path); got != cleanFile {
		t.Errorf("the table became %q", got)
	}
	wantNoLitter(t, path)
}

func TestFullDiskLeavesTheTableWhole(t *testing.T) {
	wantFailedSave(t, "full disk", fileWith(t, cleanFile), "file too large")
}

func TestReadOnlyFolderLeavesTheTableWhole(t *testing.T) {
	path := fileWith(t, cleanFile)
	must(t, os.Chmod(path, 0o666))
	must(t, os.Chmod(filepath.Dir(path), 0o555))
	defer os.Chmod(filepath.Dir(path), 0o755)
	wantFailedSave(t, "unprivileged", path, "the folder "+filepath.Dir(path))
}

func TestFileThatOnlyOthersMayWriteIsNotReplaced(t *testing.T) {
	path := fileWith(t, cleanFile)
	must(t, os.Chmod(path, 0o464)) // The group may write, but not the owner.
	must(t, os.Chmod(filepath.Dir(path), 0o777))
	if os.Getuid() == 0 {
		must(t, os.Chown(path, nobody, -1))
	}
	wantFailedSave(t, "unprivileged", path, "the file is read-only")
}

func TestLinkedFileStaysLinked(t *testing.T) {
	target, link := fileWith(t, formatLine+header+reneRow), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(target, link))
	add(t, link, kim)
	if _, err := os.Readlink(link); err != nil || contents(t, target) != cleanFile {
		t.Errorf("link: %v; target: %q", err, contents(t, target))
	}
}

func playedBy(name string) func(Entry) bool {
	return func(game Entry) bool { return game.Name == name }
}
