package folders

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// ForBackups returns the folders in which a player would look for a backup: Downloads, if there is one, and the home folder.
func ForBackups() []string {
	home, ok := homeFolder()
	if !ok {
		return nil
	}
	downloads := filepath.Clean(xdg.UserDirs.Download)
	if info, err := os.Stat(downloads); err != nil || !info.IsDir() || downloads == home {
		return []string{home}
	}
	return []string{downloads, home}
}
