package scores

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/store/storage"
)

// someGames are in no order, and many of them tie.
func someGames(chance *rand.Rand, count int) (games List, text string) {
	var file strings.Builder
	for range count {
		game := []Entry{rene, kim}[chance.IntN(2)]
		game.Score, game.Name, game.Date = float64(chance.IntN(6)), []string{"Ann", "ANN", "Bo"}[chance.IntN(3)], fmt.Sprint("2026-03-1", chance.IntN(3))
		games = append(games, game)
		file.WriteString(rowOf(game))
	}
	return games, file.String()
}

func TestSavingIsAStableSort(t *testing.T) {
	games, text := someGames(rand.New(rand.NewPCG(1, 2)), 3000)
	path := fileWith(t, "# above\n"+text+"# below\n")
	add(t, path, games[0])
	games = append(games, games[0])
	slices.SortStableFunc(games, byRank)
	want := formatLine + "# above\n" + header
	for _, game := range games {
		want += rowOf(game)
	}
	if contents(t, path) != want+"# below\n" {
		t.Error("the lines are not in order")
	}
}

func TestAStandingIsWhatTheSortedGamesShow(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 3))
	for range 200 {
		games, text := someGames(chance, 1+chance.IntN(20))
		want := Standing{Game: games[0]}
		slices.SortStableFunc(games, byRank)
		for _, game := range games.Like(want.Game) {
			if want.Among++; strings.EqualFold(game.Name, want.Game.Name) {
				want.Played, want.Best = want.Played+1, max(want.Best, game.Score)
			}
			if game == want.Game {
				want.Rank, want.NewBest = want.Among, want.Played == 1 && game.Score > 0
			}
		}
		table, err := Parse("", text, Query{Top: 1, Groups: 1, Rows: []Entry{want.Game}})
		if must(t, err); table.Standings[0] != want {
			t.Fatalf("got %+v, want %+v in\n%s", table.Standings[0], want, text)
		}
	}
}

func TestAGroupHasItsBestItsLatestAndItsCount(t *testing.T) {
	games, text := someGames(rand.New(rand.NewPCG(1, 4)), 3*batchSize)
	table, err := Parse("", text, Query{Top: 5, Latest: 7})
	if must(t, err); len(table.Groups) != 2 {
		t.Fatalf("got %+v", table.Groups)
	}
	for _, group := range table.Groups {
		like := games.Like(group.Best[0])
		slices.SortStableFunc(like, byRank)
		wantGames(t, group.Best, like[:5]...)
		slices.SortStableFunc(like, func(a, b Entry) int { return strings.Compare(b.Date, a.Date) })
		if wantGames(t, group.Latest, like[:7]...); group.Count != len(like) {
			t.Errorf("counted %d of %d", group.Count, len(like))
		}
	}
}

func TestGroupsPastTheLimitAreLeftOutUnlessAskedFor(t *testing.T) {
	longest := Entry{Score: 9, Name: "Mo", Mode: "basic", Speed: "slow", Rules: "standard", Length: 99}
	table, err := Parse("", reneRow+rowOf(longest)+kimRow, Query{Groups: 2, Rows: []Entry{kim}})
	must(t, err)
	if wantGames(t, table.Entries, rene, kim); table.Longest != longest.Length {
		t.Errorf("the longest snake has %d", table.Longest)
	}
}

func TestTwoFilesShareTheirGamesAndAForeignOneAddsNone(t *testing.T) {
	one, other := fileWith(t, cleanFile+kimRow), fileWith(t, reneRow+reneRow+kimRow)
	table, err := Select(storage.Disk, []string{one, other}, Query{})
	must(t, err)
	wantGames(t, table.Entries, rene, rene, kim, kim)

	if table, err = Select(storage.Disk, []string{fileWith(t, "Dear diary,\nport:80\nbye\n"), other}, Query{}); err == nil {
		t.Error("a diary was read")
	}
	wantGames(t, table.Entries, rene, rene, kim)
}

func TestAFileThatIsEditedWhileItIsSavedIsLeftAsEdited(t *testing.T) {
	for _, edited := range []string{formatLine + header + kimRow + reneRow, formatLine + header + reneRow} {
		path := fileWith(t, cleanFile)
		err := Update(storage.Disk, path, func(*Draft) error { return os.WriteFile(path, []byte(edited), 0o644) })
		if err == nil || !strings.Contains(err.Error(), "another program") || contents(t, path) != edited {
			t.Errorf("got %v, and %q", err, contents(t, path))
		}
	}
}
