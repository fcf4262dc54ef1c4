package app

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/play"
	"snakegame/internal/input"
)

func twoPlayerRig(t *testing.T) *rig { return newRig(t, func(r *game.Rules) { r.Players = 2 }) }

func TestTwoPlayersSetOffTogetherTheWayEachLastChose(t *testing.T) {
	r := twoPlayerRig(t)
	r.press("up")
	r.wait(play.PartnerWait / 2)
	r.press("down")
	if r.shows("Waiting for Bo"); r.world().Tick != 0 {
		t.Fatal("the round began without the second player")
	}
	r.press("a")
	r.untilMove(1)
	if first, second := r.world().Snakes[0].Heading(), r.world().Snakes[1].Heading(); first != entities.Down || second != entities.Left {
		t.Errorf("they set off %v and %v", first, second)
	}
}

func TestAPlayerWhoNeverChoosesCannotHoldUpTheRound(t *testing.T) {
	r := twoPlayerRig(t)
	r.press("w")
	r.wait(play.PartnerWait + time.Second)
	if r.player().Moves == 0 {
		t.Error("the first player's snake has not moved")
	}
}

func TestLookingAwayCallsOffTheWaitForAPartner(t *testing.T) {
	r := twoPlayerRig(t)
	r.press("w")
	r.send(does(input.AutoPause))
	r.wait(2 * play.PartnerWait)
	if r.world().Tick != 0 {
		t.Error("the round began unseen")
	}
}

func TestAChoiceFromBeforeLookingAwayIsReplacedToo(t *testing.T) {
	r := twoPlayerRig(t)
	r.press("w")
	r.send(does(input.AutoPause))
	r.press("a up")
	r.untilMove(1)
	if second := r.world().Snakes[1].Heading(); second != entities.Left {
		t.Errorf("the second player set off %v", second)
	}
}
