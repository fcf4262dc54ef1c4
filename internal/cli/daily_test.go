package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

type printedDaily struct {
	Date    daily.Date
	Options []string
}

func (m *machine) printDaily(args string) (printed printedDaily) {
	m.Helper()
	m.run(0, "daily --json "+args, "")
	if err := json.Unmarshal([]byte(m.out), &printed); err != nil || m.window.opened {
		m.Fatalf("%v in %q; a window opened: %v", err, m.out, m.window.opened)
	}
	return printed
}

func TestSimWithThePrintedOptionsPlaysThatVeryGame(t *testing.T) {
	const ticks = 900
	m := newMachine(t)
	first := m.printDaily("--date 2027-01-04").Date
	for date := first; date < first+14; date++ {
		options := m.printDaily("--date " + date.String()).Options
		m.run(0, "sim --json --pilot astar --max-ticks 900 --record sim.replay "+strings.Join(options, " "), "")
		spec := daily.On(date).Spec("")
		spec.Players = spec.Players.PilotedBy("astar", "")
		world, pilots, err := spec.Start()
		for err == nil && !world.Over() && world.Tick < ticks {
			world.Step(pilots...)
		}
		m.expect(m.out, match.ResultOf(spec.Seed, world).String())
		if recording, err := replay.Load(storage.Disk, "sim.replay"); err != nil || recording.Rules != spec.Rules {
			t.Errorf("%s: sim has other rules, or %v", date, err)
		}
	}
}

func TestTheDailyIsTodaysAndPrintsWhateverTheSettings(t *testing.T) {
	m := newMachine(t)
	m.configure("nonsense")
	before := daily.DateOf(time.Now())
	if date := m.printDaily("").Date; date < before || date > daily.DateOf(time.Now()) {
		t.Errorf("today is %s", date)
	}
}

func TestNoSettingChangesADaily(t *testing.T) {
	m := newMachine(t)
	m.configure("name = 'Ann'\nmode = 'both'\nspeed = 'fast'\nboard = '12x12'\ntwist = 'dark'\nplayers = 2\npilot = 'auto'\ngrace = 900\n")
	m.run(0, "daily --date 2027-01-04", "")
	date, _ := daily.ParseDate("2027-01-04")
	if want := daily.On(date).Spec("").Rules; m.window.rules != want || strings.Join(m.window.names, ",") != "Ann" {
		t.Errorf("%v played %+v, want %+v", m.window.names, m.window.rules, want)
	}
}

func TestDailyRefusesAWrongDateAndAnyRule(t *testing.T) {
	m := newMachine(t)
	for args, want := range map[string]string{"--date 5.1.2027": "YYYY-MM-DD", "--date 2027-02-30 --json": "YYYY-MM-DD", "--speed fast": "--speed"} {
		m.run(misused, "daily "+args, "")
		m.expect(m.errOut, want)
	}
}
