package play

import (
	"slices"

	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/match/reward"
	"snakegame/internal/view"
)

// ending is the screen that follows a win on the campaign's last level. It lies over the palace in which that was won.
type ending struct {
	*screen.List
	result *result
}

func (r *result) endsCampaign() bool {
	return r.receipt.Level.Stars > 0 && r.game.LevelID == reward.LastLevel().ID
}

func (r *result) openEnding() {
	stack, keeper, now := r.series.Stack, r.series.Keeper, r.stage.Now()
	games := keeper.Report.Scores
	jobs.Load(keeper.Jobs, func() (reward.Collection, error) { return keeper.Store.Collection(games, now) }, func(c reward.Collection, _ error) {
		onward := menu.Button("Go on", view.Play, input.Back, func() {
			r.shownAt = r.stage.Now()
			stack.Back()
		})
		stack.Open(ending{stack.NewList(func() menu.Page {
			p := endingPage(c, r.game.ShownSeats()[0].Name, r.game.Players[0].Look)
			p.Add(onward)
			return p
		}), r})
	})
}

func endingPage(c reward.Collection, name string, worn look.Look) menu.Page {
	campaign, owned := level.Campaign(), c.Owned()
	won := len(slices.DeleteFunc(slices.Clone(campaign), func(l *level.Level) bool { return c.Stars[l.ID] == 0 }))
	figure := func(picture view.Picture, label locale.Message, have, of int) view.Item {
		return view.Item{Picture: picture, Label: locale.T(label), Value: locale.T("{have} of {need}", locale.Int("have", have), locale.Int("need", of))}
	}
	p := menu.List(locale.T("The palace is yours"))
	p.Celebrate = true
	p.Figures = []view.Item{
		figure(view.Levels, "Levels", won, len(campaign)), figure(view.Star, "Stars", c.StarsIn(campaign), len(campaign)*level.MostStars),
		figure(view.Player, "Snakes", len(owned), len(owned)+len(c.ToEarn())),
	}
	slices.Reverse(owned) // so that those which took most earning stand nearest
	p.Parade = append([]look.Look{worn}, slices.DeleteFunc(owned, func(l look.Look) bool { return l == worn })...)
	p.Lines = []string{locale.T("The peacock has met its match. It spreads its tail for {name}, and gives up a feather and its crown.", locale.Text("name", name))}
	p.Footnote = locale.T("Thank you for playing.")
	return p
}

func (e ending) Show(v *view.View) {
	e.List.Show(v)
	v.Board = e.result.stage.Board()
}
