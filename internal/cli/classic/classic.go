// Package classic stands in for Cody Boone Ferguson's snake from the IOCCC of
// 2020: its variables, screen, status line and closing messages, on our engine.
package classic

import (
	"fmt"
	"io"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/ui/terminal"
)

// Options is all that a classic game is given.
type Options struct {
	LookupEnv   func(name string) (string, bool) // as os.LookupEnv
	Override    func(*game.Rules) error          // changes what the variables set; may be nil
	Seed        uint64
	Preferences play.Preferences
	Interrupts  <-chan play.Action // for play.Run
	Stdout      io.Writer          // gets the closing lines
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
	front, err := terminal.OpenSkin(options.Preferences, skin{options.Preferences.Colors})
	if err != nil {
		return err
	}
	defer front.Close()
	play.Run(front, nil, newRound(world), options.Preferences, options.Interrupts)
	return nil
}

func newRound(world *game.World) *play.Round {
	round := &play.Round{World: world, Pilots: []game.Pilot{nil}, Names: []string{"classic"}, Classic: true}
	// Nobody could steer at this pace, and a cannibal need not be steered.
	if rules := world.Rules; rules.Pace == game.Fixed && rules.Wait == 0 && rules.Cannibal {
		round.Opening = entities.Right
	}
	return round
}

var messages = map[game.Outcome]string{game.HitWall: "OUCH!\n", game.HitSelf: "OW!\n", game.Won: "YOU WIN!\n"}

func closingLines(scene *game.Scene) string {
	return messages[scene.Snakes[0].Outcome] + statusLine(scene) + "\n"
}
