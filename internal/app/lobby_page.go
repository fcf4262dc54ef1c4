package app

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/online/protocol"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

func (l *lobby) page() menu.Page {
	p := menu.List(locale.T("Party"))
	p.Lines = []string{l.invitation()}
	p.AddGrid(seatsInRow, l.seatTiles(l.match().ShownSeats(), func(seat int, tile *menu.Control) {
		tile.Note, tile.Press = text.Title(l.stack.Devices.Name(l.seating()[seat])), func() { l.openSeat(seat) }
	}, func(bot int) { l.seats = l.seats.Without(bot) })...)
	p.AddGrid(1, l.rows()...)
	buttons := []menu.Control{menu.Button("Back", view.Back, input.Back, func() { l.keepChoices(); l.stack.Back() })}
	if l.online != nil {
		buttons = append(buttons, menu.Button("Join online", view.Join, input.Nothing, func() { l.online.join(l.List, *l.joined) }),
			menu.Button("Host online", view.Online, input.Nothing, l.hostOnline))
	}
	p.Add(append(buttons, l.draft.startButton())...)
	return p
}

func (l *lobby) hostOnline() {
	settings, err := protocol.SettingsOf(l.setup())
	if err != nil {
		l.Problem = locale.Sentence(err.Error())
		return
	}
	l.keepChoices()
	l.online.host(l.List, settings, *l.joined)
}

func (l *lobby) invitation() string {
	if !l.hasRoom() {
		return locale.T("Everyone is here. Press a seat to change it.")
	}
	if l.stack.Devices.Last == input.Touch {
		return locale.T("Tap a seat for a bot. Friends join by gamepad.")
	}
	return locale.T("To join, press {ways}.", l.waysToJoin(l.seating()))
}

func (l *lobby) openSeat(seat int) {
	var buttons []menu.Control
	if l.choices.Players > 1 {
		buttons = append(buttons, menu.Button("Leave the party", view.Quit, input.Nothing, func() { l.stack.Back(); l.part(seat) }))
	}
	l.openSnakes(int(l.seats[seat].Look), nil, buttons...)
}
