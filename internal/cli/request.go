package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"snakegame/game"
	"snakegame/internal/app/profile"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/view"
)

// A request is what the settings and options ask for.
type request struct {
	match.Setup // its mode and speed are the two below
	// The menu asks for these if they are empty, and for the names.
	speed  match.SpeedStep
	mode   game.Mode
	noMenu bool

	gentleGiven bool // on or off
	partyRequest
	roomRequest
	levels folders.Place // where the player's own are

	ui             string
	prefs          view.Preferences
	configured     view.Preferences // as the settings file alone has them
	scores, record string

	top          int
	json, verify bool
	sim          simRequest
}

func (a *cli) newRequest(base game.Rules) *request {
	r := &request{Setup: match.NewSetup(), levels: a.places.Levels, prefs: view.DefaultPreferences(), top: store.TableRows, sim: simRequest{games: 1}}
	r.Rules = base
	return r
}

// withRequest makes a command of a function that acts on the settings and options.
func (a *cli) withRequest(act func(r *request, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		kept, err := a.readSettings(cmd)
		if err != nil {
			return err
		}
		r, err := a.resolve(kept)
		if err != nil {
			return err
		}
		a.warnOfIgnoredKeys(r)
		a.recoverGames(r)
		return act(r, args)
	}
}

// resolve lays the command line over the settings that are kept in the file,
// and checks that the rules can be played.
func (a *cli) resolve(kept []setting) (*request, error) {
	r, err := a.layer(standard, kept)
	if err != nil {
		return nil, mistake{err}
	}
	if err = r.setup().Validate(); err == nil {
		return r, nil
	}
	// A line of the file is to blame if the trouble goes with it.
	for i, s := range kept {
		without, other := a.layer(standard, slices.Delete(slices.Clone(kept), i, i+1))
		if other == nil {
			other = without.setup().Validate()
		}
		if other == nil || other.Error() != err.Error() {
			return nil, mistake{s.blame(err)}
		}
	}
	if r.Preset.Name != preset.Standard {
		err = fmt.Errorf("with the rules of the preset %s: %w", r.Preset.Name, err)
	}
	return nil, mistake{err}
}

// layer applies every setting in turn, but for a preset or a level that another replaces.
func (a *cli) layer(base game.Rules, kept []setting) (*request, error) {
	all := slices.Concat(inOrder(kept), inOrder(a.given))
	r := a.newRequest(base)
	for i := 0; ; i++ {
		if i == len(kept) {
			// What was chosen on screen beats the file, and the command line beats both.
			r.configured, r.prefs = r.prefs, profile.Recall(r.prefs, a.remembered)
		}
		if i == len(all) {
			r.seatOutsideBots(a.headless)
			return r, nil
		}
		s, later := all[i], all[i+1:]
		replaced := (s.option == presetOption || s.option == levelOption) && has(later, s.option)
		// A preset or a board on the command line means to leave the file's level behind.
		overruled := s.option == levelOption && i < len(kept) && has(a.given, presetOption, boardOption)
		if replaced || overruled {
			continue
		}
		if err := s.set(r, s.text); err != nil {
			return nil, s.blame(err)
		}
	}
}

// inOrder puts the preset first, then the level and the outside bots, so that single options override the rules that they bring.
func inOrder(layer []setting) []setting {
	depth := map[*option]int{presetOption: 3, levelOption: 2, botOption: 1}
	return slices.SortedStableFunc(slices.Values(layer), func(a, b setting) int { return depth[b.option] - depth[a.option] })
}

func has(layer []setting, options ...*option) bool {
	return slices.ContainsFunc(layer, func(s setting) bool { return slices.Contains(options, s.option) })
}

// setup returns what is asked for, with the standard mode and speed until others are chosen.
func (r *request) setup() match.Setup {
	setup := r.Setup
	speed, gentle := r.speed.Rules()
	setup.Rules.Mode, setup.Rules.Speed = cmp.Or(r.mode, standard.Mode), cmp.Or(speed, standard.Speed)
	setup.Rules.Gentle = r.Rules.Gentle || gentle
	return setup
}

func (r *request) spec() match.Spec { return r.setup().Spec() }
