package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"snakegame/internal/app"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

var replayGroup = group{"Options", []*option{
	option{name: "verify", usage: "play it with no screen and print its result as JSON; exit 1 if that is not what was recorded"}.
		onOff(func(r *request) *bool { return &r.verify }),
}}

func (a *cli) replayCommand() *cobra.Command {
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

func (a *cli) loadReplay(args []string) (*replay.Recording, error) {
	if len(args) > 0 {
		return replay.Load(storage.Disk, args[0])
	}
	recording, err := a.store(&request{}).LastReplay()
	if recording == nil && err == nil {
		err = errors.New("no game has been recorded yet; play one, or name a replay file")
	}
	return recording, err
}

func (a *cli) verify(args []string) error {
	a.recoverGames(&request{})
	recording, err := a.loadReplay(args)
	if err != nil {
		return err
	}
	world, mismatch := recording.Verify()
	_, err = fmt.Fprintln(a.out, recording.Result(world))
	return errors.Join(mismatch, err)
}

func (a *cli) watch(r *request, args []string) error {
	recording, err := a.loadReplay(args)
	if err != nil {
		return err
	}
	playback, err := recording.Play()
	if err != nil {
		return err
	}
	r.noMenu = true
	return a.sit(r, func(screens *app.App) error {
		screens.Watch(playback)
		return nil
	})
}
