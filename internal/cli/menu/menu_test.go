package menu

import (
	"errors"
	"io"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

type answers struct {
	Name  string
	Speed match.SpeedStep
	Mode  game.Mode
}

var fallback = answers{Name: "Player", Speed: "normal", Mode: "both"}

func converse(in io.Reader) (got answers, shown string, err error) {
	var out strings.Builder
	m := New(in, &out, false)
	if got.Name, err = m.Name("Your name", fallback.Name); err == nil {
		if got.Speed, err = m.Speed(fallback.Speed); err == nil {
			got.Mode, err = m.Mode(fallback.Mode)
		}
	}
	return got, out.String(), err
}

func TestAnswersAreTakenAsPeopleTypeThem(t *testing.T) {
	zoe := answers{Name: "Zoë", Speed: "fast", Mode: "peacock"}
	for typed, want := range map[string]answers{
		"Zoë\n3\n2\n":                          zoe,
		"Zoë\n3\n2":                            zoe,
		"\uFEFF Zoë \r\n FAST \r\nPeacock\r\n": zoe,
		"Zoë\n３\n２\n":                          zoe,
		"Zo\x1b[Dë\n\x1b[A3\n2\n":              zoe,
		"Zoë\n0\n4\nquick\n3\n5\n2\n":          zoe,
		"Zoë\nG\n2\n":                          {Name: "Zoë", Speed: "gentle", Mode: "peacock"},
		"Zoë\ngentle\n2\n":                     {Name: "Zoë", Speed: "gentle", Mode: "peacock"},
		"\n \n\r\n":                            fallback,
		strings.Repeat("n", 9000) + "\n1\n4\n": {Name: strings.Repeat("n", 32), Speed: "slow", Mode: "basic"},
	} {
		if got, _, err := converse(strings.NewReader(typed)); got != want || err != nil {
			t.Errorf("%.40q: got %+v, %v", typed, got, err)
		}
	}
}

func TestPromptsShowDefaultsAndRepeatTheChoices(t *testing.T) {
	_, shown, _ := converse(strings.NewReader("Mo\nquick\n\n1\n"))
	for _, want := range []string{
		"Your name [Player]: Mo\n",
		"\"quick\" is not a speed; choose gentle, 1 slow, 2 normal or 3 fast.\nSpeed [normal]: normal\n",
		"  4  basic ",
		"Mode [both]: 1\n",
	} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is missing from:\n%s", want, shown)
		}
	}
}

func TestEndOfInputEndsTheMenu(t *testing.T) {
	for _, typed := range []string{"", "Mo", "Mo\n", "Mo\nquick", "Mo\n1\n"} {
		if _, _, err := converse(strings.NewReader(typed)); !errors.Is(err, ErrEndOfInput) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestFloodOfNonsenseEndsTheMenu(t *testing.T) {
	for _, unit := range []string{"y\n", "\x00"} {
		flood := strings.NewReader(strings.Repeat(unit, 1<<20))
		if _, _, err := converse(flood); !errors.Is(err, ErrBadInput) || flood.Len() == 0 {
			t.Errorf("%q: got %v with %d bytes unread", unit, err, flood.Len())
		}
	}
}

func TestInputAfterTheAnswersIsLeftUnread(t *testing.T) {
	in := strings.NewReader("Mo\n1\n1\nwasd")
	if _, _, err := converse(in); err != nil || in.Len() != len("wasd") {
		t.Errorf("%d bytes left, %v", in.Len(), err)
	}
}

func FuzzAnswersAreValidOrRefused(f *testing.F) {
	f.Add("Zoë\r\nFAST\n2")
	f.Add("\x1b]0;x\a\n\x1b[2Jwhat\n\n\xff\n\n")
	f.Fuzz(func(t *testing.T, typed string) {
		got, shown, err := converse(strings.NewReader(typed))
		if strings.ContainsAny(shown, "\x1b\a\r\u009b\u202E") {
			t.Errorf("the console got %q", shown)
		}
		if errors.Is(err, ErrEndOfInput) || errors.Is(err, ErrBadInput) {
			return
		}
		speed, _ := ParseSpeed(string(got.Speed))
		mode, _ := ParseMode(string(got.Mode))
		clean := answers{Name: text.CleanName(got.Name), Speed: speed, Mode: mode}
		if err != nil || got != clean || got.Name == "" || speed == "" || mode == "" {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}
