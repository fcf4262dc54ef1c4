package scores

import (
	"encoding/csv"
	"flag"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestNamesStayTextInASpreadsheetAndComeBackAsTyped(t *testing.T) {
	for typed, cell := range map[string]string{
		"a:b": "a:b", "Zoë": "Zoë", "小明": "小明", "#1": "#1", "2fast": "2fast", "O'Neil": "O'Neil", "a;b": "a;b",
		"=1+1": "'=1+1", "+1": "'+1", "-x-": "'-x-", "@me": "'@me", "＝1": "'＝1",
		`"Ace"`: `'"Ace"`, "'tis": "''tis", "'=1": "''=1", "007": "'007", "3/4": "'3/4", "True": "'True",
		`a,="b"`: `"a,=""b"""`,
	} {
		game := rene
		game.Name, game.Rules = typed, typed
		path := fileWith(t, "")
		add(t, path, game)
		if want := "31.5\t" + cell + "\tboth\tslow\t" + cell + "\t66\t"; !strings.Contains(contents(t, path), want) {
			t.Errorf("%q is stored as %q", typed, contents(t, path))
		}
		wantGames(t, load(t, path).Entries, game)
	}
}

func TestAnyNameIsShortStableAndNoFormula(t *testing.T) {
	tricky := rapid.OneOf(rapid.RuneFrom([]rune("=+-@'\",;|:# \t\n\x1b[0a\u0301\u202E")), rapid.Rune())
	rapid.Check(t, func(t *rapid.T) {
		game := rene
		game.Name = rapid.StringOfN(tricky, 0, 50, -1).Draw(t, "name")
		game.Rules = rapid.StringOf(tricky).Draw(t, "rules")
		game = game.cleaned()
		if game != game.cleaned() || utf8.RuneCountInString(game.Name) > 32 {
			t.Fatalf("cleaned to %+v", game)
		}

		row := rowOf(game)
		if table, err := Parse("", row, Query{}); err != nil || len(table.Entries) != 1 || table.Entries[0] != game {
			t.Fatalf("%q came back as %+v, %v", row, table, err)
		}
		spreadsheet := csv.NewReader(strings.NewReader(row))
		spreadsheet.Comma, spreadsheet.LazyQuotes = '\t', true
		cells, err := spreadsheet.Read()
		if err != nil || len(cells) != 7 || strings.ContainsAny(cells[1][:1]+cells[4][:1], "=+-@") {
			t.Fatalf("a spreadsheet sees %q, %v", cells, err)
		}
	})
}

// The same cases on every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }
