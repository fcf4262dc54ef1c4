// Package classic stands in for Cody Boone Ferguson's snake from the IOCCC of
// 2020: its variables, screen, status line and closing messages, on our engine.
package classic

import (
	"fmt"
	"io"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app"
	"snakegame/internal/input"
	"snakegame/internal/ui"
	"snakegame/internal/ui/terminal"
	"snakegame/internal/view"
)

// Options is all that a classic game is given.
type Options struct {
	LookupEnv   func(name string) (string, bool) // as os.LookupEnv
	Override    func(*game.Rules) error          // changes what the variables set; may be nil
	Seed        uint64
	Preferences view.Preferences
	Interrupts  <-chan input.Action // for ui.Run
	Stdout      io.Writer           // gets the closing lines
}

// SettingError is a variable or a rule that cannot be played: the player's
// mistake, as opposed to a failure.
type SettingError struct{ Err error }

func (e *SettingError) Error() string { return e.Err.Error() }
func (e *SettingError) Unwrap() error { return e.Err }

// Play runs one game in the terminal and then prints how it ended.
func Play(options Options) error {
	world, err := newWorld(options, terminal.ScreenSize())
	if err != nil {
		return &SettingError{err}
	}
	if !world.Over() {
		if err := show(world, options); err != nil {
			return err
		}
	}
	_, err = fmt.Fprint(options.Stdout, closingLines(&world.Scene))
	return err
}

func show(world *game.World, options Options) error {
	front, err := terminal.OpenSkin(skin{})
	if err != nil {
		return err
	}
	defer front.Close()
	screens := app.New(app.Options{Preferences: options.Preferences})
	screens.Classic(world, opening(world.Rules))
	ui.Run(front, screens, options.Interrupts)
	screens.Close()
	return nil
}

// opening returns the key that is pressed for the player, where nobody could steer at the pace and a cannibal need not.
func opening(rules game.Rules) entities.Direction {
	if rules.Pace == game.Fixed && rules.Wait == 0 && rules.Cannibal {
		return entities.Right
	}
	return entities.None
}

var messages = map[game.Outcome]string{game.HitWall: "OUCH!\n", game.HitSelf: "OW!\n", game.Won: "YOU WIN!\n"}

func closingLines(scene *game.Scene) string {
	return messages[scene.Players()[0].Outcome] + statusLine(scene) + "\n"
}
