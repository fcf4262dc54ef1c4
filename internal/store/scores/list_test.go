package scores

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestListSelectsGames(t *testing.T) {
	worse := rene
	worse.Score = 2
	games := List{rene, kim, worse}

	wantGames(t, games.Top(2), rene, kim)
	wantGames(t, games.Top(0), games...)
	wantGames(t, games.Top(10), games...)
	wantGames(t, games.InMode("Basic"), kim)
	groups := games.Groups()
	if len(groups) != 2 {
		t.Fatalf("got groups %v", groups)
	}
	wantGames(t, groups[0], rene, worse)
	wantGames(t, groups[1], kim)
	if played, best := games.Record(" RENÉ"); played != 2 || best != rene.Score {
		t.Errorf("played %d, best %v", played, best)
	}
}

func TestEqualScoresGoByDateThenByLine(t *testing.T) {
	later, twin := kim, kim
	later.Date, twin.Name = "2026-11-01", "Al"
	games := List{later, kim, twin, rene}
	games.sort()
	wantGames(t, games, rene, kim, twin, later)
}

func TestJSONIsAnArrayWithTheColumnsAsKeys(t *testing.T) {
	got, err := json.Marshal([]List{{rene}, load(t, fileWith(t, "")).Entries, List{rene}.InMode("basic")})
	want := `[[{"score":31.5,"name":"René","mode":"both","speed":"slow","rules":"standard","length":66,"date":"2026-03-14"}],[],[]]`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestPrintAlignsWideNamesAndShowsEveryMarkedGame(t *testing.T) {
	wide := Entry{Score: 9, Name: "小明小明", Mode: "unknown", Speed: "unknown", Rules: "snakepeacock"}
	var out strings.Builder
	must(t, List{rene, wide, kim, kim, kim}.Print(&out, 2, 1, 4))
	want := `
  #  Score  Name      Mode     Speed    Rules         Length  Date
> 1   31.5  René      both     slow     standard          66  2026-03-14
  2      9  小明小明  unknown  unknown  snakepeacock       -  -
> 4      8  Kim, Jo   basic    fast     Garden             7  2026-03-02
`
	if got := "\n" + out.String(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestGroupsAreRankedApartInTheSameColumns(t *testing.T) {
	var out strings.Builder
	must(t, List{rene, kim, kim}.PrintGroups(&out, 1))
	want := `
  #  Score  Name     Mode   Speed  Rules     Length  Date
  1   31.5  René     both   slow   standard      66  2026-03-14

  #  Score  Name     Mode   Speed  Rules     Length  Date
  1      8  Kim, Jo  basic  fast   Garden         7  2026-03-02
`
	if got := "\n" + out.String(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}
