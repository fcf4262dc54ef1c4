package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"time"

	"snakegame/internal/store/archive"
	"snakegame/internal/store/storage"
)

const (
	backupPrefix = "snakegame-backup"
	peekBytes    = 4 << 20 // bounds how much of another zip is read to see whether it is a backup
)

// BackupFile is a backup that has been found, but not yet checked.
type BackupFile struct {
	Path     string
	Modified time.Time
}

// BackupName returns the name for a backup that the player has not named.
func BackupName(now time.Time) string { return backupPrefix + "-" + now.Format(time.DateOnly) + ".zip" }

// KeepBackup stores a backup in the first of the BackupFolders, under a name that no file has.
func (s Store) KeepBackup(made *Export, now time.Time) (path string, err error) {
	if len(s.BackupFolders) == 0 {
		return "", errors.New("there is no home folder to keep a backup in")
	}
	entries, err := s.Storage.List(s.BackupFolders[0])
	if err != nil {
		return "", err
	}
	name := BackupName(now)
	for n := 2; slices.ContainsFunc(entries, func(e storage.Entry) bool { return strings.EqualFold(e.Name, name) }); n++ {
		name = fmt.Sprintf("%s-%d.zip", strings.TrimSuffix(BackupName(now), ".zip"), n)
	}
	path = filepath.Join(s.BackupFolders[0], name)
	return path, s.WriteBackup(path, made)
}

// FindBackups returns those in the BackupFolders, newest first, and an error for each folder that cannot be listed.
func (s Store) FindBackups() (found []BackupFile, problems []error) {
	for _, folder := range s.BackupFolders {
		entries, err := s.Storage.List(folder)
		problems = append(problems, err)
		for _, entry := range entries {
			if strings.EqualFold(filepath.Ext(entry.Name), ".zip") && !strings.HasPrefix(entry.Name, ".") {
				found = append(found, BackupFile{filepath.Join(folder, entry.Name), entry.Modified})
			}
		}
	}
	sort.SliceStable(found, func(i, j int) bool { return found[i].Modified.After(found[j].Modified) })
	peeks := 0
	return slices.DeleteFunc(found, func(file BackupFile) bool {
		if strings.HasPrefix(filepath.Base(file.Path), backupPrefix) {
			return false
		}
		if peeks++; peeks > mostListed {
			return true
		}
		data, _ := s.Storage.ReadBytes(file.Path, peekBytes)
		return !archive.LooksLike(data)
	}), problems
}
