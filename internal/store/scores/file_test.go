package scores

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/store/storage"
)

const (
	formatLine = "# SnakeGame scores, format 1\n"
	header     = "score\tname\tmode\tspeed\trules\tlength\tdate\n"
	reneRow    = "31.5\tRené\tboth\tslow\tstandard\t66\t2026-03-14\n"
	kimRow     = "8\tKim, Jo\tbasic\tfast\tGarden\t7\t2026-03-02\n"
	cleanFile  = formatLine + header + reneRow + kimRow
)

var (
	rene = Entry{Score: 31.5, Name: "René", Mode: "both", Speed: "slow", Rules: "standard", Length: 66, Date: "2026-03-14"}
	kim  = Entry{Score: 8, Name: "Kim, Jo", Mode: "basic", Speed: "fast", Rules: "Garden", Length: 7, Date: "2026-03-02"}
)

var savedForms = map[string]string{
	"clean":         cleanFile,
	"Notepad":       "\uFEFF" + strings.ReplaceAll(cleanFile, "\n", "\r\n"),
	"no format":     header + reneRow + kimRow,
	"rows only":     reneRow + kimRow,
	"joined files":  formatLine + header + kimRow + formatLine + header + reneRow,
	"edited":        formatLine + strings.ToUpper(header) + kimRow + "\n \n31.50\t René \tBoth\tSLOW\tstandard\t66\t2026-3-14",
	"semicolons":    "# SnakeGame scores; format 1;;;;;\nscore;name;mode;speed;rules;length;date\n31,5;René;both;slow;standard;66;14.03.2026\n;;;;;;\n8;Kim, Jo;basic;fast;Garden;7;02.03.2026\n",
	"commas":        "\"# SnakeGame scores, format 1\",,,,,,\nscore,name,mode,speed,rules,length,date\n31.5,René,both,slow,standard,66,3/14/2026\n8,\"Kim, Jo\",basic,fast,Garden,7.0,3/2/2026\n",
	"day first":     strings.NewReplacer("2026-03-14", "14/03/2026", "2026-03-02", "02/03/2026 00:00").Replace(cleanFile),
	"day numbers":   strings.NewReplacer("2026-03-14", "46095", "2026-03-02", "46083").Replace(cleanFile),
	"moved columns": "Name\tScore\tDate\tMode\tSpeed\tRules\tLength\t\nRené\t31.5\t2026-03-14\tboth\tslow\tstandard\t66\t\nKim, Jo\t8\t2026-03-02\tbasic\tfast\tGarden\t7\t\n",
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	for name, text := range savedForms {
		t.Run(name, func(t *testing.T) {
			table := load(t, fileWith(t, text))
			wantGames(t, table.Entries, rene, kim)
			if saved(t, text) != cleanFile || table.Warnings() != nil {
				t.Errorf("saved as %q with warnings %q", saved(t, text), table.Warnings())
			}
		})
	}
}

// Players have files like this one: every later version must open it.
func TestFormat1StillOpens(t *testing.T) {
	table := load(t, "testdata/format1.txt")
	wantGames(t, table.Entries,
		Entry{Score: 1204.5, Name: "小明", Mode: "both", Speed: "slow", Rules: "standard", Length: 310, Date: "2026-03-14"},
		Entry{Score: 40, Name: "=1+1", Mode: "computer", Speed: "fast", Rules: "@home", Length: 23, Date: "2026-01-02"},
		Entry{Score: 40, Name: "x,=y", Mode: "basic", Speed: "normal", Rules: "custom", Length: 43, Date: "2026-02-01"},
		Entry{Score: 9.5, Name: `René: "Ace"`, Mode: "unknown", Speed: "unknown", Rules: "snakepeacock"},
	)
	if text := contents(t, "testdata/format1.txt"); table.Warnings() != nil || saved(t, text) != text {
		t.Errorf("saved as %q with warnings %q", saved(t, text), table.Warnings())
	}
}

func TestSnakePeacockLinesAreRead(t *testing.T) {
	legacy := func(name string, score float64) Entry {
		return Entry{Score: score, Name: name, Mode: "unknown", Speed: "unknown", Rules: "snakepeacock"}
	}
	table := load(t, fileWith(t, "x:y:3.000000\n#1:20.500000\n:1.000000\nR2:2.000000\nJo Kim:4\n# back at:5\n"))
	wantGames(t, table.Entries, legacy("#1", 20.5), legacy("Jo Kim", 4), legacy("x:y", 3), legacy("R2", 2), legacy("Player", 1))
}

func TestNumbersAreReadAsSpreadsheetsSpellThem(t *testing.T) {
	for cell, want := range map[string]float64{
		"12,5": 12.5, "12,50": 12.5, "0,500": 0.5, "12.500": 12.5, "1.2E+03": 1200,
		"1,234.5": 1234.5, "1.234,5": 1234.5, "1\u00A0234,5": 1234.5, "1'234.5": 1234.5, "1,234,567": 1234567,
	} {
		if got, err := parseScore(cell, '\t'); got != want || err != nil {
			t.Errorf("%q: got %v, %v", cell, got, err)
		}
	}
	for _, cell := range []string{"1066", "1,066", "1.066", "1 066", "1066,00"} {
		if got, err := parseLength(cell); got != 1066 || err != nil {
			t.Errorf("%q: got %v, %v", cell, got, err)
		}
	}
}

func TestUnreadableLineIsReportedAndKept(t *testing.T) {
	for line, cause := range map[string]string{
		"plenty\tMo\tbasic":                    "7 columns",
		"Exported at 12:30":                    "7 columns",
		"5\t\"Mo\tbasic\tslow\tstandard\t3\t":  "7 columns",
		"many\tMo\tbasic\tslow\tstandard\t3":   `score "many"`,
		"NaN\tMo\tbasic\tslow\tstandard\t3":    `score "NaN"`,
		"-1\tMo\tbasic\tslow\tstandard\t3":     `score "-1"`,
		"\x1b[2J\tMo\tbasic\tslow\tcustom\t3":  `score "\x1b[2J"`,
		"1,500\tMo\tbasic\tslow\tstandard\t3":  "thousands or decimals",
		"1.200\tMo\tbasic\tslow\tstandard\t3":  "thousands or decimals",
		"1.500;Mo;basic;slow;standard;3":       "thousands or decimals",
		"5\tMo\tbasic\tslow\tstandard\t3.5\t-": "whole number",
	} {
		path := fileWith(t, formatLine+header+reneRow+line+"\n"+kimRow)
		table := load(t, path)
		wantGames(t, table.Entries, rene, kim)
		wantWarning(t, table.Warnings(), path+":4: ", cause)

		table, _ = add(t, path, kim)
		wantWarning(t, table.Warnings(), path+":6: ", cause)
		if got := contents(t, path); got != cleanFile+kimRow+line+"\n" {
			t.Errorf("saved as %q", got)
		}
	}
}

func TestAmbiguousDateIsReportedAndItsGameCounts(t *testing.T) {
	table := load(t, fileWith(t, strings.Replace(cleanFile, "2026-03-02", "02/03/2026", 1)))
	wantWarning(t, table.Warnings(), ":4: ", "2026-03-02 or 2026-02-03")
	asTyped := kim
	asTyped.Date = "02/03/2026"
	wantGames(t, table.Entries, rene, asTyped)
}

func TestALaterDateShowsWhichWayRoundAnEarlierOneIs(t *testing.T) {
	rows := strings.NewReplacer("2026-03-14", "14/03/2026", "2026-03-02", "02/03/2026").Replace(kimRow + reneRow)
	table := load(t, fileWith(t, rows))
	if wantGames(t, table.Entries, rene, kim); table.Warnings() != nil {
		t.Errorf("warned %q", table.Warnings())
	}
}

func TestLoadingTheTopFindsTheBestOfEachGroupInOrder(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for i := range 3 * batchSize {
		game := []Entry{rene, kim}[chance.IntN(2)]
		game.Score, game.Name = float64(chance.IntN(50)), fmt.Sprint("Player ", i)
		text.WriteString(rowOf(game))
	}
	path := fileWith(t, text.String())
	all := load(t, path).Entries
	for _, top := range []int{1, 10, batchSize, len(all)} {
		seen := map[string]int{}
		want := slices.DeleteFunc(slices.Clone(all), func(game Entry) bool {
			seen[game.Mode]++
			return seen[game.Mode] > top
		})
		table, err := Select(storage.Disk, []string{path}, Query{Top: top})
		if must(t, err); !slices.Equal(table.Entries, want) {
			t.Errorf("the top %d are %d games, which differ from the %d best of the whole file", top, len(table.Entries), len(want))
		}
	}
}

func TestALineTooLongToReadIsReportedAndKeptWhole(t *testing.T) {
	for _, size := range []int{storage.LongestLine + 1, 2 * storage.LongestLine, 5 * storage.LongestLine / 2} {
		long := strings.Repeat("x", size-len(kimRow)+1) + kimRow // whose last part is no game
		path := fileWith(t, formatLine+header+kimRow+long+"oops\n")
		table, _ := add(t, path, rene)
		if wantGames(t, table.Entries, rene, kim); contents(t, path) != cleanFile+long+"oops\n" {
			t.Errorf("a line of %d bytes has changed", size)
		}
		wantWarning(t, table.Warnings()[:1], ":5: ", "1 MiB")
		wantWarning(t, table.Warnings()[1:], ":6: ")
	}
}

func TestManyMistakesAreSummedUp(t *testing.T) {
	warnings := load(t, fileWith(t, cleanFile+strings.Repeat("oops\n", maxWarnings+7))).Warnings()
	wantWarning(t, warnings[maxWarnings:], "7 more lines")
}

func TestAddedColumnSurvivesSaving(t *testing.T) {
	noted := strings.NewReplacer("date\n", "date\tNotes\n", "-14\n", "-14\tone hand\n").Replace(cleanFile)
	path := fileWith(t, noted)
	unknownDay := Entry{Score: 1, Name: "Mo", Mode: "both", Speed: "slow", Rules: "custom"}
	add(t, path, unknownDay)
	if got := contents(t, path); got != noted+"1\tMo\tboth\tslow\tcustom\t0\t\n" {
		t.Errorf("saved as %q", got)
	}
	if table := load(t, path); len(table.Entries) != 3 {
		t.Errorf("read back %v", table.Entries)
	}
}

func FuzzSavingKeepsEveryGameAndLine(f *testing.F) {
	for _, text := range savedForms {
		f.Add([]byte(text))
	}
	f.Add([]byte(cleanFile + "oops\n# note\n'=a:1.234000\n1\t\"a,=\"\"\"\tb\tc\t'007\t\t1/2/2026\tmore\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := Parse("first", storage.Decode(data), Query{})
		if err != nil {
			return
		}
		once := saved(t, storage.Decode(data))
		second, err := Parse("second", once, Query{})
		if err != nil {
			t.Fatal(err)
		}
		for _, game := range first.Entries {
			if same := func(other Entry) bool { return other.identity() == game.identity() }; second.Entries.count(same) < first.Entries.count(same) {
				t.Errorf("lost %+v from %q", game, once)
			}
		}
		// A line that made no sense under moved columns may be a game now.
		count := func(text string) int {
			draft, err := NewDraft("", storage.TextOf(text))
			must(t, err)
			return draft.lines
		}
		if before := count(storage.Decode(data)); before != count(once) {
			t.Errorf("%d lines became %d in %q", before, count(once), once)
		}
		if len(first.Entries) == len(second.Entries) && saved(t, once) != once {
			t.Errorf("%q became %q", once, saved(t, once))
		}
	})
}

// The time and bytes per row should be the same at both sizes.
func BenchmarkLoad(b *testing.B) {
	for _, order := range []string{"sorted", "shuffled"} {
		for _, rows := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", order, rows), func(b *testing.B) {
				var text strings.Builder
				text.WriteString(formatLine + header)
				for i := range rows {
					game := rene
					if game.Score = float64(rows - i); order == "shuffled" {
						game.Score = float64(i * 7919 % 1000)
					}
					text.WriteString(rowOf(game))
				}
				path := fileWith(b, text.String())
				b.ReportAllocs()
				for b.Loop() {
					load(b, path)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*rows), "ns/row")
			})
		}
	}
}

func wantGames(t *testing.T, got List, want ...Entry) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func wantWarning(t *testing.T, warnings []string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if len(warnings) != 1 || !strings.Contains(warnings[0], part) {
			t.Errorf("got %q, want one warning with %q", warnings, part)
		}
	}
}
