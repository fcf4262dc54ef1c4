package replay

import (
	"errors"
	"fmt"
	"strings"

	"snakegame/game"
	"snakegame/internal/store/storage"
)

// End marks the present state of the recording's world as where it ends.
func (r *Recording) End(world *game.World) error {
	if r.overflow || world.Tick > maxTicks {
		return errTooLong
	}
	r.Ticks, r.ending = world.Tick, endingOf(world)
	if r.Objective().Timed() {
		r.claimed = targetOf(r.ChallengeAfter(&world.Scene), r.Rules)
	}
	return nil
}

// Write stores the recording, which ends at the present state of its world.
func (r *Recording) Write(files storage.Storage, path string, world *game.World) error {
	if err := r.End(world); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return files.Write(path, r.Format())
}

// Load reads a replay or a saved game, without playing it. To go on with one,
// take the world from Verify and keep calling Record. The error for a missing
// file matches fs.ErrNotExist.
func Load(files storage.Storage, path string) (*Recording, error) {
	text, err := files.Read(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	r, err := Parse(text)
	if err == nil {
		return r, nil
	}
	if err = fmt.Errorf("cannot play %s: %w", path, err); errors.Is(err, errNewer) {
		return nil, err
	}
	return nil, storage.Damaged{Reason: err}
}

// CheckTarget says why Replace could not write to path.
func CheckTarget(files storage.Storage, path string) error {
	// An update that is called off has made the checks of a real one.
	_, err := update(files, path, "", func(*Recording) bool { return false })
	return err
}

// Replace stores the text of a replay, unless path holds one that can be read and that it does not beat.
// It may take the place only of an empty file or a replay that is no newer.
func Replace(files storage.Storage, path, text string, beats func(old *Recording) bool) (replaced bool, err error) {
	return update(files, path, text, func(old *Recording) bool { return old == nil || beats(old) })
}

// update gives wanted the replay that is there, or nil if there is none that can be read.
func update(files storage.Storage, path, text string, wanted func(old *Recording) bool) (replaced bool, err error) {
	err = files.Update(path, MaxBytes, func(old string) (string, error) {
		switch recording, err := Parse(old); {
		case errors.Is(err, errNewer):
			return "", fmt.Errorf("cannot record to %s: it is a replay from a newer SnakeGame; move it or name another file", path)
		case errors.Is(err, errNotReplay) && strings.TrimSpace(old) != "":
			return "", storage.Damaged{Reason: fmt.Errorf("cannot record to %s: it holds something other than a replay; move it or name another file", path)}
		case !wanted(recording):
			return "", storage.ErrUnchanged
		}
		return text, nil
	})
	if errors.Is(err, storage.ErrUnchanged) {
		return false, nil
	}
	return err == nil, err
}
