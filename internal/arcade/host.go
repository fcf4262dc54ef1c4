// Package arcade deals the rounds of a sitting and keeps what comes of them:
// scores, replays, results on levels and saved games. It prints nothing while
// a round is on the screen.
package arcade

import (
	"errors"
	"slices"

	"snakegame/internal/match/level"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
)

// Host is a play.Host. Begin or Resume gives its first round.
type Host struct {
	places folders.Places
	record string // a file for the replay of the latest round, or ""

	setup     Setup        // of the next round
	offer     *level.Level // what the last round won the way to
	recording *replay.Recording
	savedAt   string // the file that this round was resumed from, or ""

	table     *scores.Table
	outcomes  []string   // a line for each round
	standings []standing // of the last round that was stored
	notes     []string   // about the last round

	warnings []string
	failures []error
}

// Open does the slow part of getting ready, so that the first round is dealt at
// once. It fails only if record is a file that cannot be written.
func Open(places folders.Places, record string) (*Host, error) {
	if err := CheckRecordFile(record); err != nil {
		return nil, err
	}
	h := &Host{places: places, record: record, table: &scores.Table{}}
	// What is wrong with the score file is said when a score cannot go in it.
	if path, err := places.Scores.Path(); err == nil {
		if table, err := scores.Load(path); err == nil {
			h.table = table
		}
	}
	return h, nil
}

// Finish keeps the replay, and the score if it counts.
func (h *Host) Finish(round *play.Round) play.Result {
	h.setup.Seed++
	h.outcomes = append(h.outcomes, outcome(play.Verdict(&round.World.Scene, round.Names), round))
	h.notes = nil
	h.keepReplay(round.World)

	result := h.settle(round)
	if h.offer = h.levelWon(round.World); h.offer != nil {
		result.NextLevel = h.offer.Name
	}
	return result
}

// Warnings returns what went wrong but cost the player nothing they asked for.
func (h *Host) Warnings() []string { return append(h.table.Warnings(), h.warnings...) }

// Err returns why a score or the replay that was asked for is not stored.
func (h *Host) Err() error { return errors.Join(h.failures...) }

// warn and fail note each trouble once, however many rounds run into it.
func (h *Host) warn(message string) {
	if !slices.Contains(h.warnings, message) {
		h.warnings = append(h.warnings, message)
	}
}

func (h *Host) fail(err error) {
	if !slices.ContainsFunc(h.failures, func(known error) bool { return known.Error() == err.Error() }) {
		h.failures = append(h.failures, err)
	}
}
