package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
)

type owner struct{ user, group int }

// unknownOwner leaves a file as it is when given to Chown.
var unknownOwner = owner{-1, -1}

// ownerIn returns whom something new in a folder should belong to. What root makes
// in a player's folder is the player's, or they could never save there again.
func ownerIn(folder string) owner {
	info, err := os.Stat(folder)
	if err != nil || os.Geteuid() != 0 || info.Mode()&fs.ModeSticky != 0 {
		return unknownOwner
	}
	return ownerOf(info)
}

// MakeFolder makes a folder and those above it, private as the XDG specification asks.
func MakeFolder(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	parent := parentOf(folder)
	if parent != folder {
		if err := MakeFolder(parent); err != nil {
			return err
		}
	}
	switch err := os.Mkdir(folder, 0o700); {
	case errors.Is(err, fs.ErrExist):
		return nil // another game was quicker
	case err != nil:
		return inFolder(parent, err)
	}
	if heir := ownerIn(parent); heir != unknownOwner {
		os.Lchown(folder, heir.user, heir.group) // Fails on a disk that has no owners.
	}
	return nil
}

// parentOf is filepath.Dir, but keeps a ".." that may follow a linked folder.
func parentOf(path string) string {
	for len(path) > 1 && os.IsPathSeparator(path[len(path)-1]) {
		path = path[:len(path)-1]
	}
	if parent, _ := filepath.Split(path); parent != "" {
		return parent
	}
	return "."
}

// createLike makes a new file, with the owner and permissions of model as far as the system allows.
func createLike(path, model string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, inFolder(filepath.Dir(path), err)
	}
	heir := ownerIn(filepath.Dir(path))
	if info, err := os.Stat(model); err == nil {
		file.Chmod(info.Mode().Perm())
		heir = ownerOf(info)
	}
	if heir != unknownOwner && file.Chown(heir.user, heir.group) != nil {
		file.Chown(unknownOwner.user, heir.group) // Only root may give a file away.
	}
	return file, nil
}

// changesOwner reports whether target would have another owner if the file at path took its place.
func changesOwner(path, target string) bool {
	next, err := os.Stat(path)
	if err != nil {
		return false
	}
	old, err := os.Stat(target)
	return err == nil && ownerOf(old) != ownerOf(next)
}

// inFolder explains an error in making something inside a folder.
func inFolder(folder string, err error) error {
	if !errors.Is(err, fs.ErrPermission) {
		return err
	}
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	return refused("the folder "+folder, folder, "make it writable")
}

// refused says why a file or folder is closed to the player, and what its owner can do about it.
func refused(what, path, remedy string) error {
	info, err := os.Stat(path)
	if err != nil || ownerOf(info).user == os.Geteuid() {
		return fmt.Errorf("%s is read-only; %s", what, remedy)
	}
	name := "user " + strconv.Itoa(ownerOf(info).user)
	if account, err := user.LookupId(strconv.Itoa(ownerOf(info).user)); err == nil {
		name = account.Username
	}
	return fmt.Errorf("%s belongs to %s, and you may not write to it; have its owner %s", what, name, remedy)
}
