package replay

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

const maxLinkBytes = 2000

const linkDamaged locale.Message = "it is damaged or cut off; ask for the link again"

// link is a challenge as a link spells it.
type link struct {
	seed                        uint64
	rules                       game.Rules
	rival, preset, level, daily string
	target                      target
}

// plainLink is what a link means where it says nothing. Links that were shared depend on it, so it must never change.
func plainLink() link {
	return link{rules: preset.Baseline(), rival: "normal", preset: preset.Standard}
}

func (l *link) fields() []field {
	return append(slices.Concat(ruleFields(&l.rules), l.target.fields("")), word("seed", &l.seed),
		phrase("rival", &l.rival), phrase("preset", &l.preset), phrase("level", &l.level), phrase("daily", &l.daily))
}

// Link returns a match and its challenge as the part of an address after its #.
// It is empty for a match that has several players, a pilot, or a level that others lack.
func Link(spec match.Spec) string {
	if spec.Rules.Players > 1 || spec.Piloted() || spec.Rules.Level != nil && level.BuiltIn(spec.LevelID) == nil {
		return ""
	}
	plain, l := plainLink(), plainLink()
	if l.daily = spec.Daily; l.daily == "" {
		l.seed, l.rules, l.rival, l.level = spec.Seed, spec.Rules, spec.Rival, spec.LevelID
		l.rules.RivalPace, l.rules.FairFood = plain.rules.RivalPace, plain.rules.FairFood // these follow from the rest
		l.rules.FairExits = l.rules.FairExits && l.rules.StalksAmongWalls()
		if name, _, _ := strings.Cut(spec.Label, " "); slices.ContainsFunc(preset.All(), func(p preset.Preset) bool { return p.Name == name }) {
			l.preset = name
		}
	}
	l.target = targetOf(spec.Challenge, spec.Rules)
	values, usual := url.Values{}, plain.fields()
	for i, f := range l.fields() {
		if f.value != usual[i].value {
			values.Set(f.key, f.value)
		}
	}
	return strings.TrimPrefix(values.Encode()+"&check="+checksum(values.Encode()), "&")
}

// ParseLink returns the match in the part of an address after its #, for a player of some name.
func ParseLink(fragment, name string) (match.Spec, error) {
	if len(fragment) > maxLinkBytes {
		return match.Spec{}, fmt.Errorf("it is longer than %d characters; ask for the link again", maxLinkBytes)
	}
	// A chat may take the end of a sentence into the link.
	values, err := url.ParseQuery(strings.TrimRight(fragment, ".,;:!?)"))
	check := values.Get("check")
	if values.Del("check"); err != nil || check != checksum(values.Encode()) {
		return match.Spec{}, locale.Error(linkDamaged)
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
			return match.Spec{}, fmt.Errorf("its %s cannot be %.40q", f.key, value)
		}
	}
	if unknown := slices.Sorted(maps.Keys(values)); len(unknown) > 0 {
		return match.Spec{}, fmt.Errorf("it is newer than this SnakeGame, which does not know %.40q; %w", unknown[0], errNewer)
	}
	spec, err := l.spec(name)
	if err == nil {
		spec.Challenge, err = l.target.challengeIn(spec)
	}
	return spec, err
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
	if spec = setup.Spec(); spec.Rules.StalksAmongWalls() {
		spec.Rules.FairExits = l.rules.FairExits // as its sender met it
	}
	return spec, setup.Validate()
}
