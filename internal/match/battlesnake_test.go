package match

import "testing"

// anyProgram stands for an outside bot that is never asked anything.
type anyProgram struct{ Program }

func TestADuelWithoutBotsIsNotRankedWithThoseOfTheOlderRules(t *testing.T) {
	setup := NewSetup().WithPreset("duel")
	setup.Bots, setup.Rules.Players = 0, 2
	spec := setup.Spec()
	if got := spec.Table(); got != "duel + battlesnake rules" {
		t.Errorf("its table is %q", got)
	}
	if spec.Rules.Battlesnake = false; spec.Table() != "duel" {
		t.Errorf("the table of a stored one is %q", spec.Table())
	}
}

func TestAStoredMatchKeepsItsRulesUnlessAnOutsideBotPlaysItsNextRound(t *testing.T) {
	for program, want := range map[Program]bool{nil: false, anyProgram{}: true} {
		setup := NewSetup()
		setup.OutsideBots = []Program{program}
		stored := setup.Spec()
		stored.Rules.Battlesnake = false
		if got := stored.Next().Rules.Battlesnake; got != want {
			t.Errorf("with the program %v, Battlesnake is %v in the next round", program, got)
		}
	}
}
