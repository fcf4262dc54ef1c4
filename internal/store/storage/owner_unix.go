//go:build unix

package storage

import (
	"io/fs"
	"syscall"
)

func ownerOf(info fs.FileInfo) owner {
	stat := info.Sys().(*syscall.Stat_t)
	return owner{int(stat.Uid), int(stat.Gid)}
}
