package replay

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

const maxLinkBytes, highestScore = 2000, 1e9

var errLinkDamaged = errors.New("it is damaged or cut off; ask for the link again")

// Challenge is a match for one person, and how another did in it.
type Challenge struct {
	match.Spec
	Judge  match.Objective // the match's own, unless the link gives points
	Target match.Mark      // zero if there is nothing to beat
}

// ChallengeOf returns the challenge to do better than a game.
func ChallengeOf(spec match.Spec, scene *game.Scene) Challenge {
	return Challenge{spec, spec.Objective(), spec.Objective().Measure(scene, 0)}
}

// link is a challenge as a link spells it.
type link struct {
	seed                        uint64
	rules                       game.Rules
	rival, preset, level, daily string
	score, reached              float64 // points, or else the foods or the length
	ticks                       int     // of a win against the clock
}

// plainLink is what a link means where it says nothing. Links that were shared depend on it, so it must never change.
func plainLink() link {
	return link{rules: preset.Baseline(), rival: "normal", preset: preset.Standard}
}

func (l *link) fields() []field {
	return append(ruleFields(&l.rules), word("seed", &l.seed), word("score", &l.score), word("reached", &l.reached), word("ticks", &l.ticks),
		phrase("rival", &l.rival), phrase("preset", &l.preset), phrase("level", &l.level), phrase("daily", &l.daily))
}

// Link returns the challenge as the part of an address after its #.
// It is empty for a match that has several players, a pilot, or a level that others lack.
func (c Challenge) Link() string {
	if c.Rules.Players > 1 || c.Piloted() || c.Rules.Level != nil && level.BuiltIn(c.LevelID) == nil {
		return ""
	}
	plain, l := plainLink(), plainLink()
	if l.daily = c.Daily; l.daily == "" {
		l.seed, l.rules, l.rival, l.level = c.Seed, c.Rules, c.Rival, c.LevelID
		l.rules.RivalPace, l.rules.FairFood = plain.rules.RivalPace, plain.rules.FairFood // these follow from the rest
		if name, _, _ := strings.Cut(c.Label, " "); slices.ContainsFunc(preset.All(), func(p preset.Preset) bool { return p.Name == name }) {
			l.preset = name
		}
	}
	if c.Judge.Kind == match.MostPoints {
		l.score = c.Target.Amount
	} else {
		l.reached, l.ticks = max(c.Target.Amount, 0), int(math.Round(c.Target.Time.Seconds()*float64(c.Rules.TickRate())))
	}
	values, usual := url.Values{}, plain.fields()
	for i, f := range l.fields() {
		if f.value != usual[i].value {
			values.Set(f.key, f.value)
		}
	}
	return strings.TrimPrefix(values.Encode()+"&check="+checksum(values.Encode()), "&")
}

// ParseLink returns the challenge in the part of an address after its #, for a player of some name.
func ParseLink(fragment, name string) (Challenge, error) {
	if len(fragment) > maxLinkBytes {
		return Challenge{}, fmt.Errorf("it is longer than %d characters; ask for the link again", maxLinkBytes)
	}
	// A chat may take the end of a sentence into the link.
	values, err := url.ParseQuery(strings.TrimRight(fragment, ".,;:!?)"))
	check := values.Get("check")
	if values.Del("check"); err != nil || check != checksum(values.Encode()) {
		return Challenge{}, errLinkDamaged
	}
	var l link
	plain := plainLink()
	usual := plain.fields()
	for i, f := range l.fields() {
		value := usual[i].value
		if values.Has(f.key) {
			value = values.Get(f.key)
		}
		if values.Del(f.key); value != "" && !f.set(value) {
			return Challenge{}, fmt.Errorf("its %s cannot be %.40q", f.key, value)
		}
	}
	if unknown := slices.Sorted(maps.Keys(values)); len(unknown) > 0 {
		return Challenge{}, fmt.Errorf("it is newer than this SnakeGame, which does not know %.40q; %w", unknown[0], errNewer)
	}
	if !(l.score >= 0 && l.score <= highestScore) {
		return Challenge{}, fmt.Errorf("its score cannot be %v", l.score)
	}
	if !(l.reached >= 0 && l.reached <= highestScore) || l.ticks < 0 || l.ticks > maxTicks {
		return Challenge{}, fmt.Errorf("it cannot have reached %v in %d ticks", l.reached, l.ticks)
	}
	spec, err := l.spec(name)
	if err != nil || l.score > 0 || !spec.Objective().Timed() {
		return Challenge{Spec: spec, Target: match.Mark{Amount: l.score}}, err
	}
	return Challenge{spec, spec.Objective(), match.Mark{Amount: l.reached, Reached: l.ticks > 0, Time: match.Duration(spec.Rules, l.ticks)}}, nil
}

// spec sets the match up afresh, so that no link can choose the table that its score goes to.
func (l link) spec(name string) (spec match.Spec, err error) {
	if l.daily != "" {
		date, err := daily.ParseDate(l.daily)
		if err != nil {
			return spec, err
		}
		return daily.On(date).Spec(name), nil
	}
	setup := match.Setup{Rules: l.rules, Seed: l.seed, Rival: l.rival}
	setup.Names[0], setup.Rules.Players = name, 1
	if setup.Preset, err = preset.Find(l.preset); err != nil {
		return spec, err
	}
	if _, err := ai.NewRival(l.rival, l.seed); err != nil { // in any mode, since the player may change that
		return spec, err
	}
	if l.level != "" {
		if setup.Level = level.BuiltIn(l.level); setup.Level == nil {
			return spec, fmt.Errorf("this SnakeGame has no level %q; %w", l.level, errNewer)
		}
		setup.Rules.Level = setup.Level.Apply(l.rules).Level
	}
	return setup.Spec(), setup.Validate()
}
