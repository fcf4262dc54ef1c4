package app

import (
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/store/scores"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// Browser is what the screens know of the web page that they are on.
// A player there cannot reach the game's files, so the screens offer to download and open them.
type Browser struct {
	Address       string // with no #
	CanFillScreen bool
}

// openButton asks the player for a file.
func (a *App) openButton(open func(path string)) control {
	return a.button("Open a file", view.Open, input.Nothing, func() {
		asker := a.top()
		a.requests.ChooseFile, a.openFile = true, func(path string) {
			if a.top() == asker {
				open(path)
			}
		}
	})
}

func (a *App) takeFile(path string) {
	if a.openFile != nil {
		a.openFile(path)
	}
}

func (s *scoreScreen) fileButtons() []control {
	if len(s.tables) == 0 {
		return []control{s.openButton(s.merge)}
	}
	return []control{s.button("Download", view.Download, input.Nothing, s.download), s.openButton(s.merge)}
}

func (s *scoreScreen) download() {
	var table *scores.Table
	var err error
	s.await(func() { table, err = s.Store.Scores() }, func() {
		if err != nil {
			s.complain(err)
			return
		}
		s.requests.Download = &view.File{Name: "scores.txt", Text: table.Format()}
	})
}

func (s *scoreScreen) merge(source string) {
	path, err := s.Store.ScorePath()
	var imported scores.Imported
	s.await(func() {
		if err == nil {
			imported, err = scores.Import(s.Store.Storage, path, source)
		}
	}, func() {
		if s.news = ""; err != nil {
			s.complain(err)
			return
		}
		if s.news = "Added " + text.Count(imported.Added, "game") + "."; imported.Known > 0 {
			s.news += " Skipped " + text.Count(imported.Known, "game") + " that you had."
		}
		if len(imported.Warnings) > 0 {
			s.problem = sentence(imported.Warnings[0])
		}
		s.load(func() { s.focus = 0 })
	})
}

func (p *playback) downloadButtons() []control {
	if p.Browser == nil {
		return nil
	}
	return []control{p.button("Download", view.Download, input.Nothing, func() {
		p.requests.Download = &view.File{Name: "snakegame-" + strings.ToLower(p.replay.ID) + ".replay", Text: string(p.replay.Format())}
	})}
}
