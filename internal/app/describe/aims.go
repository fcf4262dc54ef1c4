package describe

import (
	"cmp"
	"slices"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
)

// Aims says, before a round, what wins and what kills, where that is not plain. The more important come first, since not all may fit.
func Aims(spec match.Spec, scene *game.Scene) (lines []string) {
	rules, objective, goal := scene.Rules, spec.Objective(), locale.Int("length", scene.Goal)
	if topic := cmp.Or(Day(spec), locale.Sentence(spec.Title())); topic != "" { // the status bar may be out of sight
		lines = append(lines, topic)
	}
	if spec.Challenge.Given() {
		lines = append(lines, locale.Sentence(challengeTarget(spec)), locale.T("This is the very game that your challenger played."))
	}
	lines = append(lines, StandIns(spec)...)
	switch {
	case objective.Kind == match.FirstToFoods:
		lines = append(lines, locale.N("Be the first to eat {count} food.", "Be the first to eat {count} foods.", objective.Target))
	case rules.Grow < 0 || rules.Shed > 0 && rules.Sheds < 0:
		lines = append(lines, locale.T("Grow to {length} or shrink away to win.", goal))
	case rules.MaxSize > 0:
		lines = append(lines, locale.T("Grow to {length} to win.", goal))
	case objective.Kind == match.LastAlive && rules.Players > 2:
		lines = append(lines, locale.T("Be the last snake alive."))
	}
	if spec.Rounds > 1 {
		lines = append(lines, locale.N("Win {count} round to take the match.", "Win {count} rounds to take the match.", spec.Rounds))
	}
	if rules.Starve > 0 {
		lines = append(lines, locale.N("Eat at least once in {count} move, or starve.", "Eat at least once in {count} moves, or starve.", rules.Starve))
	}
	lines = append(lines, twistLines(rules.Twists)...)
	if scene.Peacock != nil {
		lines = append(lines, locale.T("Keep your whole body clear of the peacock."))
	}
	if rules.Gentle {
		lines = append(lines, locale.T("Three hearts: a crash costs one."))
	}
	return append(lines, starLines(spec)...)
}

func challengeTarget(spec match.Spec) string {
	return locale.T("To beat: {target}", locale.Text("target", spec.Challenge.Words()))
}

// twistLines only names a large mix.
func twistLines(mix game.Twists) (lines []string) {
	const mostExplained = 3
	if len(mix.Each()) > mostExplained {
		return []string{locale.T("Twists: {twists}.", locale.Text("twists", terms.Mix(mix)))}
	}
	for _, twist := range mix.Each() {
		lines = append(lines, locale.T(terms.Twists[twist].Summary))
	}
	return lines
}

// StandIns owns up to a stand-in, or its wins would pass for the outside bot's.
func StandIns(spec match.Spec) []string {
	if i := slices.IndexFunc(spec.Players, match.Seat.HasStandIn); i >= 0 {
		return []string{locale.T("Your own bot is not here, so the hard bot plays as {name}.", locale.Text("name", spec.ShownSeats()[i].Name))}
	}
	return nil
}
