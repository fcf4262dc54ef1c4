package arcade

import (
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

// CheckRecordFile says why a replay could not be kept at path, before a game is played for it.
func CheckRecordFile(path string) error {
	if path == "" {
		return nil
	}
	return replay.CheckTarget(path)
}

// keepReplay stores the round as the last game, and in the file that was asked for.
func (h *Host) keepReplay(world *game.World) {
	if err := h.writeReplay(h.places.LastReplay, world); err != nil {
		h.warn("the last game is not recorded: " + err.Error())
	}
	if h.record == "" {
		return
	}
	if err := h.recording.Write(h.record, world); err != nil {
		h.fail(err)
		return
	}
	h.notes = append(h.notes, "Replay: "+h.record)
}

func (h *Host) writeReplay(place folders.Place, world *game.World) error {
	path, err := place.Path()
	if err != nil {
		return err
	}
	return h.recording.Write(path, world)
}

// Film returns the round that shows a recording. It needs no host.
func Film(recording *replay.Recording) *play.Round {
	world, pilots := recording.Start()
	return &play.Round{
		World: world, Pilots: pilots, Names: snakeNames(world, recording.Details), Title: title(recording),
		Film: &play.Film{Ticks: recording.Ticks, Rewind: recording.Start},
	}
}
