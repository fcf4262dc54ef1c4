package cli

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/arcade"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/ui/theme"
)

const (
	defaultRival  = "normal"
	defaultVolume = 70
	// A random seed is short enough to type, and exact in any reader of JSON.
	randomSeeds = 1e9
)

// A request is what the settings and options ask for.
type request struct {
	// The menu asks for any of these that is empty.
	names  [2]string
	speed  game.Speed
	mode   game.Mode
	noMenu bool

	rules        game.Rules // to be completed by gameRules
	preset       preset.Preset
	level        *level.Level
	levels       folders.Place // where the player's own are
	passing      bool          // even two players pass through each other
	rival, pilot string
	seed         uint64

	ui             string
	prefs          play.Preferences
	scores, record string

	top          int
	json, verify bool
	sim          simRequest
}

func (a *app) newRequest(base game.Rules) *request {
	return &request{
		rules: base, preset: preset.All()[0], levels: a.places.Levels,
		rival: defaultRival, seed: rand.Uint64N(randomSeeds),
		prefs: play.Preferences{Theme: theme.Garden, Colors: theme.Colors{}, Keys: play.DefaultKeys(), Volume: defaultVolume},
		top:   arcade.TableRows, sim: simRequest{games: 1},
	}
}

// withRequest makes a command of a function that acts on the settings and options.
func (a *app) withRequest(act func(r *request, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		kept, err := a.readSettings(cmd)
		if err != nil {
			return err
		}
		r, err := a.resolve(kept)
		if err != nil {
			return err
		}
		return act(r, args)
	}
}

// resolve lays the command line over the settings that are kept in the file,
// and checks that the rules can be played.
func (a *app) resolve(kept []setting) (*request, error) {
	r, err := a.layer(standard, kept)
	if err != nil {
		return nil, mistake{err}
	}
	if err = r.gameRules().Validate(); err == nil {
		return r, nil
	}
	// A line of the file is to blame if the trouble goes with it.
	for i, s := range kept {
		without, other := a.layer(standard, slices.Delete(slices.Clone(kept), i, i+1))
		if other == nil {
			other = without.gameRules().Validate()
		}
		if other == nil || other.Error() != err.Error() {
			return nil, mistake{s.blame(err)}
		}
	}
	if r.preset.Name != preset.Standard {
		err = fmt.Errorf("with the rules of the preset %s: %w", r.preset.Name, err)
	}
	return nil, mistake{err}
}

// layer applies every setting in turn, but for a preset or a level that another replaces.
func (a *app) layer(base game.Rules, kept []setting) (*request, error) {
	all := slices.Concat(inOrder(kept), inOrder(a.given))
	r := a.newRequest(base)
	for i, s := range all {
		later := all[i+1:]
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
	return r, nil
}

// inOrder puts the preset first and the level next, so that single options override them.
func inOrder(layer []setting) []setting {
	depth := map[*option]int{presetOption: 2, levelOption: 1}
	return slices.SortedStableFunc(slices.Values(layer), func(a, b setting) int { return depth[b.option] - depth[a.option] })
}

func has(layer []setting, options ...*option) bool {
	return slices.ContainsFunc(layer, func(s setting) bool { return slices.Contains(options, s.option) })
}

// gameRules returns the whole rules, with the standard mode and speed until others are chosen.
func (r *request) gameRules() game.Rules {
	rules := r.rules
	rules.Mode, rules.Speed = cmp.Or(r.mode, standard.Mode), cmp.Or(r.speed, standard.Speed)
	rules.Deadly = rules.Deadly || rules.Players == 2 && !r.passing
	rules.RivalPace = ai.RivalPace(r.rival)
	return rules
}

// setup returns the game that is asked for.
func (r *request) setup() arcade.Setup {
	setup := arcade.Setup{Rules: r.gameRules(), Seed: r.seed}
	setup.Names, setup.Pilot, setup.Rival = r.names[:r.people()], r.pilot, r.rival
	if r.level == nil {
		setup.Label = arcade.PresetLabel(r.preset, setup.Rules)
	} else {
		setup.Label, setup.LevelID = arcade.LevelLabel(r.level, setup.Rules), r.level.ID
	}
	return setup
}
