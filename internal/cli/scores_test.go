package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const scoreHeadings = "# SnakeGame scores, format 1\nscore\tname\tmode\tspeed\trules\tlength\tdate\n"

func TestAScoreFileThatCannotBeUsedIsToldBeforeTheGame(t *testing.T) {
	m := newMachine(t)
	m.write("folder/letter.txt", "Dear Ann,\n")
	m.write("locked.txt", scoreHeadings)
	if err := os.Chmod("locked.txt", 0o444); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   string
		status int
		cause  string
	}{
		{"--scores folder", 1, "it is a folder"},
		{"--scores folder/letter.txt", 1, "not a score file"},
		{"--scores locked.txt", 1, "read-only"},
		{"--scores new.txt --record folder/../new.txt", 2, "--record names the score file"},
		{"--record data/snakegame/scores.txt", 2, "--record names the score file"},
	} {
		if m.run(c.status, c.args, "Ann\n1\n4\n"); m.out != "" || m.window.opened {
			t.Errorf("%s: the game began:\n%s", c.args, m.out)
		}
		m.expect(m.errOut, c.cause)
	}
	if m.run(0, "--no-menu --scores "+os.DevNull+" --record "+os.DevNull, ""); m.errOut != "" {
		t.Errorf("keeping nothing gives %s", m.errOut)
	}

	m.write("data/snakegame/scores.txt", "Dear Ann,\n")
	m.run(0, "--no-menu", "")
	m.expect(m.errOut, "not a score file")
}

func TestAScoreThatIsNotUTF8IsReportedAndKept(t *testing.T) {
	const cyrillic = "5\t\xc8\xe2\xe0\xed\tbasic\tslow\tstandard\t8\t2026-01-02\n"
	for _, command := range []string{quickDeath + " --no-menu", "scores import other.txt"} {
		m := newMachine(t)
		m.window.player = goesUpUntilDead
		m.write("other.txt", "Ann:3.000000\n")
		m.write("mine.txt", scoreHeadings+cyrillic)
		m.run(0, command+" --scores mine.txt", "")
		if kept, err := os.ReadFile("mine.txt"); !strings.HasSuffix(string(kept), cyrillic) || string(kept) == scoreHeadings+cyrillic {
			t.Errorf("%s: the file is %q: %v", command, kept, err)
		}
		m.run(0, "scores --scores mine.txt", "")
		m.expect(m.errOut, "line skipped", "save the file as UTF-8")
	}
}

func TestZeroesAreStoredButStayOutOfTheTopTen(t *testing.T) {
	const play = quickDeath + " --name Zero --speed fast --mode basic"
	m := newMachine(t)
	m.window.player = goesUpUntilDead
	if m.run(0, play, ""); !strings.Contains(m.out, "Score: Zero 0") || strings.Contains(m.out, "Top ten") {
		t.Errorf("after a game with no points:\n%s", m.out)
	}
	m.run(0, "scores", "")
	m.expect(m.out, "No game has scored yet")

	m.write("other.txt", scoreHeadings+"4\tAnn\tbasic\tfast\tsolid walls + wait 0 + grace 0\t5\t2026-01-02\n")
	m.run(0, "scores import other.txt", "")
	for _, command := range []string{play, "scores"} {
		if m.run(0, command, ""); !strings.Contains(m.out, "4  Ann") || strings.Contains(m.out, "0  Zero") {
			t.Errorf("%s:\n%s", command, m.out)
		}
	}
	for _, command := range []string{"scores --top 0", "scores --json"} {
		if m.run(0, command, ""); strings.Count(m.out, "Zero") != 2 {
			t.Errorf("%s:\n%s", command, m.out)
		}
	}
}

func TestAGameInAFolderWithAScoreFileIsInBothFilesAndShownOnce(t *testing.T) {
	m := newMachine(t)
	m.window.player = goesUpUntilDead
	m.write("scores.txt", scoreHeadings+"4\tAnn\tbasic\tfast\tstandard\t5\t2026-01-02\n")
	m.run(0, quickDeath+" --name Zero --speed fast --mode basic", "")
	for _, command := range []string{"", " --scores scores.txt", " --scores data/snakegame/scores.txt"} {
		m.run(0, "scores --json"+command, "")
		if strings.Count(m.out, "Zero") != 1 || strings.Contains(m.out, "Ann") == strings.Contains(command, "data") {
			t.Errorf("scores%s:\n%s", command, m.out)
		}
	}
}

func TestDoctorNamesADamagedFileOfResultsAndFails(t *testing.T) {
	for _, file := range []string{"data/snakegame/scores.txt", "data/snakegame/progress.json", "data/snakegame/daily.json", "data/snakegame/contests.json", "state/snakegame/ended/1.a.json"} {
		m := newMachine(t)
		m.write(file, "{rubbish")
		m.run(1, "doctor", "")
		if m.expect(m.out, filepath.FromSlash(file)+" is "); !strings.Contains(m.errOut, "cannot be read") {
			t.Errorf("%s: %s", file, m.errOut)
		}
	}
}
