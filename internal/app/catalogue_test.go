package app

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"snakegame/internal/app/screen"
	"snakegame/internal/dev/pseudo"
	"snakegame/internal/input"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

// wordsOf returns all that a view says in words. Names, keys and what is being typed are the player's own.
func wordsOf(v *view.View) []string {
	words, scores, items := []string{v.Caption}, []view.Score{}, []view.Item{}
	if v.Hint != nil {
		items = append(items, *v.Hint)
	}
	if s := v.Status; s != nil {
		words, scores = append(append(words, s.Best, s.Length, s.Lead), s.Details...), s.Scores
		for _, power := range s.Powers {
			words = append(words, power.Name)
		}
	}
	if p := v.Page; p != nil {
		words = append(append(words, p.Title, p.Badge, p.Footnote, p.Problem), p.Lines...)
		scores, items = append(scores, p.Scores...), slices.Concat(items, p.Figures, slices.Concat(p.Rows...))
		for _, help := range p.Keys {
			words = append(words, help.Label)
		}
	}
	for _, score := range scores {
		words = append(words, score.Name, score.Note)
	}
	for _, item := range items {
		if item.Kind != view.Letter {
			words = append(words, item.Label, item.Value, item.Note)
		}
	}
	return words
}

// isOneEntry reports whether a text has no word outside the one entry of the catalogue that it begins with.
func isOneEntry(text string) bool {
	depth := 0
	for i, r := range text {
		switch string(r) {
		case pseudo.Open:
			depth++
		case pseudo.Close:
			depth--
		}
		if depth == 0 {
			return i > 0 && text[i:] == pseudo.Close
		}
	}
	return false
}

func TestEveryScreenSpeaksOnlyInWholeEntriesOfTheCatalogue(t *testing.T) {
	pseudo.Use(t)
	said := heard{}
	r := newSitting(t, noFiles())
	r.period, r.onDraw = 200*time.Millisecond, said.note
	r.profile.Setup.Rules.Wrap, r.host.Browser = false, &screen.Browser{Address: pageAddress}
	visit := func(labels ...string) {
		t.Helper()
		r.Home()
		r.send()
		for _, label := range labels {
			r.click(pseudo.Open + label + pseudo.Close)
		}
	}
	playOut := func() {
		r.press("up w")
		r.untilMove(2)
		r.press("escape")
		r.handOver("greedy")
		r.untilResult()
		r.press("z") // which does nothing
	}

	for _, way := range [][]string{
		{"Play"}, {"Change", "easy", "Finish line", "Start"}, {"Levels", "Lawn"}, {"Levels", "Lawn"}, {"Daily", "Play today"},
		{"Party", "Game", "Game", "Start"}, {"Change", "More", "Players", "Back", "Twists", "portal", "Power-ups", "Foods", "Start"},
	} {
		visit(way...)
		playOut()
	}
	r.click(pseudo.Open + "Watch replay" + pseudo.Close)
	r.press("+ p")
	visit("Party", "Game", "Start")
	r.press("up")
	r.untilMove(1)
	r.press("escape backspace")
	for _, way := range [][]string{{"Saved"}, {"Replays"}, {"Daily"}, {"Levels"}, {"Settings", "Reset"}, {"Settings", "Keys", "Pause"}, {"Next snake", "Name"}} {
		visit(way...)
	}
	for _, way := range [][]string{{"New game"}, {"New game", "More"}, {"Party"}, {"Scores"}, {"Settings"}, {"Help"}} {
		visit(way...)
		for i := range r.items() {
			for turns := 0; turns < 10 && i < len(r.items()) && r.items()[i].Kind == view.Choice; turns++ {
				r.clickItem(input.Click, i)
			}
		}
	}
	said.mustBeEntries(t, 500)
}

// heard is every text that a tour has met.
type heard map[string]bool

func (said heard) note(v *view.View) {
	for _, words := range wordsOf(v) {
		said[words] = true
	}
}

func (said heard) mustBeEntries(t *testing.T, least int) {
	// A name, a figure, a set of keys, or one key.
	own := regexp.MustCompile(`^(Ann|Bo|Cy|Di|[\d:.]*|[A-Z]{4}|.|F11|Space|Backspace)$`)
	unfilled := regexp.MustCompile(`\{\w+\}`)
	for words := range said {
		if !own.MatchString(words) && !isOneEntry(words) || unfilled.MatchString(words) {
			t.Errorf("a screen says %q", words)
		}
	}
	if len(said) < least {
		t.Errorf("the tour met only %d texts", len(said))
	}
}

func TestARoomSpeaksOnlyInWholeEntriesOfTheCatalogue(t *testing.T) {
	pseudo.Use(t)
	said, n := heard{}, newNetwork(t)
	n.period = 50 * time.Millisecond
	arrive := func(name string) *machine {
		m := n.machine(name)
		m.onDraw = said.note
		return m
	}
	do := func(m *machine, labels ...string) {
		t.Helper()
		for _, label := range labels {
			m.do(pseudo.Open + label + pseudo.Close)
		}
	}
	ann, bo, cy, di := arrive("Ann"), arrive("Bo"), arrive("Cy"), arrive("Di")
	ann.online.Server, ann.online.ServeNetwork = "", func() (string, error) { return roomAddress.Server, nil }
	do(ann, "Party", "Join online", "Join", "Cancel", "Game", "Game", "Host online", "Host on this network", "Copy link", "QR code", "Back")
	bo.JoinRoom(roomAddress, Visit{})
	di.JoinRoom(roomAddress, Visit{Watch: true})
	bo.link.RoundTrip = 300 * time.Millisecond
	n.wait(3 * time.Second)
	ann.do("Bo")
	do(ann, "Back", "Leave", "Back", "Start")
	cy.JoinRoom(roomAddress, Visit{})
	bo.link.Down = true
	ann.untilRunning()
	ann.press("escape")
	bo.link.Down = false
	ann.untilCard()
	do(ann, "Room", "Lock")
	for _, refusal := range []protocol.Refusal{protocol.Full, protocol.NoRoom, protocol.NoWatching, protocol.Replaced, protocol.Busy} {
		n.server.Refusal = refusal
		di.JoinRoom(roomAddress, Visit{})
		n.settle()
	}
	do(ann, "Leave", "Leave", "Replays")
	said.mustBeEntries(t, 130)
}
