package cli

import (
	"testing"

	"snakegame/game"
)

func TestTheGentleGameByOptionSettingAndMenu(t *testing.T) {
	for _, c := range []struct {
		lastAnswer, config, args, answer string
		speed                            game.Speed
		gentle                           bool
	}{
		{lastAnswer: "2", answer: "g", speed: game.Slow, gentle: true},
		{lastAnswer: "2", args: "--speed gentle", speed: game.Slow, gentle: true},
		{lastAnswer: "2", args: "--gentle --no-menu", speed: game.Normal, gentle: true},
		{lastAnswer: "2", config: "gentle = true", args: "--preset standard --speed 3", speed: game.Fast, gentle: true},
		{lastAnswer: "2", config: "gentle = false", answer: "gentle", speed: game.Slow, gentle: true},
		{lastAnswer: "g", args: "--no-menu", speed: game.Slow, gentle: true},
		{lastAnswer: "g", answer: "", speed: game.Slow, gentle: true},
		{lastAnswer: "g", answer: "1", speed: game.Slow},
		{lastAnswer: "g", args: "--speed slow", speed: game.Slow},
		{lastAnswer: "g", args: "--gentle=false --no-menu", speed: game.Slow},
	} {
		m := newMachine(t)
		m.run(0, "--name Ann --mode basic", c.lastAnswer+"\n")
		m.configure(c.config)
		if m.run(0, "--name Ann --mode basic "+c.args, c.answer+"\n"); m.window.rules.Speed != c.speed || m.window.rules.Gentle != c.gentle {
			t.Errorf("%+v: the speed is %s, and gentle is %t", c, m.window.rules.Speed, m.window.rules.Gentle)
		}
	}
}

func TestTheDailyChallengeIsNeverGentle(t *testing.T) {
	m := newMachine(t)
	m.run(0, "--name Ann --mode basic", "g\n")
	m.configure("gentle = true")
	if m.run(0, "daily", ""); m.window.rules.Gentle {
		t.Error("it is gentle")
	}
	m.run(2, "daily --gentle", "")
	m.expect(m.errOut, "--gentle")
}

func TestSimPlaysTheGentleGame(t *testing.T) {
	m := newMachine(t)
	m.run(0, "sim --seed 1 --gentle --board 8x6 --walls solid --moves UUUUL --trace", "")
	m.expect(m.out, `"hearts":3`, `"hearts":2`, `"result":"stopped"`, `"head":[3,0]`)
	m.run(0, "sim --seed 1 --gentle --board 8x6 --walls solid --moves UUUUUU --json", "")
	m.expect(m.out, `"result":"wall"`)
	m.run(0, "sim --seed 1 --speed gentle --level tulip --model careless --json --record run.replay", "")
	played := m.out
	m.run(0, "replay --verify run.replay", "")
	m.expect(m.out, played, `"result":"won"`)
	m.run(2, "sim --model good --pilot auto", "")
}
