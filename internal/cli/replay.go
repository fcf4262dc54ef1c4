package cli

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"snakegame/internal/arcade"
	"snakegame/internal/store/replay"
)

var replayGroup = group{"Options", []*option{
	option{name: "verify", usage: "play it with no screen and print its result as JSON; exit 1 if that is not what was recorded"}.
		onOff(func(r *request) *bool { return &r.verify }),
}}

func (a *app) replayCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "replay [FILE] [options]", Short: "watch a recorded game, the last one by default", Args: takes(0, 1),
		Long: `Shows a recorded game: the last one played, unless you name a file. Space
pauses, Up and Down change the speed, and Left and Right seek.`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if r, err := a.resolve(nil); err == nil && r.verify {
				return a.verify(args) // which no mistake in the settings can stop
			}
			return a.withRequest(a.watch)(cmd, args)
		},
	}, replayGroup, lookGroup)
}

func (a *app) loadReplay(args []string) (*replay.Recording, error) {
	if len(args) > 0 {
		return replay.Load(args[0])
	}
	path, err := a.places.LastReplay.Path()
	if err != nil {
		return nil, fmt.Errorf("cannot look for the last game: %w, or name a replay file", err)
	}
	recording, err := replay.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("no game has been recorded yet; play one, or name a replay file")
	}
	return recording, err
}

func (a *app) verify(args []string) error {
	recording, err := a.loadReplay(args)
	if err != nil {
		return err
	}
	world, mismatch := recording.Verify()
	_, err = fmt.Fprintln(a.out, replay.ResultOf(recording.Seed, world))
	return errors.Join(mismatch, err)
}

func (a *app) watch(r *request, args []string) error {
	recording, err := a.loadReplay(args)
	if err != nil {
		return err
	}
	if _, err := recording.Verify(); err != nil {
		return err
	}
	screen, err := a.readyScreen(r)
	if err != nil {
		return err
	}
	return screen.show(nil, arcade.Film(recording), r.prefs)
}
