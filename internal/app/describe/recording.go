package describe

import (
	"strconv"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// Recording is a replay or a saved game as an entry of a list: what was played, by whom, and how it stood at its end.
func Recording(r *replay.Recording) view.Item {
	title, claim := r.TableTitle(), r.Claim()
	item := view.Item{Kind: view.Entry, Label: title.Name, Picture: picture(title.Kind, r.Rules.Mode)}
	if r.Daily != "" {
		item.Label = r.Title()
	}
	if r.Rules.Level != nil {
		item.Map = &r.Rules
	}
	var names []string
	for _, seat := range r.ShownSeats()[:r.People()] {
		names = append(names, seat.Name)
	}
	who, taken := locale.Text("names", locale.All(names...)), locale.Text("time", locale.Clock(match.Duration(r.Rules, r.Ticks)))
	played := locale.T("Played by {names} for {time}.", who, taken)
	switch {
	case r.Rounds > 1:
		item.Value = locale.T("Round {number}", locale.Int("number", r.RoundsPlayed()+1))
		played = locale.Sentences(locale.T("Played by {names}.", who), locale.Sentence(roundWinners(r.Spec)))
	case r.Challenge.Given() && r.Ticks == 0:
		item.Value = challengeTarget(r.Spec)
	case r.Rules.Players > 1:
	case claim.Target.Reached:
		item.Value, played = claim.Words(), locale.T("Won by {names}.", who)
	case claim.Judge.Timed():
		item.Value = text.Title(claim.Words())
	case !r.Objective().Timed(): // or an older recording knows only points, which decide nothing
		item.Value = locale.T("Score {score}", locale.Text("score", claim.Words()))
	}
	title.Details = append(title.Details, conditions(r.Spec)...)
	item.Note = locale.Sentences(title.Note(), played)
	return item
}

// OnlineRound is a room's round as an entry of a list. It plays the round to find the winner, so it is called away from the screens.
func OnlineRound(r store.Recorded) view.Item {
	item := Recording(r.Recording)
	item.Note = locale.T("Played {moment}.", locale.Text("moment", locale.Moment(r.Modified)))
	if world, err := r.Verify(); err == nil { // whoever watches it is told of any fault
		verdict := locale.T("Nobody won.")
		if winner, won := r.RoundWinner(&world.Scene); won {
			verdict = locale.T("{name} won.", locale.Text("name", r.ShownSeats()[winner].Name))
		}
		item.Note = locale.Sentences(verdict, item.Note)
	}
	return item
}

// conditions are what sets a game apart from others in its table, in mid-sentence. A level keeps a best for each.
func conditions(spec match.Spec) (words []string) {
	if rules := spec.Rules; rules.Speed != game.Normal && rules.Pace != game.Fixed && !rules.Gentle {
		words = append(words, terms.Pace(rules))
	}
	if l := spec.Level(); l != nil && l.InCampaign() && !spec.TimeTrial() && spec.Daily == "" && spec.Rules.Players == 1 {
		words = append(words, locale.T("food in other places (seed {seed})", locale.Text("seed", strconv.FormatUint(spec.Seed, 10))))
	}
	return words
}

func picture(kind match.TableKind, mode game.Mode) view.Picture {
	switch {
	case kind == match.DailyTable:
		return view.Daily
	case kind == match.PartyTable:
		return view.Party
	case mode.HasPeacock():
		return view.Peacock
	case mode.HasRival():
		return view.Rival
	}
	return view.Food
}
