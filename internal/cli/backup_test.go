package cli

import (
	"os"
	"path/filepath"
	"testing"
)

const oneScore = "# SnakeGame scores, format 1\nscore\tname\tmode\tspeed\trules\tlength\tdate\n12.5\tAnn\tboth\tslow\tstandard\t28\t2026-12-25\n"

func TestExportAndImportCarryTheScoreFileThatTheSettingsName(t *testing.T) {
	m, backup := newMachine(t), filepath.Join(t.TempDir(), "all.zip")
	m.write("mine.txt", oneScore)
	m.configure(`scores = "` + filepath.ToSlash(filepath.Join(m.home, "mine.txt")) + `"`)
	m.run(succeeded, "export "+backup, "")
	m.expect(m.out, "Your backup is in "+backup, "never holds the settings file")

	other := newMachine(t)
	other.run(succeeded, "import "+backup, "")
	other.expect(other.out, "you had:\n  1 score\n")
	other.run(succeeded, "scores", "")
	other.expect(other.out, "Ann")
}

func TestAWrongFileIsNeitherImportedNorOverwritten(t *testing.T) {
	m := newMachine(t)
	m.write("wrong.zip", oneScore)
	m.write("state/snakegame/answers.json", "{") // which any start would set aside
	m.run(failed, "import wrong.zip", "")
	m.expect(m.errOut, "cannot restore wrong.zip: it is not a SnakeGame backup")
	if _, err := os.Stat("state/snakegame/answers.json"); err != nil {
		t.Error(err)
	}
	m.run(failed, "export wrong.zip", "")
	m.expect(m.errOut, "wrong.zip is there already")
	m.run(failed, "import missing.zip", "")
	m.run(misused, "export", "")
}

func TestAnExportThatLeavesSomethingOutFailsAndKeepsTheRest(t *testing.T) {
	m := newMachine(t)
	m.write("data/snakegame/scores.txt", oneScore)
	m.write("data/snakegame/progress.json", `{"format": 2}`)
	m.run(failed, "export all.zip", "")
	m.expect(m.errOut, "This is not in the backup: progress.json is in format 2")
	other := newMachine(t)
	other.run(succeeded, "import "+filepath.Join(m.home, "all.zip"), "")
	other.expect(other.out, "1 score")
}
