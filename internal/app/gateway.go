package app

import (
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

// The keyboards on screen: for a code alone, and for a link where no server is known.
var (
	codeKeys = []string{protocol.CodeLetters[:10], protocol.CodeLetters[10:]}
	linkKeys = []string{"abcdefghij", "klmnopqrst", "uvwxyz.:/#", "0123456789-"}
)

// gateway leads from a party to a room.
type gateway struct {
	Online
	stack      *screen.Stack
	jobs       *jobs.Queue
	openTyping func(*typing)
	enter      func(protocol.Address, *protocol.Settings, Visit, match.Roster)
}

// newGateway returns nil where there is no online play.
func (a *App) newGateway() *gateway {
	if a.online.Dial == nil {
		return nil
	}
	return &gateway{a.online, a.stack, a.jobs, a.openTyping, a.enterRoom}
}

// ifRooms goes on, or has a list say why this page cannot.
func (g *gateway) ifRooms(from *screen.List, then func()) {
	var hasRooms bool
	g.jobs.Await(func() { hasRooms = g.HasRooms == nil || g.HasRooms() }, func() {
		if hasRooms {
			then()
		} else {
			from.Problem = locale.T("This page has no online play, since its host serves only files and runs no rooms.")
		}
	})
}

// host opens a room on the server. With none, it offers to run one here.
func (g *gateway) host(from *screen.List, settings protocol.Settings, people match.Roster) {
	g.ifRooms(from, func() {
		if g.Server != "" {
			g.enter(protocol.Address{Server: g.Server}, &settings, Visit{}, people)
		} else {
			g.offerNetwork(settings, people)
		}
	})
}

// offerNetwork asks before a port is opened to other machines.
func (g *gateway) offerNetwork(settings protocol.Settings, people match.Roster) {
	var list *screen.List
	serve := func() {
		jobs.Load(g.jobs, g.ServeNetwork, func(server string, err error) {
			if list.Complain(err); err == nil {
				g.enter(protocol.Address{Server: server}, &settings, Visit{}, people)
			}
		})
	}
	list = g.stack.OpenList(func() menu.Page {
		p, buttons := menu.List(locale.T("Host online")), []menu.Control{g.stack.BackButton()}
		if g.ServeNetwork != nil {
			p.Lines = []string{
				locale.T("This computer can run the room itself, for friends on the same Wi-Fi or network."),
				locale.T("That opens a port to the network until you quit the game."),
			}
			buttons = append(buttons, menu.Button("Host on this network", view.Online, input.Nothing, serve))
		}
		p.Footnote = locale.T("To play with friends elsewhere, name a server in the settings file, or with --server.")
		p.Add(buttons...)
		return p
	})
	list.FocusLast()
}

// join asks which room.
func (g *gateway) join(from *screen.List, people match.Roster) {
	g.ifRooms(from, func() { g.askAddress(g.Server, "", people) })
}

// askAddress looks for a bare code on the given server, which may be "".
func (g *gateway) askAddress(server, typed string, people match.Roster) {
	n := &typing{title: locale.T("Join a room"), onward: "Join", entry: menu.TextEntry{Field: view.Field{Text: typed}, AddressKeys: codeKeys}}
	if n.advice = []string{locale.T("Type or paste the room's code, or its link.")}; server == "" {
		n.advice, n.entry.AddressKeys = []string{locale.T("Type or paste the room's link.")}, linkKeys
	}
	n.done = func() {
		if address, err := protocol.ParseLink(n.entry.Text, server); err != nil {
			n.Problem = locale.Sentence(err.Error())
		} else if g.Follow != nil && address.Server != g.Server {
			g.Follow(address.Link())
		} else {
			g.enter(address, nil, Visit{}, people)
		}
	}
	g.openTyping(n)
}
