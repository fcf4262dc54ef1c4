package tour

import (
	"slices"

	"snakegame/internal/dev/roomtest"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/locale"
)

// oneRound leaves the party's choices much as party does, and plays nothing.
func (w *walk) oneRound() {
	w.Press("Party")
	for _, label := range []locale.Message{"Bots", "Rounds", "Rounds"} {
		w.click(input.ClickLess, w.Find(label))
	}
	w.Press("Start")
}

// Stops brings a new player to each page of a Walk that is wanted, and hands them over there for good.
func Stops(t Failer, o Options, wanted func(name string) bool, take func(name string, p *Player)) {
	taken := map[string]bool{}
	stop := func(name string, p *Player) bool {
		if !IsFirst(name) || taken[name] || !wanted(name) {
			return false
		}
		taken[name] = true
		take(name, p)
		return true
	}
	for _, p := range parts {
		for follow(t, o, append(slices.Clip(p.needs), p.walk), stop) {
		}
	}
}

// follow goes along a route until it is stopped, and reports whether it was.
func follow(t Failer, o Options, route []part, stop func(name string, p *Player) bool) (stopped bool) {
	w := &walk{Player: NewPlayer(t, o), visits: map[string]int{}}
	w.visit = func(name string, p *Player) {
		if i := slices.Index(w.others, p); i >= 0 { // whoever is taken keeps the others' time
			p.others = append(slices.Delete(slices.Clone(w.others), i, i+1), w.Player)
			defer func() { p.others = nil }()
		}
		if stopped = stop(name, p); stopped {
			panic(w) // a part has no other way out
		}
	}
	defer func() {
		if stopped {
			_ = recover()
		}
		for _, p := range append(w.others, w.Player) {
			p.Close()
		}
	}()
	for _, p := range route {
		w.fromHome(p)
	}
	return false
}

// Files returns the player's storage.
func (p *Player) Files() *storagetest.Memory { return p.files }

// Link returns the player's way to the server.
func (p *Player) Link() *roomtest.Link { return p.link }

// Others returns those at the other machines in the player's room.
func (p *Player) Others() []*Player { return p.others }
