package locale

import (
	"errors"
	"strings"
	"testing"
)

// library's files hold only their codes.
func library(system ...string) Library {
	return Library{
		System: system,
		List: func() ([]Language, error) {
			return []Language{{Code: "de", InEnglish: "German"}, {Code: "pt"}, {Code: "pt_PT"}, {Code: "zh"}}, nil
		},
		Read: func(code string) ([]byte, error) { return []byte(code), nil },
	}
}

func TestTheChoiceComesFirstAndThenTheSystemsLanguages(t *testing.T) {
	for _, c := range []struct{ choice, system, want string }{
		{Auto, "", ""},
		{Auto, "C", ""},
		{Auto, "de_AT.UTF-8", "de"},
		{Auto, "DE@euro", "de"},
		{Auto, "sv zh-Hans-CN de", "zh"},
		{Auto, "sv en-GB de", ""},
		{Auto, "pt-BR", "pt"},
		{Auto, "pt-PT", "pt_PT"},
		{"en", "de", ""},
		{"zh", "de", "zh"},
		{"sv", "de", "de"}, // as a later version may have stored
	} {
		if file, err := library(strings.Fields(c.system)...).Open(c.choice); err != nil || string(file) != c.want {
			t.Errorf("%s on a system with [%s] opens %q, %v; want %q", c.choice, c.system, file, err, c.want)
		}
	}
}

func TestEnglishNeedsNoFile(t *testing.T) {
	l := library("en_US", "de")
	l.List = func() ([]Language, error) { return nil, errors.New("the list was asked for") }
	if file, err := l.Open(Auto); file != nil || err != nil {
		t.Errorf("got %q, %v", file, err)
	}
}

func TestALanguageThatCannotBeHadSaysWhy(t *testing.T) {
	cause := errors.New("no luck")
	unlisted, unshown, unread := library(), library(), library()
	unlisted.List = func() ([]Language, error) { return nil, cause }
	unshown.Check = func(Language) error { return cause }
	unread.Read = func(string) ([]byte, error) { return []byte("half"), cause }
	for _, l := range []Library{unlisted, unshown, unread} {
		if file, err := l.Open("de"); file != nil || !errors.Is(err, cause) {
			t.Errorf("got %q, %v", file, err)
		}
	}
}
