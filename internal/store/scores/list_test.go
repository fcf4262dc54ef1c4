package scores

import (
	"encoding/json"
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
	wantGames(t, groups[0].Best, rene, worse)
	wantGames(t, groups[1].Best, kim)
}

func TestEqualScoresGoByDateThenByLine(t *testing.T) {
	later, twin := kim, kim
	later.Date, twin.Name = "2026-11-01", "Al"
	games := List{later, kim, twin, rene}
	games.sort(byRank)
	wantGames(t, games, rene, kim, twin, later)
}

func TestJSONIsAnArrayWithTheColumnsAsKeys(t *testing.T) {
	got, err := json.Marshal([]List{{rene}, load(t, fileWith(t, "")).Entries, List{rene}.InMode("basic")})
	want := `[[{"score":31.5,"name":"René","mode":"both","speed":"slow","rules":"standard","length":66,"date":"2026-03-14"}],[],[]]`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}
