package app

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

// doorPage is the room's page while this machine has no place in it, or cannot reach it.
func (r *room) doorPage() menu.Page {
	s, home := r.session, menu.Button("Home", view.Home, input.Back, r.stack.Home)
	if r.stage == knocking {
		p := menu.List(locale.T("Joining the room..."))
		if s.Address().Code == "" {
			p.Title = locale.T("Opening a room...")
		} else if r.returns {
			p.Title = locale.T("Taking your seat...")
		}
		p.Add(menu.Button("Cancel", view.Back, input.Back, r.stack.Home))
		return p
	}
	if r.stage == unanswered {
		p := menu.List(locale.T("The server is not answering"))
		p.Lines = []string{locale.T("It may have gone, or your connection may be down."), locale.T("The game keeps trying, and takes you back if it gets through.")}
		p.Add(menu.Button("Leave", view.Quit, input.Quit, r.stack.Home))
		return p
	}
	p := menu.List(locale.T("Cannot join the room"))
	if s.Lobby != nil {
		p.Title = locale.T("You are out of the room")
	} else if r.opening != nil {
		p.Title = locale.T("Cannot open a room")
	}
	p.Lines = []string{s.Refusal.Error()}
	p.Add(append([]menu.Control{home}, r.remedies()...)...)
	return p
}

// remedies returns what may help after a refusal, the likeliest last.
func (r *room) remedies() []menu.Control {
	s := r.session
	retry := func(label locale.Message, picture view.Picture, watching bool) menu.Control {
		return menu.Button(label, picture, input.Nothing, func() {
			r.watch(watching)
			s.Retry()
			r.turnTo(knocking)
		})
	}
	again := retry("Try again", view.Again, r.watching)
	switch s.Refusal {
	case protocol.Full:
		return []menu.Control{again, retry("Watch", view.Eye, true)}
	case protocol.NoWatching:
		return []menu.Control{again, retry("Take a seat", view.Player, false)}
	case protocol.Replaced:
		return []menu.Control{retry("Play here", view.Play, r.watching)}
	case protocol.NoRoom:
		return []menu.Control{menu.Button("Change the code", view.Keyboard, input.Nothing, func() { r.online.askAddress(s.Address().Server, s.Address().Code, r.people) })}
	case protocol.Older:
		if r.stack.Host.Browser != nil {
			return []menu.Control{menu.Button("Reload", view.Again, input.Nothing, func() { r.stack.Host.Requests.Reload = true })}
		}
	case protocol.Unreachable, protocol.Busy:
		if r.opening != nil && s.Lobby == nil && r.online.ServeNetwork != nil {
			return []menu.Control{menu.Button("Host here", view.Online, input.Nothing, func() { r.online.offerNetwork(*r.opening, r.people) }), again}
		}
		return []menu.Control{again}
	case protocol.Locked, protocol.TooMany, protocol.Gone:
		return []menu.Control{again}
	}
	return nil
}
