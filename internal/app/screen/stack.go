// Package screen says what a screen is, keeps the stack of them, and has the list that most of them are.
package screen

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/view"
)

// Screen is one thing that can fill the display. None of its methods blocks.
type Screen interface {
	Keys() KeyUse
	Handle(input.Input)
	// Advance lets the time pass up to the present frame.
	Advance()
	Show(*view.View)
}

// KeyUse says how a screen reads the keyboard, besides by the player's bindings.
type KeyUse struct {
	Menu   bool // it has no game to steer, so a menu's fixed keys hold
	Party  bool // the third and fourth sets of keys steer
	Typing bool // a key stands for itself, and switches no preference
}

// Leaver is a screen that has something to store if the program ends on it.
type Leaver interface{ Leave(how input.Action) }

// Returner is a screen that looks at the files afresh when Back leads to it.
type Returner interface{ Return() }

// Staged is a screen that shows a game, rather than a backdrop.
type Staged interface{ Stage() *stage.Stage }

// Listener is a screen that has news from outside, even while others lie over it. It is the first of its stack.
type Listener interface {
	Listen()
	// HangUp is called once, when the screen goes for good.
	HangUp()
}

// Stack is the screen on show, over those that Back leads to.
type Stack struct {
	Home     func() // shows the home screen, in place of all others
	Backdrop *stage.Backdrop
	Devices  *menu.Devices
	Host     *Host

	screens []Screen
	stars   poppingStars
}

// Top returns the screen on show.
func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// Open shows a screen over the present one.
func (s *Stack) Open(screen Screen) { s.screens = append(s.screens, screen) }

// Only shows a screen in place of all others.
func (s *Stack) Only(screen Screen) {
	s.Close()
	s.screens = []Screen{screen}
}

// Close closes the stage of every screen that has one, and has a Listener hang up.
func (s *Stack) Close() {
	if listener := s.listener(); listener != nil {
		listener.HangUp()
	}
	for _, screen := range s.screens {
		if staged, ok := screen.(Staged); ok {
			staged.Stage().Close()
		}
	}
}

// Back returns to the screen before, or to the home screen if there was none.
func (s *Stack) Back() {
	if len(s.screens) == 1 {
		s.Home()
		return
	}
	s.screens = s.screens[:len(s.screens)-1]
	if returner, ok := s.Top().(Returner); ok {
		returner.Return()
	}
}

// Unwind returns to the first screen.
func (s *Stack) Unwind() { s.screens = s.screens[:1] }

// Listen has a Listener take its news.
func (s *Stack) Listen() {
	if listener := s.listener(); listener != nil {
		listener.Listen()
	}
}

func (s *Stack) listener() (listener Listener) {
	if len(s.screens) > 0 {
		listener, _ = s.screens[0].(Listener)
	}
	return listener
}

// BackButton returns the button that every page but the home screen ends with.
func (s *Stack) BackButton() menu.Control { return menu.Button("Back", view.Back, input.Back, s.Back) }

// Show fills in a view.
func (s *Stack) Show(v *view.View) {
	s.Top().Show(v)
	v.Listening = s.listener() != nil
	s.stars.show(v)
	s.Host.show(v)
}

// Leave has every screen store what it must, since the program is ending.
func (s *Stack) Leave(how input.Action) {
	for _, screen := range s.screens {
		if leaver, ok := screen.(Leaver); ok {
			leaver.Leave(how)
		}
	}
}

// Caption returns the window's title for a screen.
func Caption(screen string) string {
	return locale.T("SnakeGame - {screen}", locale.Text("screen", screen))
}
