package app

import (
	"fmt"
	"testing"

	"snakegame/internal/locale"
)

// speaks gives a machine a language that has only a nickname, a bot's name and a refusal.
func (m *machine) speaks(nickname, bot, locked string) {
	m.t.Cleanup(func() { locale.Use(nil) })
	m.language = fmt.Appendf(nil, `
msgctxt "nickname"
msgid "Ziggy"
msgstr %q

msgid "Adder"
msgstr %q

msgid "The host has locked this room."
msgstr %q
`, nickname, bot, locked)
}

func TestEachPlayerReadsTheirOwnLanguageAndAllAgreeOnTheRound(t *testing.T) {
	n := newNetwork(t)
	ann := n.host("Ann")
	ann.speaks("Zickzack", "Otter", "Der Raum ist gesperrt.")
	unnamed, watcher := n.guest("Player", Visit{}), n.guest("Cy", Visit{Watch: true})
	watcher.speaks("ジグ", "マムシ", "")
	ann.do("Lock")
	late := n.machine("Di")
	late.speaks("", "", "Комната закрыта.")
	late.JoinRoom(roomAddress, Visit{})
	n.settle()
	late.shows("Комната закрыта.")

	ann.do("Start")
	ann.untilCard()
	for m, names := range map[*machine]string{ann: "You Zickzack Otter", unnamed: "Ann You Adder", watcher: "Ann ジグ マムシ"} {
		seats := m.shown.Status.Scores
		expect(t, "names", seats[0].Name+" "+seats[1].Name+" "+seats[2].Name, names)
		expect(t, "the result", m.result(), ann.result())
		expect(t, "connections, of which a disagreement costs one", m.link.Dials, 1)
	}
}

// result returns the points on the card, in its order.
func (m *machine) result() (points string) {
	for _, score := range m.shown.Page.Scores {
		points += fmt.Sprintln(score.Look, score.Points, score.Winner)
	}
	return points
}
