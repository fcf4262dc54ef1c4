package main

import (
	"snakegame/internal/locale"
	"snakegame/internal/match/level"
)

const levelsFolder = "internal/match/level/levels"

// gatherLevels adds the words of the campaign, which are data and so no constants.
func gatherLevels(messages catalogue) {
	for _, garden := range level.Gardens(level.Campaign()) {
		messages.add(locale.Message(garden.Title), levelsFolder)
		for _, l := range garden.Levels {
			messages.add(locale.Message(l.Name), levelsFolder)
		}
	}
}
