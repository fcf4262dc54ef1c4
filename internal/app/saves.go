package app

import (
	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/play"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// savesScreen is Continue: the games that wait, to go on with or to give up.
type savesScreen struct {
	list   *screen.List
	stack  *screen.Stack
	keeper *play.Keeper
	resume func(*store.Game, []game.Pilot)

	saves []store.Recorded
	news  string // what became of the game that was last given up
}

func (a *App) openSaves(saves []store.Recorded, problems []error) {
	s := &savesScreen{stack: a.stack, keeper: a.keeper, resume: a.Resume, saves: saves}
	s.list = a.stack.OpenList(s.page)
	s.list.Complain(problems...)
}

func (s *savesScreen) page() menu.Page {
	p, buttons := menu.List(locale.T("Continue")), []menu.Control{menu.Button("Back", view.Back, input.Back, s.stack.Home)}
	if s.addSaves(&p, s.resume); len(s.saves) > 0 {
		buttons = append(buttons, menu.Button("Give up a game", view.Quit, input.Nothing, func() { s.stack.OpenList(s.givingUpPage) }))
	} else {
		p.Lines = []string{locale.T("No other game is waiting.")}
	}
	p.Footnote = s.news
	p.Add(buttons...)
	return p
}

func (s *savesScreen) givingUpPage() menu.Page {
	p := menu.List(locale.T("Give up which game?"))
	p.Lines = []string{locale.T("It ends where it stands, as if you had quit it.")}
	s.addSaves(&p, func(g *store.Game, _ []game.Pilot) {
		s.keeper.GiveUp(g)
		jobs.Load(s.keeper.Jobs, s.keeper.Store.SavedGames, func(saves []store.Recorded, _ []error) {
			s.saves, s.list.Focus, s.news = saves, 0, describe.Summary(locale.T("Given up"), g.Spec, &g.World.Scene)
			s.stack.Back()
		})
	})
	p.Add(menu.Button("Cancel", view.Back, input.Back, s.stack.Back))
	return p
}

// addSaves lists the games. One that is pressed is opened and passed on, or else Continue says why it cannot be.
func (s *savesScreen) addSaves(p *menu.Page, take func(*store.Game, []game.Pilot)) {
	for _, save := range s.saves {
		item := describe.Recording(save.Recording)
		item.Note = locale.Sentences(item.Note, locale.T("Saved {moment}.", locale.Text("moment", locale.Moment(save.Modified))))
		if save.Challenge.Given() {
			item.Value = locale.T("To beat: {target}", locale.Text("target", save.Challenge.Words()))
		}
		p.Add(menu.Control{Item: item, Press: func() {
			s.keeper.Reopen(save, take, func(err error) {
				if s.list.Complain(err); s.stack.Top() != s.list {
					s.stack.Back()
				}
			})
		}})
	}
}
