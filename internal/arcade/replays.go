package arcade

import (
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	"snakegame/game"
	"snakegame/internal/folders"
	"snakegame/internal/replay"
	"snakegame/internal/scores"
	"snakegame/internal/textfile"
)

const replayExtension = ".replay"

// CheckRecordFile says why a replay could not be kept at path, before a game is played for it.
func CheckRecordFile(path string) error {
	if path == "" {
		return nil
	}
	if scores.HasFormatLine(path) {
		return fmt.Errorf("cannot record to %s: it is a score file; name another", path)
	}
	// An update that is called off has made the checks of a real one.
	const largestReplaced = 64 << 20
	calledOff := errors.New("called off")
	if err := textfile.Update(path, largestReplaced, func(string) (string, error) { return "", calledOff }); !errors.Is(err, calledOff) {
		return err
	}
	return nil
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

// keepBest stores the round if it is a personal best, unless a better one is
// there from playing with another score file.
func (h *Host) keepBest(s standing, world *game.World) {
	place := h.places.Bests.Join(safeName(s.game.Name) + "." + s.game.Mode + "." + safeName(s.game.Rules) + replayExtension)
	if !s.newBest || recordedScore(place, s.game.Name) > s.game.Score {
		return
	}
	if err := h.writeReplay(place, world); err != nil {
		h.warn("the personal best is not recorded: " + err.Error())
		return
	}
	h.notes = append(h.notes, fmt.Sprintf("A new best for %s! Its replay: %s", s.game.Name, place))
}

// recordedScore returns a player's score in a replay, or 0 if there is none to read.
func recordedScore(place folders.Place, name string) float64 {
	path, _ := place.Path()
	recording, err := replay.Load(path)
	if err != nil {
		return 0
	}
	world, _ := recording.Verify()
	names, best := snakeNames(world, recording.Details), 0.0
	for i, player := range world.Players() {
		if strings.EqualFold(names[i], name) {
			best = max(best, player.Score)
		}
	}
	return best
}

// unsafeInName matches what not every file system takes, and Windows's names for devices.
var unsafeInName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$|^-|[^a-z0-9-]+`)

// safeName returns a part of a file name that differs as text does, but for letter case.
func safeName(text string) string {
	text = strings.ToLower(text)
	safe := unsafeInName.ReplaceAllString(text, "_")
	if safe == text {
		return safe
	}
	return fmt.Sprintf("%s_%08x", safe, crc32.ChecksumIEEE([]byte(text)))
}
