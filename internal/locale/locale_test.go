package locale

import (
	"os"
	"testing"
	"time"
)

// spellings pairs what was spelt with what it should be.
type spellings [][2]string

func (all spellings) check(t *testing.T) {
	t.Helper()
	for _, s := range all {
		if s[0] != s[1] {
			t.Errorf("got %q, want %q", s[0], s[1])
		}
	}
}

func speakRussian(t *testing.T) {
	po, err := os.ReadFile("testdata/ru.po")
	if err != nil {
		t.Fatal(err)
	}
	Use(po)
	t.Cleanup(func() { Use(nil) })
}

func beats(winner, loser string) string {
	return T("{winner} beats {loser}", Text("winner", winner), Text("loser", loser))
}

func stars(count int) string {
	return N("{name} has a star", "{name} has {count} stars", count, Text("name", "Ann"))
}

var may = time.Date(2027, time.May, 3, 9, 5, 0, 0, time.UTC)

func TestValuesFillTheirPlaces(t *testing.T) {
	spellings{
		{beats("Ann", "Bob"), "Ann beats Bob"},
		{T("{size} by {size}", Int("size", -4)), "-4 by -4"},
		{T("{name} has {score}", Text("name", "Ann")), "Ann has {score}"},
		{T("{name} {", Text("name", "")), " {"},
		{T("speed|Normal"), "Normal"},
		{stars(0), "Ann has 0 stars"},
		{stars(1), "Ann has a star"},
		{stars(21), "Ann has 21 stars"},
	}.check(t)
}

func TestAPlayersNameStaysAsItIs(t *testing.T) {
	spellings{{beats("{loser}", "a|{winner} %d"), "{loser} beats a|{winner} %d"}}.check(t)
	speakRussian(t)
	spellings{{beats("{loser}", "Normal"), "Normal уступает, побеждает {loser}"}}.check(t)
}

func TestATranslationIsChosenByContextAndNumber(t *testing.T) {
	speakRussian(t)
	spellings{
		{T("Normal"), "Обычный"},
		{T("speed|Normal"), "Обычная"},
		{T("Volume 100%"), "Громкость 100%"},
		{stars(1), "Ann: 1 звезда"},
		{stars(3), "Ann: 3 звезды"},
		{stars(11), "Ann: 11 звёзд"},
		{stars(21), "Ann: 21 звезда"},
		{All("a", "b", "c"), "a, b и c"},
		{Ordinal(2), "2-й"},
		{Day(may), "3-е мая"},
	}.check(t)
}

func TestWhatIsNotTranslatedStaysEnglish(t *testing.T) {
	speakRussian(t)
	spellings{
		{T(""), ""},
		{T("Help"), "Help"},
		{T("Quit"), "Quit"},
		{T("rival|Normal"), "Normal"},
		{ShortDay(may), "3 May"},
		{N("{count} win", "{count} wins", 1), "1 win"},
		{N("{count} win", "{count} wins", 5), "5 wins"},
		{N("{count} win", "{count} wins", 21), "21 wins"},
		{N("{count} try", "{count} tries", 1), "1 try"},
		{N("{count} try", "{count} tries", 21), "21 tries"},
	}.check(t)
}

func TestListsLeaveOutWhatIsEmpty(t *testing.T) {
	spellings{
		{List(), ""},
		{List("a", "", "b", "c"), "a, b, c"},
		{All("", "a"), "a"},
		{All("a", "b", "c", ""), "a, b and c"},
		{Either("a", "{first}"), "a or {first}"},
		{Sentences("", "Go.", "", "Eat."), "Go. Eat."},
	}.check(t)
}

func TestDates(t *testing.T) {
	december := time.Date(2026, time.December, 27, 23, 59, 0, 0, time.UTC)
	spellings{
		{Day(december), "27 December"},
		{ShortDay(december), "27 Dec"},
		{Weekday(december), "Sunday 27 December"},
		{Month(december), "December 2026"},
		{Moment(may), "3 May 09:05"},
	}.check(t)
}

func TestOrdinals(t *testing.T) {
	for place, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 10: "10th", 11: "11th", 12: "12th", 13: "13th", 21: "21st", 102: "102nd", 113: "113th",
	} {
		spellings{{Ordinal(place), want}}.check(t)
	}
}

func TestNumbers(t *testing.T) {
	spellings{{Number(7), "7"}, {Number(12.5), "12.5"}, {Number(30_000_000.0), "30000000"}, {Tenths(2), "2.0"}}.check(t)
}

func TestTheStopwatchRoundsUpAndTheClockAgreesWithIt(t *testing.T) {
	spellings{
		{Clock(65900 * time.Millisecond), "1:05"},
		{Clock(8950 * time.Millisecond), "0:09"},
		{Clock(time.Hour), "60:00"},
		{Stopwatch(0), "0:00.0"},
		{Stopwatch(65300 * time.Millisecond), "1:05.3"},
		{Stopwatch(65301 * time.Millisecond), "1:05.4"},
		{Stopwatch(59950 * time.Millisecond), "1:00.0"},
	}.check(t)
}
