package released

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"snakegame/internal/store/folders"
)

func TestEveryScoreIsListed(t *testing.T) {
	useFixtures(t)
	var now, released []json.RawMessage
	mustWork(t, json.Unmarshal([]byte(run(t, "scores", "--json", "--top", "0")), &now))
	mustWork(t, json.Unmarshal([]byte(read(t, "scores.json")), &released))
	if len(now) != len(released) {
		t.Fatalf("%d games are listed, and %d were", len(now), len(released))
	}
	for i := range released {
		holds(t, string(released[i]), string(now[i]), string(released[i]))
	}
}

func TestTheSameOptionsRankInTheSameTable(t *testing.T) {
	useFixtures(t)
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `{"apiversion": "1", "move": "up"}`)
	}))
	defer bot.Close()
	s := playersStore()
	s.Places.Scores = folders.At("tables-scores.txt")
	for _, row := range rows(t, "tables.tsv", 73) {
		expect(t, row[0], rankedWith(t, s, askedMatch(t, strings.ReplaceAll(row[0], "URL", bot.URL))), row[1])
	}
	// The first release gave this label to every game with a changed rule, and its saves still carry it.
	expect(t, "custom", rankedWith(t, s, recordedMatch(t, "replays/first-release-resumed.replay")), "Ann 30 in computer, fast, custom + easy rival")
}
