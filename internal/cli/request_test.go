package cli

import (
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/input"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestOptionsBeatPresetsWhichBeatSettings(t *testing.T) {
	for _, c := range []struct {
		config, args string
		change       func(*game.Rules)
	}{
		{"", "", func(*game.Rules) {}},
		{"", "--wait -1 --grow -10 --Bonus FALSE --walls SOLID", func(r *game.Rules) { r.Pace, r.Grow, r.Bonus, r.Wrap = game.PerKey, -10, false, false }},
		{"", "--board 9X8 --size 2 --max-size 9 --shed 4 --sheds -1", func(r *game.Rules) {
			r.Width, r.Height, r.Size, r.MaxSize, r.Shed, r.Sheds = 9, 8, 2, 9, 4, -1
			r.FairExits = false // as in a daily challenge
		}},
		{"", "--evade 7 --cannibal --food_spacing --wait=20 --grace 0", func(r *game.Rules) {
			r.Evade, r.Cannibal, r.FoodSpacing, r.Pace, r.Wait, r.Grace = 7, true, true, game.Fixed, 20, 0
		}},
		{"", "--players 2", func(r *game.Rules) { r.Players, r.Deadly = 2, true }},
		{"", "--contact pass --players 2", func(r *game.Rules) { r.Players = 2 }},
		{"", "--rival easy --contact deadly", func(r *game.Rules) { r.RivalPace, r.Deadly = ai.RivalPace("easy"), true }},
		{"", "--grow 2 --preset calm", func(r *game.Rules) { r.Grow, r.Cannibal = 2, true }},
		{"grow = 4\ngrace = 7", "--grace 8", func(r *game.Rules) { r.Grow, r.Grace = 4, 8 }},
		{"grow = 4\ngrace = 7", "--preset calm", func(r *game.Rules) { r.Grow, r.Grace, r.Cannibal = 0, 7, true }},
		{"grow = 4\npreset = 'calm'", "", func(r *game.Rules) { r.Grow, r.Cannibal = 4, true }},
		{"preset = 'hypnotic'", "--preset calm", func(r *game.Rules) { r.Grow, r.Cannibal = 0, true }},
		{"grow = 4\ncontact = 'deadly'\nlevel = 'lawn'", "--preset standard", func(*game.Rules) {}},
		{"", "--peacock wild --preset fill --preset standard", func(r *game.Rules) { r.FairPeacock = false }},
		{"peacock = 'wild'", "--preset standard", func(r *game.Rules) { r.FairPeacock = false }},
		{"peacock = 'wild'", "--peacock fair", func(*game.Rules) {}},
		{"level = 'lawn'", "--board 9x9", func(r *game.Rules) { r.Width, r.Height = 9, 9 }},
	} {
		t.Run(c.config+" "+c.args, func(t *testing.T) {
			m := newMachine(t)
			m.configure(c.config)
			m.run(0, c.args+" --no-menu --mode basic", "")
			want := game.Standard()
			if c.change(&want); m.window.rules != want {
				t.Errorf("got  %+v\nwant %+v", m.window.rules, want)
			}
		})
	}
}

func TestALevelLiesBetweenTheSettingsAndSingleOptions(t *testing.T) {
	m := newMachine(t)
	m.configure("board = '9x9'\nmax-size = 5")
	m.write("data/snakegame/levels/yard.nsnake", "goal=8\nstart\n######\n# @  #\n#    #\n#    #\n######\nend\n")
	for args, goal := range map[string]int{"--level YARD": 8, "--max-size 7 --level yard": 7} {
		if m.run(0, args, "Ann\n2\n4\n"); m.window.rules.Width != 6 || m.window.rules.MaxSize != goal {
			t.Errorf("%s: %+v", args, m.window.rules)
		}
	}
}

func TestSettingsAnswerTheMenuAndSetTheLook(t *testing.T) {
	m := newMachine(t)
	m.configure("\uFEFFname = 'Ann'\r\nspeed = 3\r\nMode = 'Basic'\r\nvolume = 5\r\nmute = true\r\n" +
		"[colors]\r\nhead = 'red/blue'\r\n[keys]\r\nquit = ['x']\r\n")
	m.run(0, "--colour head=yellow --color food=white --mute off --preset touch --theme Night --reduced-motion --fullscreen", "")
	prefs := m.window.prefs
	if head := prefs.Colors[theme.Head]; head.Fore.Name != "yellow" || head.Back.Name != "blue" || !prefs.Colors[theme.Food].Fore.Chosen() {
		t.Errorf("colours: %+v", prefs.Colors)
	}
	if prefs.Volume != 5 || prefs.Mute || !prefs.Pad || prefs.Theme != theme.Night || !prefs.ReducedMotion || !prefs.Fullscreen ||
		prefs.Keys.Lookup("x").Action != input.Quit {
		t.Errorf("preferences: %+v", prefs)
	}
	if m.window.names[0] != "Ann" || m.window.rules.Speed != game.Fast {
		t.Errorf("%v play %+v", m.window.names, m.window.rules)
	}
}

func TestAMistakeInTheSettingsNamesItsLine(t *testing.T) {
	m := newMachine(t)
	for mistake, fix := range map[string]string{
		"wals = 'solid'":          `did you mean "walls"?`,
		"walls = 'sold'":          "did you mean solid?",
		"size = 600":              "from 0 to 599",
		"board = '2x2'":           "from 4x4 to 512x512",
		"colors.head = 'yelow'":   "did you mean yellow?",
		"keys.quit = ['escaped']": "did you mean escape?",
	} {
		m.configure("grace = 5\n" + mistake + "\nevade = 3\n")
		m.run(2, "", "")
		m.expect(m.errOut, "config.toml:2: ", fix)
	}
	m.configure("grace = 5\n")
	if m.run(2, "--size 600", ""); strings.Contains(m.errOut, "config.toml") {
		t.Errorf("the settings are blamed for an option: %s", m.errOut)
	}
}

func TestEveryLineOfTheExampleSettingsIsValid(t *testing.T) {
	m := newMachine(t)
	m.run(0, "config", "")
	example, section, tried := m.out, "", 0
	m.configure(example)
	m.run(0, "--no-menu", "")
	for line := range strings.Lines(example) {
		if strings.HasPrefix(line, "[") {
			section = line
		}
		if setting, ok := strings.CutPrefix(line, "# "); ok {
			if strings.HasPrefix(setting, "bot =") {
				m.configure(setting) // it is read, but these rules keep the game from calling on it
				if m.run(2, "--no-menu", ""); !strings.Contains(m.errOut, "cannot express") {
					t.Errorf("%s: %s", setting, m.errOut)
				}
				tried++
				continue
			}
			m.configure(section + setting)
			m.run(0, "--no-menu", "")
			tried++
		}
	}
	names := 0
	for _, inSection := range settingNames() {
		names += len(inSection)
	}
	if tried != names {
		t.Errorf("the example has %d of the %d settings", tried, names)
	}
}

func TestWhatWasChosenOnScreenBeatsTheSettingsAndOptionsBeatBoth(t *testing.T) {
	m := newMachine(t)
	m.configure("theme = 'phone'\nvolume = 5\nrival = 'easy'\n")
	m.write("data/snakegame/preferences.json", `{"format": 1, "theme": "night", "mute": true, "keys": {"quit": ["x"]},
		"play": {"players": 1, "rival": "hard", "preset": "standard", "wrap": false, "width": 16, "height": 12}}`)
	m.window.player = func(frame *view.View) input.Action {
		if frame.Status != nil {
			return input.Interrupt
		}
		return input.Confirm
	}
	m.run(0, "home", "")
	if p := m.window.prefs; p.Theme != theme.Night || !p.Mute || p.Volume != 5 || p.Keys.Lookup("x").Action != input.Quit || m.window.rules.Width != 16 {
		t.Errorf("%+v with %+v", p, m.window.rules)
	}
	if m.run(0, "--no-menu", ""); m.window.rules.Width != 30 {
		t.Errorf("the Play screen's choices reached the command line's game: %+v", m.window.rules)
	}
	m.run(0, "home --theme garden --mute=false --board 12x12", "")
	if p := m.window.prefs; p.Theme != theme.Garden || p.Mute || m.window.rules.Width != 12 || !m.window.rules.Wrap {
		t.Errorf("%+v with %+v", p, m.window.rules)
	}
}
