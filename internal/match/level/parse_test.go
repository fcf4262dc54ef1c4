package level

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/store/storage"
)

const yard = `; a comment
name=Small Yard
author=Ann
goal=12
start
#####  #####
#          #
#       @  #

    @
#####  #####
end
`

func mustParse(t *testing.T, text string) *Level {
	t.Helper()
	l, err := Parse("yard.nsnake", "yard", storage.Decode([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestALevelGivesItsBoardStartsAndGoal(t *testing.T) {
	l, rules := mustParse(t, yard), game.Standard()
	rules = l.Apply(rules)
	if l.Name != "Small Yard" || len(l.Blocks) != 24 ||
		!slices.Equal(l.Starts, []entities.Point{{X: 8, Y: 2}, {X: 4, Y: 4}}) {
		t.Errorf("read %+v", l)
	}
	if rules.Width != 12 || rules.Height != 6 || rules.MaxSize != 12 || !rules.Wrap || rules.Level.Name != l.Name {
		t.Errorf("applied %+v", rules)
	}
}

func TestALevelWithNoKeysIsNamedForItsFileAndLeavesTheGoalAlone(t *testing.T) {
	l, rules := mustParse(t, yard[strings.Index(yard, "start"):]), game.Standard()
	rules.MaxSize = 7
	if rules = l.Apply(rules); l.Name != "yard" || rules.MaxSize != 7 {
		t.Errorf("name %q, max-size %d", l.Name, rules.MaxSize)
	}
}

func TestALineThatIsNotUTF8IsReported(t *testing.T) {
	if _, err := Parse("yard.nsnake", "yard", "; caf\xe9\nname=Caf\xe9\n"+yard); err == nil || !strings.Contains(err.Error(), "line 2: this is not UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(yard) }
	for name, text := range map[string]string{
		"CRLF":             swap("\n", "\r\n"),
		"BOM":              "\uFEFF" + yard,
		"UTF-16":           "\xFF\xFE" + strings.Join(strings.Split(yard, ""), "\x00") + "\x00",
		"trailing spaces":  swap("\n", strings.Repeat(" ", 600)+"\n"),
		"trailing tabs":    swap("\n", "\t\n"),
		"no last newline":  strings.TrimSpace(yard),
		"capitals":         swap("name", "NAME", "goal", "Goal", "start", "START", "end", "End"),
		"spaced keys":      swap("=", "\t= ", "start", "  start"),
		"colons":           swap("=", ": "),
		"quotes":           swap("Small Yard", `"Small Yard"`),
		"comments":         swap("12", "12 ; easy", "end", "end ; of the map", "; a comment", ";name=Old"),
		"unknown keys":     "date=today\ncomment=one\n  and two\n[level]\n" + yard,
		"keys last":        swap("goal=12\n", "") + "goal=12",
		"no-break spaces":  swap("  ", "\u00a0\u00a0"),
		"tabs of 8":        swap("#       @", "#\t@", "#          #", "#\t   #"),
		"tabs of 4":        swap("#       @", "#\t\t@", "#          #", "#\t\t   #", "\n    @", "\n\t@"),
		"a tab for a cell": swap("#       @", "#\t\t\t\t\t\t\t@"),
		"other floor":      swap("#          #", "#..é;~xx.. #"),
	} {
		got, want := mustParse(t, text), mustParse(t, yard)
		if got.firstLine = want.firstLine; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestABadLevelIsRefusedWithItsFileAndLine(t *testing.T) {
	swap := func(old, new string) string { return strings.ReplaceAll(yard, old, new) }
	for want, text := range map[string]string{
		"line 1: the file ends with no map":               "",
		"line 11: the file ends with no map":              swap("start\n", ""),
		"line 11: the map that starts on line 5 has no":   swap("end\n", ""),
		"line 5: the map has no start":                    swap("@", " "),
		"line 17: a second map":                           yard + yard,
		"line 1: the map is too small: it is 3x4":         "start\n@  \n\n\n###   \nend",
		"line 3: the map is too large: this row is 513":   "start\n@\n" + strings.Repeat("#", 513) + "\nend",
		"line 514: the map is too large":                  "start\n" + strings.Repeat("@...\n", 513) + "end",
		"line 3: walls shut the @ in":                     "start\n####\n#@ #\n####\n....\nend",
		"line 4: goal must be a whole number from 4 to 4": swap("12", "many"),
		`the floor cells of this map, not "49"`:           swap("12", "49"),
	} {
		_, err := Parse("yard.nsnake", "yard", text)
		if err == nil || !strings.HasPrefix(err.Error(), "yard.nsnake, line ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheLargestMapLoads(t *testing.T) {
	l := mustParse(t, "start\n"+strings.Repeat("@"+strings.Repeat(".", 511)+"\n", 512)+"end")
	if l.Width != game.MaxSide || l.Height != game.MaxSide {
		t.Errorf("%dx%d", l.Width, l.Height)
	}
}

func TestNamesAreHarmlessText(t *testing.T) {
	l := mustParse(t, strings.NewReplacer("Small", "\x1b[2JSm\aall", "Yard", "\u202eYard").Replace(yard))
	if l.Name != "Small Yard" {
		t.Errorf("name %q", l.Name)
	}
}

func FuzzALevelIsRefusedOrPlayable(f *testing.F) {
	f.Add(yard)
	f.Add("START\r\n#\t@\r\n\r\n\r\n....\r\nend\r\ngoal: \"5\"")
	f.Fuzz(func(t *testing.T, text string) {
		text = storage.Decode([]byte(text))
		l, err := Parse("yard.nsnake", "yard", text)
		if err != nil {
			return
		}
		rules := game.Standard()
		rules = l.Apply(rules)
		if err := rules.Validate(); err != nil || strings.ContainsFunc(l.Name, unicode.IsControl) {
			t.Fatalf("read %+v: %v", l, err)
		}
		if padded := mustParse(t, strings.ReplaceAll(text, "\n", "  \r\n")); !reflect.DeepEqual(padded, l) {
			t.Fatalf("trailing spaces turn %+v into %+v", l, padded)
		}
	})
}
