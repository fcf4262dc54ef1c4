package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"snakegame/internal/store/storage"
)

var valid = Names{
	Options: {"speed", "board", "volume", "bonus", "max-size", "scores"},
	Colors:  {"snake", "food"},
	Keys:    {"up", "pause"},
}

const example = `# Café rules
speed = "fast"
max-size = 60 # cells
bonus = false

[colors]
snake = "#00ff00"

[keys]
up = ["w", 8]
pause = "p"
`

// load reads text as config.toml and describes each entry in a line.
func load(t *testing.T, text string) ([]string, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.toml", []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	entries, err := Load("config.toml", valid)
	var described []string
	for _, e := range entries {
		described = append(described, fmt.Sprintf("%d %s/%s %v", e.Line, e.Section, e.Name, e.Values))
	}
	return described, err
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	want := []string{"2 /speed [fast]", "3 /max-size [60]", "4 /bonus [false]", "7 colors/snake [#00ff00]", "10 keys/up [w 8]", "11 keys/pause [p]"}
	crlf := strings.ReplaceAll(example, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, text := range map[string]string{
		"clean":         example,
		"Notepad":       "\uFEFF" + strings.TrimSpace(crlf),
		"UTF-16":        utf16,
		"other letters": strings.NewReplacer("max-size", "Max_Size", "colors", "Colours", "keys", "KEYS").Replace(example),
		"dotted keys":   strings.NewReplacer("[colors]", "", "[keys]", "", "snake", "colors.snake", "up =", "keys.up =", "pause", "keys.pause").Replace(example),
	} {
		if got, err := load(t, text); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

// Strict TOML forbids this, but version 1.0.0 read it, and its example settings have both headings.
func TestDottedKeyMayStandAboveItsOwnSection(t *testing.T) {
	want := []string{"1 keys/up [w]", "3 keys/pause [p]"}
	if got, err := load(t, "keys.up = 'w'\n[keys]\npause = 'p'\n"); !slices.Equal(got, want) || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMistakeIsReportedWithItsLineAndItsFix(t *testing.T) {
	for text, want := range map[string]string{
		"\nsped = 1":                                      `2: unknown setting "sped"; did you mean "speed"?`,
		"[keys]\n\npaws = 'p'":                            `3: unknown setting "paws"; did you mean "pause"?`,
		"\n[colrs]\nsnake = 'red'":                        `2: unknown section "colrs"; did you mean [colors]?`,
		"\nkey.up = 'w'":                                  `2: unknown section "key"; did you mean [keys]?`,
		"[keys]\nup = 'w'\nvolume = 3":                    "3: volume belongs at the top",
		"snake = 'red'":                                   "1: snake belongs under [colors]",
		"\nspeed = fast\nbonus = true":                    `2: text needs quotes: write speed = "fast"`,
		"board = 40x30 # big\n":                           `1: text needs quotes: write board = "40x30"`,
		"[colors]\nsnake = #00ff00\n":                     `2: text needs quotes: write snake = "#00ff00"`,
		"[keys]\nup = [w, k]\n":                           "2: each item of a list needs quotes",
		"\nspeed = “fast”\n":                              "2: curly quotes",
		"bonus = False\n":                                 "1: write it in small letters: bonus = false",
		"volume =\nbonus = true":                          "1: volume has no value",
		"volume\u00A0= 3":                                 "1: this line has a special space",
		"\nspeed: fast\n":                                 "2: write a setting as name = value",
		"\n\n# Caf\xE9\n":                                 "3: this is not UTF-8",
		"s\x00=\x001\x00":                                 "1: this is not UTF-8",
		"# sped = 2\n[colors]\nfood = '#fff'\n\nsped = 1": `5: unknown setting "sped"`,
		"; note\n":                                        "1: write a setting as name = value",
		`scores = "C:\Users\Mo"`:                          "1: put text with backslashes in single quotes",
		"speed = \"fast\nbonus = true":                    "1: strings cannot contain newlines",
		"bonus = true\n[keys\nup = 'w'\n":                 "2: expected '.' or ']'",
		"volume = 1\nvolume = 2":                          "2: Key 'volume' has already been defined",
		"volume = 1\nVolume = 2":                          "2: volume: already set on line 1",
		"\nspeed = [1, 2]":                                "2: speed: takes one value",
		"\nvolume = 2026-01-01":                           "2: volume: takes \"text in quotes\"",
		"[keys]\nup = [{ key = 'w' }]":                    "2: up: takes \"text in quotes\"",
		"\n[[keys]]\nup = 'w'":                            "2: keys is a section",
		"\ncolours = 'red'":                               "2: colors is a section",
		strings.Repeat("a.", 16000) + "a = 1":             "1: more than 200 dots",
		strings.Repeat("#", maxBytes) + "\n":              " too large: the limit is 32 KiB",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), "config.toml:"+want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestMissingFileHasNoSettings(t *testing.T) {
	if entries, err := Load(filepath.Join(t.TempDir(), "none.toml"), valid); entries != nil || err != nil {
		t.Errorf("got %v, %v", entries, err)
	}
}

func TestWrapPointsAtTheEntry(t *testing.T) {
	entries, err := parse("config.toml", example, valid)
	if err != nil {
		t.Fatal(err)
	}
	cause := errors.New("too big")
	if err := entries[1].Wrap(cause); err.Error() != "config.toml:3: max-size: too big" || !errors.Is(err, cause) {
		t.Errorf("got %v", err)
	}
}

func FuzzSettingsAreValidOrLocated(f *testing.F) {
	f.Add([]byte(example))
	f.Add([]byte("keys = { up = [\n'w', 1.5] }\n[[a.b]]\nc = \x1b"))
	located := regexp.MustCompile(`^config.toml:[1-9]\d*: \PC+$`)
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, err := parse("config.toml", storage.Decode(data), valid)
		if err != nil && !located.MatchString(err.Error()) {
			t.Errorf("got %q", err)
		}
		for _, e := range entries {
			if e.Line < 1 || !slices.Contains(valid[e.Section], e.Name) || e.Section != Keys && len(e.Values) != 1 {
				t.Errorf("got %+v", e)
			}
		}
	})
}
