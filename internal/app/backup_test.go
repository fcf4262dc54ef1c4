package app

import (
	"errors"
	"testing"

	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/view/theme"
)

const backupPath = "downloads/snakegame-backup-2001-09-09.zip"

func desktopRig(t *testing.T, files *storagetest.Memory) *rig {
	r := homeRig(t, files)
	r.profile.Answers, r.keeper.Store.BackupFolders = r.store.Answers(), []string{"downloads"}
	return r
}

// backedUpOnAPage plays a game under another name and theme, and downloads a backup.
func backedUpOnAPage(t *testing.T) (zip string) {
	r := newPage(t, noFiles())
	r.profile.Rename(0, "Zoë")
	r.begin()
	r.eatAndCrash()
	r.click("Home", "Settings", "Theme", "Back up")
	r.shows("Backed up", "snakegame-backup-2001-09-09.zip", "among your downloads")
	return r.shown.Download.Text
}

func TestARestoreSaysWhatItAddedAndTakesEffectAtOnce(t *testing.T) {
	files := noFiles()
	r := desktopRig(t, files)
	r.click("Settings", "Restore")
	r.shows("No backup was found.", "Put it in downloads.")
	files.Texts[backupPath] = backedUpOnAPage(t)
	r.click("Back", "Restore")
	r.shows(backupPath)
	r.press("enter")
	r.shows("Added to what you had:", "1 score =", "2 ghosts and replays")
	expect(t, "theme", r.shown.Preferences.Theme, theme.Night)
	expect(t, "names", r.profile.Setup.Names, [...]string{"Zoë", "Bo", "Cy", "Di"})
	expect(t, "scores to beat", len(r.keeper.Report.Scores.Entries), 1)
	r.click("Home", "Scores")
	r.shows("Zoë")
	r.click("Back", "Settings", "Restore")
	r.press("enter")
	r.shows("Nothing was added.")
}

func TestBackUpSaysWhereItsFileIsOrWhyThereIsNone(t *testing.T) {
	r := desktopRig(t, &storagetest.Memory{Texts: map[string]string{"daily.json": "{"}})
	r.click("Settings", "Back up")
	r.shows("Not all backed up", "snakegame-backup-2001-09-09.zip", "It is in the folder downloads", "This is not in the backup: daily.json is damaged")
	if _, err := r.store.ReadBackup(backupPath); err != nil {
		t.Error(err)
	}
	r.files.Refuse = errors.New("the disk is full")
	r.click("Back", "Back up")
	r.shows("Settings", "The disk is full.")
}

func TestADroppedFileCountsOnlyOnTheScreenThatAsksForOne(t *testing.T) {
	r := desktopRig(t, &storagetest.Memory{Texts: map[string]string{"mine.zip": backedUpOnAPage(t), "letter.txt": "Dear Bo"}})
	drop := func(path string) { r.send(input.Input{Action: input.FileChosen, Text: path}) }
	r.click("Settings", "Restore")
	drop("letter.txt")
	r.shows("Cannot restore letter.txt: it is not a SnakeGame backup.")
	r.click("Back")
	drop("mine.zip")
	expect(t, "files", len(r.files.Texts), 2)
	r.click("Restore")
	drop("mine.zip")
	r.shows("1 score =")
}
