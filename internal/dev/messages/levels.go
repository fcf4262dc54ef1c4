package main

import (
	"snakegame/internal/locale"
	"snakegame/internal/match/level"
	"snakegame/internal/store/storage"
)

const levelsFolder = "internal/match/level/levels"

// gatherLevels adds the words of the campaign, which are data and so no constants.
func gatherLevels(messages catalogue) {
	campaign, _ := level.List(storage.Disk, "") // with no folder, only the built-in ones
	for _, garden := range level.Gardens(campaign) {
		messages.add(locale.Message(garden.Title), levelsFolder)
		for _, l := range garden.Levels {
			messages.add(locale.Message(l.Name), levelsFolder)
		}
	}
}
