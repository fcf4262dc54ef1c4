package app

import (
	"path/filepath"
	"time"

	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/play"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/view"
)

// A page has room for this many of the notes on a backup or a restore.
const shownNotes = 2

var gainPictures = map[store.Gain]view.Picture{
	store.GainedScores: view.Trophy, store.GainedStars: view.Star, store.GainedLevelResults: view.Levels, store.GainedSnakes: view.Player,
	store.GainedDailies: view.Daily, store.GainedContests: view.Rival, store.GainedSaves: view.Continue, store.GainedLevels: view.Grid,
	store.GainedReplays: view.Replay, store.GainedChoices: view.Settings,
}

// backups are Back up and Restore, and the pages that they lead to.
type backups struct {
	stack   *screen.Stack
	profile *profile.Profile
	keeper  *play.Keeper
}

// addEntries adds the two to a list, which says why if either cannot be done.
func (b backups) addEntries(p *menu.Page, list *screen.List) {
	p.Add(menu.Control{
		Item:  menu.Entry(view.Download, locale.T("Back up"), locale.T("Save"), locale.T("Keep all that you have in one file")),
		Press: func() { b.backUp(list, b.keeper.Now()) },
	})
	p.Add(menu.Control{Item: menu.Entry(view.Open, locale.T("Restore"), locale.T("Choose"), locale.T("Add a backup to what you have here")), Press: func() {
		if b.stack.Host.Browser == nil {
			b.openFound()
		} else {
			list.AskForFile(func(path string) { b.restore(list, path) })
		}
	}})
}

func (b backups) backUp(list *screen.List, now time.Time) {
	files, onPage, path := b.keeper.Store, b.stack.Host.Browser != nil, store.BackupName(now)
	jobs.Load(b.keeper.Jobs, func() (*store.Export, error) {
		made, err := files.Export(now)
		if err == nil && !onPage {
			path, err = files.KeepBackup(made, now)
		}
		return made, err
	}, func(made *store.Export, err error) {
		if list.Complain(err); err != nil {
			return
		}
		where := locale.T("It is in the folder {folder}", locale.Text("folder", folders.At(filepath.Dir(path)).String()))
		if onPage {
			where, b.stack.Host.Requests.Download = locale.T("Look for it among your downloads"), &view.File{Name: path, Text: string(made.Zip)}
		}
		b.openOutcome(made.Notes, made.LeftOut, func() menu.Page {
			p := menu.List(locale.T("Backed up"))
			if made.LeftOut != nil {
				p.Title = locale.T("Not all backed up")
			}
			p.Lines = []string{locale.T("Keep this file safe, or take it to another computer or phone and choose Restore there.")}
			p.Add(menu.Control{Item: menu.Entry(view.Download, filepath.Base(path), "", where)})
			p.Add(b.stack.BackButton())
			return p
		})
	})
}

// openFound lists the backups that are where a player would keep one.
func (b backups) openFound() {
	var places []string
	for _, folder := range b.keeper.Store.BackupFolders {
		places = append(places, folders.At(folder).String())
	}
	jobs.Load(b.keeper.Jobs, b.keeper.Store.FindBackups, func(found []store.BackupFile, problems []error) {
		var list *screen.List
		list = b.stack.OpenList(func() menu.Page {
			p := menu.List(locale.T("Restore"))
			if p.Lines = []string{locale.T("Choose a backup. It is added to what you have, and you lose nothing.")}; len(found) == 0 {
				p.Lines = []string{locale.T("No backup was found.")}
			}
			for _, file := range found {
				item := menu.Entry(view.Open, locale.Moment(file.Modified), "", folders.At(file.Path).String())
				p.Add(menu.Control{Item: item, Press: func() { b.restore(list, file.Path) }})
			}
			if places != nil {
				p.Footnote = locale.T("Not listed? Put it in {folders}.", locale.Text("folders", locale.Either(places...)))
			}
			if b.stack.Host.Windowed {
				p.Footnote = locale.Sentences(p.Footnote, locale.T("Or drop it here."))
			}
			p.Add(b.stack.BackButton())
			return p
		})
		list.TakeFiles(func(path string) { b.restore(list, path) })
		list.Complain(problems...)
	})
}

func (b backups) restore(list *screen.List, path string) {
	files := b.keeper.Store
	var remembered store.Remembered
	var answers store.Answers
	jobs.Load(b.keeper.Jobs, func() (*store.Restored, error) {
		backup, err := files.ReadBackup(path)
		if err != nil {
			return nil, err
		}
		restored := files.Restore(backup)
		remembered, _ = files.Remembered() // a file that cannot be read was reported at the start
		answers = files.Answers()
		return restored, nil
	}, func(restored *store.Restored, err error) {
		if list.Complain(err); err != nil {
			return
		}
		b.keeper.Report.Scores = restored.Games
		b.profile.Adopt(restored.Choices, remembered, answers)
		outcome := b.openOutcome(restored.Notes, restored.Failures, func() menu.Page { return b.restoredPage(restored) })
		b.stack.Only(outcome)
		if restored.Choices.Language != "" {
			b.profile.Speak(b.profile.Preferences.Language, func(_ bool, err error) { outcome.Complain(err) })
		}
	})
}

// restoredPage leads home, since the screens that it came from show what there was before.
func (b backups) restoredPage(restored *store.Restored) menu.Page {
	p := menu.List(locale.T("Restored"))
	if p.Lines = []string{restored.Summary()}; restored.Failures != nil {
		p.Title = locale.T("Not all restored")
	}
	for i, count := range restored.Gains {
		if gain := store.Gain(i); count > 0 {
			p.Add(menu.Control{Item: menu.Entry(gainPictures[gain], gain.Words(count), "", "")})
		}
	}
	p.Add(menu.Button("Home", view.Home, input.Back, b.stack.Home))
	return p
}

// openOutcome shows a page with the notes under it. The console gets any that it has no room for.
func (b backups) openOutcome(notes []string, failures []error, page func() menu.Page) *screen.List {
	for _, note := range notes[min(len(notes), shownNotes):] {
		b.stack.Host.Log(note)
	}
	list := b.stack.OpenList(func() menu.Page {
		p := page()
		p.Footnote = locale.Sentences(notes[:min(len(notes), shownNotes)]...)
		return p
	})
	list.Complain(failures...)
	list.FocusLast()
	return list
}
