//go:build unix

package e2e

import "testing"

func TestTerminalSeatsFourPeopleByTheirKeys(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("", "home --name Ann")
	p.await("Party")
	p.press(append(homeToParty, "Enter")...)
	p.await("To join", "Normal bot", "Add a bot")
	p.press("w", "i", "t")
	p.await("WASD", "IJKL", "TFGH", "||||||4>")
	p.press("Enter")
	p.await("Press a direction", "@@", "&&", "33", "44", "TFGH Player 4")
	p.press("Left", "d", "k", "t")
	p.await("<@", "&>", "3v", "4^", "[] Ann", "|| Player 4")
}

func TestTerminalEndsAPartyOnAPodium(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--no-menu --players 3 --walls solid --board 20x12")
	p.press("Up", "w", "i")
	p.await("Player 2 wins!", "========&>", "Play again")
}

func TestTerminalScrollsAPartysLargeBoard(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--no-menu --players 2 --bots 1 --board 200x100")
	p.await("@@", "&&", ". Ann ", ". Player 2 ")
}
