package store

import (
	"slices"

	"snakegame/internal/match"
	"snakegame/internal/match/level"
)

// A player's own level has a result for each edition of it. The first to be played is under the level's id,
// where earlier releases put it, and the others are under the id and the edition.
func (file *progress) keyOf(id, edition string) string {
	later := id + "/" + edition
	if _, played := file.Levels[later]; played || file.Editions[id] != "" && file.Editions[id] != edition {
		return later
	}
	return id
}

func (file *progress) noteEdition(id, edition string) {
	if edition == "" || file.Editions[id] != "" {
		return
	}
	if file.Editions == nil {
		file.Editions = map[string]string{}
	}
	file.Editions[id] = edition
}

// editionOf returns the edition of the level that a match is played on, or "" for one of the campaign, which never changes.
func editionOf(spec match.Spec) string {
	switch l := spec.Level(); {
	case l == nil: // its file has gone since the game was saved
		return level.Course(spec.Rules)
	case l.InCampaign():
		return ""
	case spec.Custom():
		return l.Edition()
	default:
		return l.EditionPlayed(spec.Rules)
	}
}

func (s Store) ownLevels() []*level.Level {
	levels, _ := s.Levels()
	return slices.DeleteFunc(levels, (*level.Level).InCampaign)
}

// adoptEditions ties each result that an earlier release stored to an edition, before its level is changed again.
// What it cannot do now is done at a later start, and the Levels screen reports a file that cannot be read.
func (s Store) adoptEditions() {
	file, _ := readJSON[progress](s, s.Places.Progress, jsonBytes)
	editions := map[string]string{}
	for _, l := range s.ownLevels() {
		if _, played := file.Levels[l.ID]; played && file.Editions[l.ID] == "" {
			editions[l.ID] = s.playedEdition(l)
		}
	}
	if path, err := s.Places.Progress.Path(); err == nil && len(editions) > 0 {
		_ = updateJSON(s.Storage, path, func(file *progress) error {
			for id, edition := range editions {
				file.noteEdition(id, edition)
			}
			return nil
		})
	}
}

// playedEdition is the level's present edition, unless its ghosts show that only others were played.
func (s Store) playedEdition(l *level.Level) string {
	ghosts, _ := s.recordings(s.Places.Ghosts)
	var played []string
	for _, ghost := range ghosts {
		if ghost.LevelID == l.ID && !ghost.Custom() {
			played = append(played, l.EditionPlayed(ghost.Rules))
		}
	}
	if played == nil || slices.Contains(played, l.Edition()) {
		return l.Edition()
	}
	return played[0]
}
