package app

import (
	"fmt"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

// sheet is a screen that is one page over the backdrop. Most screens are only a function that builds theirs.
type sheet struct {
	*App
	menu
	build   func() page
	problem string // is shown until the next press
}

// newSheet starts with the focus on the first control.
func (a *App) newSheet(build func() page) *sheet {
	return &sheet{App: a, menu: a.newMenu(0), build: build}
}

// sheetPage starts the page of a sheet.
func sheetPage(title string) page { return page{Page: view.Page{Layout: view.List, Title: title}} }

func (a *App) backButton() control { return a.button("Back", view.Back, input.Back, a.back) }

func (s *sheet) handle(in input.Input) {
	if in.Action == input.Home || in.Action == input.Quit {
		in.Action = input.Back
	}
	if in.Action != input.Hover && in.Action != input.AutoPause {
		s.problem = ""
	}
	s.menu.handle(s.build(), in)
}

func (*sheet) advance() {}

func (s *sheet) show(v *view.View) {
	v.Page, v.Board = s.menu.view(s.build()), s.stillBackdrop()
	v.Caption = caption(v.Page.Title)
	if s.problem != "" {
		v.Page.Problem = s.problem
	}
}

// complain shows the first of some problems, and leaves them all for the console if there is one.
func (s *sheet) complain(problems ...error) {
	if len(problems) == 0 {
		return
	}
	s.problem = sentence(problems[0].Error())
	more := " There are %d more."
	if !s.NoConsole {
		more = " The console will list %d more."
		for _, err := range problems {
			s.Warn(err)
		}
	}
	if len(problems) > 1 {
		s.problem += fmt.Sprintf(more, len(problems)-1)
	}
}
