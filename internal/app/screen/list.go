package screen

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// List is a screen that is one page over the backdrop. Most screens are only a function that builds theirs.
type List struct {
	menu.Menu
	Problem string // is shown until the next press

	stack    *Stack
	build    func() menu.Page
	openFile func(path string) // may be nil
}

// NewList returns a list with the focus on its first control. Build is called
// for every frame and every input, so it must only describe the page.
func (s *Stack) NewList(build func() menu.Page) *List {
	return &List{Menu: menu.New(s.Devices, 0), stack: s, build: build}
}

// OpenList shows a new list over the present screen.
func (s *Stack) OpenList(build func() menu.Page) *List {
	list := s.NewList(build)
	s.Open(list)
	return list
}

// FocusLast puts the focus on the last control, which is the one that goes on.
func (l *List) FocusLast() { l.Focus = len(l.build().Controls()) - 1 }

func (*List) Keys() KeyUse { return KeyUse{Menu: true} }

func (l *List) Handle(in input.Input) {
	if in.Action == input.Home || in.Action == input.Quit {
		in.Action = input.Back
	}
	if in.Action != input.Hover && in.Action != input.AutoPause {
		l.Problem = ""
	}
	l.Menu.Handle(l.build(), in)
}

func (*List) Advance() {}

func (l *List) Show(v *view.View) {
	v.Page, v.Board = l.View(l.build()), l.stack.Backdrop.Still()
	v.Caption = Caption(v.Page.Title)
	if l.Problem != "" {
		v.Page.Problem = l.Problem
	}
}

// Complain shows the first of some problems, and leaves them all for the console. Any may be nil.
func (l *List) Complain(problems ...error) {
	var causes []string
	for _, err := range problems {
		if err != nil {
			causes = append(causes, err.Error())
			l.stack.Host.Log(err.Error())
		}
	}
	if causes != nil {
		l.Problem = FirstOf(causes)
	}
}

// TakeFiles has open called for each file that the player picks or drops on the window while the list is on show.
func (l *List) TakeFiles(open func(path string)) { l.openFile = open }

// AskForFile is TakeFiles with a browser's dialog.
func (l *List) AskForFile(open func(path string)) {
	l.openFile, l.stack.Host.Requests.ChooseFile = open, true
}

// OpenFileButton returns a button for AskForFile.
func (l *List) OpenFileButton(open func(path string)) menu.Control {
	return menu.Button("Open a file", view.Open, input.Nothing, func() { l.AskForFile(open) })
}

// TakeFile passes a file on to the screen on show, if that is a list which takes files.
func (s *Stack) TakeFile(path string) {
	if l, ok := s.Top().(*List); ok && l.openFile != nil {
		l.Problem = ""
		l.openFile(path)
	}
}
