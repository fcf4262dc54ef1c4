package cli

import (
	"strings"
	"testing"

	"snakegame/internal/app/describe"
	"snakegame/internal/match"
	"snakegame/internal/store/scores"
)

func TestAPrintedTableAlignsWideNamesAndShowsEveryMarkedGame(t *testing.T) {
	kim := scores.Entry{Score: 8, Name: "Kim, Jo", Speed: "fast", Length: 7, Date: "2026-03-02"}
	games := scores.List{{Score: 31.5, Name: "René", Speed: "slow", Length: 66, Date: "2026-03-14"}, {Score: 9, Name: "小明小明", Speed: "unknown"}, kim, kim, kim}
	var out strings.Builder
	printTable(&out, describe.Table{TableTitle: match.TableTitle{Name: "Calm", Details: []string{"solid edges"}}, Games: games}, 2,
		scores.Standing{Game: games[0], Rank: 1}, scores.Standing{Game: kim, Rank: 4})
	want := `Calm
Solid edges.
  #  Score  Name      Speed    Length  Date
> 1   31.5  René      slow         66  2026-03-14
  2      9  小明小明  unknown       -  -
> 4      8  Kim, Jo   fast          7  2026-03-02
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestTheConsoleTitlesItsTablesAndKeepsTheKeysInJSON(t *testing.T) {
	const key = "arena + 5 normal bots + #d0eae3"
	m := newMachine(t)
	m.write("mine.txt", scoreHeadings+"9\tAnn\tbasic\tfast\t"+key+"\t5\t2026-01-02\n4\tBo\tbasic\tfast\tlawn\t5\t2026-01-02\n")
	m.run(0, "scores --scores mine.txt", "")
	if m.expect(m.out, "Arena\n5 normal bots, other changes.\n", "  1      9  Ann", "Lawn\nThese games are judged by time", "  -      4  Bo"); strings.Contains(m.out, "+") {
		t.Errorf("a key shows:\n%s", m.out)
	}
	m.run(0, "scores --scores mine.txt --json", "")
	m.expect(m.out, key)
}
