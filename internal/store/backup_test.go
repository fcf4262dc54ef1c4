package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/store/archive"
	"snakegame/internal/store/scores"
)

func (s Store) backedUpFiles() []archive.File {
	files, _, err := archive.Unpack(must(s.Export(noon)).Zip, func(string) int64 { return jsonBytes })
	return must(files, err)
}

func TestDamageToAnyFileOfABackupRefusesAllOfIt(t *testing.T) {
	s, _ := wellPlayed()
	whole := s.backedUpFiles()
	for i, file := range whole {
		for _, damage := range []string{"", "\x00\xff?", "what, {is} this\n", file.Text + strings.Repeat("x", lineBytes+1)} {
			if len(damage) > lineBytes && strings.HasPrefix(file.Name, levelsPart) { // which may have anything after its map
				continue
			}
			files := slices.Clone(whole)
			files[i].Text = damage
			if _, err := s.parseBackup(must(archive.Pack(files, noon))); !strings.Contains(fmt.Sprint(err), file.Name) {
				t.Errorf("with %.40q in %s, the error is %v", damage, file.Name, err)
			}
		}
	}
}

func TestReplaysThatWouldTakeTooLongToCompareAreRefused(t *testing.T) {
	s, _ := wellPlayed()
	long := must(s.LastReplay())
	long.Ticks = backupTicks / 10
	var files []archive.File
	for i := range 11 {
		files = append(files, archive.File{Name: fmt.Sprintf("bests/%d.replay", i), Text: string(long.Format())})
	}
	if _, err := s.parseBackup(must(archive.Pack(files, noon))); !strings.Contains(fmt.Sprint(err), "the replays are too long") {
		t.Errorf("the error is %v", err)
	}
}

func TestABackupSaysWhatItLeavesOutAndStillRestores(t *testing.T) {
	_, whole := wellPlayed()
	for path := range whole.all() {
		texts := whole.all()
		texts[path] = "what, {is} this\n"
		s, _ := newHome(texts)
		made, name := must(s.Export(noon)), strings.TrimPrefix(path, "home/")
		b := must(s.parseBackup(made.Zip))
		switch told := len(made.LeftOut) == 1 && strings.Contains(made.LeftOut[0].Error(), name); {
		case name == ledgerPart: // it loses no game by losing words
		case told == slices.Contains(b.names, name) || told == strings.HasPrefix(name, levelsPart) || len(b.names) < len(texts)-1:
			t.Errorf("with %s damaged, the backup has %v, and leaves out %v", name, b.names, made.LeftOut)
		}
	}
}

func TestABackupSaysThatAGameIsNotStoredYet(t *testing.T) {
	s, m := newHome(nil)
	m.refuse = func(path string) bool { return path == "home/scores.txt" }
	s.Finish(eat(begin(newSpec(game.Basic, "Ann")), 1), noon)
	if made := must(s.Export(noon)); len(made.LeftOut) != 1 {
		t.Errorf("it leaves out %v", made.LeftOut)
	}
}

func TestABackupDestroysNoOtherFile(t *testing.T) {
	s, m := wellPlayed()
	write := func(s Store, path string) (notes []string, err error) {
		made := must(s.Export(noon))
		err = s.WriteBackup(path, made)
		return made.Notes, err
	}
	must(write(s, "mine.zip"))
	s.Finish(eat(s.resumeNewest(), 4), noon)
	if notes, err := write(s, "mine.zip"); notes != nil || err != nil || len(must(scores.Parse("", must(s.ReadBackup("mine.zip")).scores, scores.Query{})).Entries) != 4 {
		t.Errorf("over the player's own earlier backup: %q, %v", notes, err)
	}

	full := m.all()["mine.zip"]
	empty, files := newHome(map[string]string{"mine.zip": full, "letter.txt": "Dear Bo"})
	if _, err := write(empty, "letter.txt"); err == nil || files.all()["letter.txt"] != "Dear Bo" {
		t.Errorf("over a letter: %v", err)
	}
	if notes, err := write(empty, "mine.zip"); len(notes) != 1 || err != nil || !slices.Contains(slices.Collect(maps.Values(files.all())), full) {
		t.Errorf("over a fuller backup: %q, %v", notes, err)
	}
}

func TestBackupsAreKeptApartAndFoundUnderAnyName(t *testing.T) {
	s, m := newHome(map[string]string{"down/photos.zip": "PK", "down/snakegame-backup.txt": ""})
	s.BackupFolders = []string{"down", "me"}
	made := must(s.Export(noon))
	m.Write("me/Mine.ZIP", made.Zip)
	want := []BackupFile{{must(s.KeepBackup(made, noon)), noon}, {must(s.KeepBackup(made, noon)), noon}, {"me/Mine.ZIP", noon}}
	found, _ := s.FindBackups()
	if want[0], want[1] = want[1], want[0]; !slices.Equal(found, want) || want[0].Path != "down/snakegame-backup-2027-01-05-2.zip" {
		t.Errorf("found %v, want %v", found, want)
	}
}

// It changes one file of a backup, since a fuzzer would seldom get past a zip's checksums.
func FuzzABackupIsRefusedOrMergesOnceAndStaysAtHome(f *testing.F) {
	played, playedFiles := wellPlayed()
	for _, file := range played.backedUpFiles() {
		f.Add(file.Name, file.Text)
	}
	f.Add("progress.json", `{"levels": {"yard": {"stars": -1}, "yard/": {}, "a/b/c": null}, "editions": {"a": "b"}}`)
	f.Add("contests.json", `{"rivals": {"easy": {"wins": -3}, "": null}}`)
	f.Add("levels/Yard .nsnake", yard+"# more")
	f.Fuzz(func(t *testing.T, name, text string) {
		s, files := newHome(playedFiles.all())
		data, err := archive.Pack([]archive.File{{Name: name, Text: text}}, noon)
		if err != nil {
			return
		}
		b, err := s.parseBackup(data)
		if err != nil {
			return
		}
		s.Restore(b)
		once := files.all()
		s.Restore(b)
		files.mustHold(t, "after a second restore", once)
		for path := range once {
			if !strings.HasPrefix(path, "home/") || strings.Count(path, "/") > 2 {
				t.Errorf("%q was written", path)
			}
		}
		if made := must(s.Export(noon)); made.LeftOut != nil {
			t.Errorf("it has left what cannot be read: %v", made.LeftOut)
		}
	})
}
