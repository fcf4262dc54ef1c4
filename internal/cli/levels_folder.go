package cli

import "snakegame/internal/store/storage"

// makeLevelsFolder shows a player where their own levels go. It is for the commands that play, which write beside it anyway.
func (a *cli) makeLevelsFolder() {
	if folder, err := a.places.Levels.Path(); err == nil {
		_ = storage.MakeFolder(folder) // no game needs it
	}
}
