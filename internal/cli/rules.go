package cli

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"snakegame/game"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match/preset"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/levels"
	"snakegame/internal/store/storage"
)

// standard is what is played unless something else is asked for.
var standard = game.Standard()

var rulesGroup = group{"Rules", []*option{
	boardOption,
	option{name: "walls", usage: "whether the edges lead round or kill", byDefault: "wrap"}.
		oneOf(words("wrap", "solid"), func(r *request, walls string) { r.Rules.Wrap = walls == "wrap" }),
	option{name: "size", usage: "the snake's size at the start", byDefault: strconv.Itoa(standard.Size)}.
		anyNumber(func(r *request) *int { return &r.Rules.Size }),
	option{name: "grow", usage: "the change in size for each food; may be 0 or negative", byDefault: strconv.Itoa(standard.Grow)}.
		anyNumber(func(r *request) *int { return &r.Rules.Grow }),
	option{name: "max-size", usage: "the size that wins; every floor cell unless given. Shrinking below 0 wins too", example: "100"}.
		number(setMaxSize),
	option{name: "shed", usage: "after every N moves without food, the size changes by sheds; 0 is off", byDefault: strconv.Itoa(standard.Shed)}.
		anyNumber(func(r *request) *int { return &r.Rules.Shed }),
	option{name: "sheds", usage: "the change in size that shedding makes; may be negative", byDefault: strconv.Itoa(standard.Sheds)}.
		anyNumber(func(r *request) *int { return &r.Rules.Sheds }),
	option{name: "evade", usage: "uneaten food moves elsewhere after N moves; 0 is off", byDefault: strconv.Itoa(standard.Evade)}.
		anyNumber(func(r *request) *int { return &r.Rules.Evade }),
	option{name: "cannibal", usage: "the snake may cross itself and reverse"}.
		onOff(func(r *request) *bool { return &r.Rules.Cannibal }),
	option{name: "wait", value: "MS", usage: "a fixed time for each move, in place of the speed's; 0 is flat out, and -1 is one move for each key", example: "150"}.
		number(setWait),
	gentleOption,
	option{name: "grace", value: "MS", usage: "a fatal move is held once for this long, so that a late turn still saves you", byDefault: strconv.Itoa(standard.Grace)}.
		anyNumber(func(r *request) *int { return &r.Rules.Grace }),
	option{name: "food-spacing", usage: "food avoids the outer ring and the cells near a head"}.
		onOff(func(r *request) *bool { return &r.Rules.FoodSpacing }),
	option{name: "bonus", usage: "now and then a second, timed food that is worth more", byDefault: strconv.FormatBool(standard.Bonus)}.
		onOff(func(r *request) *bool { return &r.Rules.Bonus }),
	option{name: "contact", usage: "whether running into another snake kills; pass for one player and deadly for more, unless given", example: "deadly"}.
		oneOf(words("pass", "deadly"), setContact),
	option{name: "starve", usage: "a snake dies after N moves without food; 0 is off", byDefault: strconv.Itoa(standard.Starve)}.
		anyNumber(func(r *request) *int { return &r.Rules.Starve }),
	peacockOption,
	option{name: "foods", usage: "how many ordinary foods are on the board, up to 9", byDefault: "1"}.
		number(func(r *request, foods int) error { r.Rules.ExtraFoods = foods - 1; return nil }),
	twistOption,
	option{name: "power-ups", usage: "now and then a timed pick-up: a shield, a bell, honey or shears"}.
		onOff(func(r *request) *bool { return &r.Rules.PowerUps }),
	option{name: "race", usage: "the first snake to eat N foods wins, the rival too; 0 is off", byDefault: strconv.Itoa(standard.Race)}.
		anyNumber(func(r *request) *int { return &r.Rules.Race }),
}}

var gentleOption = option{name: "gentle", usage: "for young players: 60% of the speed, which never rises, and three hearts, of which a crash costs one"}.
	onOff(func(r *request) *bool { r.gentleGiven = true; return &r.Rules.Gentle })

var peacockOption = option{name: "peacock", byDefault: "fair",
	usage: "a fair peacock never steps onto a body that cannot leave in time, and a wild one walks at random"}.
	oneOf(words("fair", "wild"), func(r *request, kind string) { r.Rules.FairPeacock = kind == "fair" })

var twistOption = &option{
	name: "twist", value: "A,B", byDefault: "none", choices: twistNames,
	usage: twistUsage(),
	set: func(r *request, names string) (err error) {
		r.Rules.Twists, err = game.ParseTwists(names)
		return err
	},
}

func twistUsage() string {
	usage := "changes to the rules, in any mix."
	for _, twist := range game.EachTwist() {
		usage += fmt.Sprintf(" %s - %s", twist, terms.Twists[twist].Summary)
	}
	return usage
}

func twistNames() (names []string) {
	for _, twist := range game.EachTwist() {
		names = append(names, twist.String())
	}
	return names
}

var boardOption = &option{
	name: "board", value: "WxH", byDefault: fmt.Sprintf("%dx%d", standard.Width, standard.Height), set: setBoard,
	usage: fmt.Sprintf("columns and rows, from %[1]dx%[1]d to %[2]dx%[2]d", game.MinSide, game.MaxSide),
}

var presetOption = &option{
	name: "preset", value: "NAME", byDefault: preset.Standard, choices: preset.Names, set: setPreset,
	usage: "a named set of rules, which single options override; the presets command lists them",
}

var levelOption = &option{
	name: "level", value: "NAME|FILE", example: "lawn", choices: levelNames, set: setLevel,
	usage: "a map with a goal, and perhaps twists and a mode, which single options override; the levels command lists them",
}

var boardPattern = regexp.MustCompile(`^\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*$`)

func setBoard(r *request, text string) error {
	sides := boardPattern.FindStringSubmatch(text)
	if sides == nil {
		return fmt.Errorf("give columns and rows from %[1]dx%[1]d to %[2]dx%[2]d, such as 30x20, not %.40[3]q", game.MinSide, game.MaxSide, text)
	}
	if r.Level != nil {
		return errors.New("a level brings its own board; give --board or --level, not both")
	}
	r.Rules.Width, _ = strconv.Atoi(sides[1])
	r.Rules.Height, _ = strconv.Atoi(sides[2])
	return nil
}

func setMaxSize(r *request, size int) error {
	if size == 0 {
		return errors.New("0 would be won before it began; give a size from 1 to the number of floor cells, or leave it out to play for them all")
	}
	r.Rules.MaxSize = size
	return nil
}

func setContact(r *request, contact string) {
	r.Rules.Deadly, r.Passing = contact == "deadly", contact == "pass"
}

func setWait(r *request, milliseconds int) error {
	r.Rules.SetWait(milliseconds)
	return nil
}

func setPreset(r *request, name string) (err error) {
	if r.Preset, err = preset.Find(name); err != nil {
		return err
	}
	if r.Preset.Apply(&r.Rules); len(r.botAddresses) > 0 { // from the settings file
		preset.Battlesnake(&r.Rules)
	}
	if r.Preset.Bots > 0 {
		r.botsGiven, r.Rounds = false, r.Preset.Rounds
	}
	r.prefs.Pad = r.prefs.Pad || r.Preset.Pad
	if r.Preset.Mode != "" {
		r.mode = r.Preset.Mode
	}
	return nil
}

func setLevel(r *request, name string) (err error) {
	folder, _ := r.levels.Path()
	if r.Level, err = levels.Find(storage.Disk, folders.Expand(name), folder); err != nil {
		return err
	}
	r.Rules = r.Level.Apply(r.Rules)
	r.mode, r.Rival = cmp.Or(r.Level.Mode, r.mode), cmp.Or(r.Level.Rival, r.Rival)
	return nil
}

func levelNames() []string {
	folder, _ := folders.Find().Levels.Path()
	all, _ := levels.List(storage.Disk, folder)
	return levels.ShortNames(all)
}
