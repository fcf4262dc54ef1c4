package app

import (
	"slices"

	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/stage"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/reward"
	"snakegame/internal/view"
)

// A snake's tile takes this many columns of room, at least.
const snakeRoom = 3

// featureColumns returns how many stand side by side: on an upright screen, each needs the whole width.
func featureColumns(display *stage.Display) int {
	if display.Room.X > display.Room.Y {
		return 2
	}
	return 1
}

// snakesScreen is one person's name and snake, and the snakes that are still to earn.
type snakesScreen struct {
	profile    *profile.Profile
	display    *stage.Display
	collection reward.Collection
	person     int
	seat       *roomSeat // nil outside a room
	online     Online
	nameEntry  func(view.Item, func(string)) menu.Control
	buttons    []menu.Control
}

// roomSeat is how a room knows a person.
type roomSeat struct {
	nickname string        // is shown until they choose a name
	loan     func() string // says why they wear another snake than they chose, or is ""
}

// loadCollection waits for the games that are being stored, since their scores count.
func (a *App) loadCollection(then func(reward.Collection)) {
	a.jobs.AfterAll(func() {
		games, now := a.keeper.Report.Scores, a.display.Now
		jobs.Load(a.jobs, func() (reward.Collection, error) { return a.store.KeepCollection(games, now) }, func(c reward.Collection, err error) {
			if err != nil {
				a.host.Warn(err.Error())
			}
			then(c)
		})
	})
}

// openSnakes ends the page with Back and any other buttons.
func (a *App) openSnakes(person int, seat *roomSeat, buttons ...menu.Control) {
	a.loadCollection(func(c reward.Collection) {
		s := a.newSnakesScreen(c, person, seat, buttons)
		a.stack.OpenList(s.page).Focus = max(0, slices.IndexFunc(s.page().Controls(), func(c menu.Control) bool { return c.On }))
	})
}

// openName opens the first person's page with the focus on their name.
func (a *App) openName() {
	a.loadCollection(func(c reward.Collection) { a.stack.OpenList(a.newSnakesScreen(c, 0, nil, nil).page) })
}

func (a *App) newSnakesScreen(c reward.Collection, person int, seat *roomSeat, buttons []menu.Control) *snakesScreen {
	return &snakesScreen{a.profile, a.display, c, person, seat, a.online, a.nameEntry, append([]menu.Control{a.stack.BackButton()}, buttons...)}
}

func (s *snakesScreen) page() menu.Page {
	p, owned, left := menu.List(locale.T("Your snake")), s.collection.Owned(), s.collection.ToEarn()
	worn := s.profile.Look(s.person)
	name := menu.Entry(view.Pencil, locale.T("Name"), s.profile.Setup.Names[s.person], locale.T("Your scores are kept under it"))
	if s.seat != nil {
		if name.Note = locale.T("Everyone in the room sees it"); match.IsDefaultName(s.online.Public(name.Value)) {
			name.Value = s.seat.nickname
		}
		if loan := s.seat.loan(); loan != "" {
			p.Lines = []string{loan}
		}
	}
	p.Add(s.nameEntry(name, func(name string) { s.profile.Rename(s.person, name) }))

	var tiles, tasks []menu.Control
	for _, l := range owned {
		item := view.Item{Kind: view.SeatTile, Taken: true, Look: l, Label: locale.T(l.Name()), On: l == worn}
		tiles = append(tiles, menu.Control{Item: item, Press: func() { s.profile.Wear(s.person, l) }})
	}
	p.Add(menu.Heading(locale.T("Yours"), "", locale.T("{won} of {snakes}", locale.Int("won", len(owned)), locale.Int("snakes", len(owned)+len(left)))))
	p.AddGrid(min(max(s.display.Room.X/snakeRoom, 3), 6), tiles...)

	for _, r := range left {
		tasks = append(tasks, menu.Control{Item: rewardFeature(r)})
	}
	if tasks != nil {
		p.Add(menu.Heading(locale.T("Still to earn"), "", ""))
		p.AddGrid(featureColumns(s.display), tasks...)
	}
	p.Add(s.buttons...)
	return p
}

// rewardFeature shows a snake that is still to earn. A task that is done in one go has no progress to show.
func rewardFeature(r reward.Reward) view.Item {
	item := view.Item{Kind: view.Feature, Look: r.Look, Locked: true, Label: locale.T(r.Look.Name()), Note: r.Task}
	if r.Need > 1 {
		item.Progress, item.Value = view.Stars{Won: r.Have, Of: r.Need}, locale.T("{have} of {need}", locale.Int("have", r.Have), locale.Int("need", r.Need))
	}
	return item
}
