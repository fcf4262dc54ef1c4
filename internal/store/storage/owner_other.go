//go:build !unix

package storage

import "io/fs"

func ownerOf(fs.FileInfo) owner { return unknownOwner }
