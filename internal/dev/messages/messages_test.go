package main

import (
	"maps"
	"os"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/locale"
)

func TestASampleGivesItsTemplate(t *testing.T) {
	messages := catalogue{}
	for _, p := range programs {
		devtest.Must(t, program{"./testdata/sample", p.env}.gather(messages))
	}
	const sample = "internal/dev/messages/testdata/sample/"
	maps.DeleteFunc(messages, func(_ locale.Message, e *entry) bool {
		maps.DeleteFunc(e.files, func(file string, _ bool) bool { return !strings.HasPrefix(file, sample) })
		return len(e.files) == 0 // it is one of the package locale's own
	})
	want := header + `
#: sample.go
msgid "Computer"
msgstr ""

#: page_js.go
msgid "Download"
msgstr ""

#: sample.go
#, python-brace-format
msgid "Press {key}"
msgstr ""

#: sample.go
msgid "Say \"hello\"\n"
msgstr ""

#: sample.go
#, python-brace-format
msgid "Score {score}"
msgstr ""

#: sample.go
msgctxt "speed"
msgid "Normal"
msgstr ""

#: sample.go
#, python-brace-format
msgid "{name} has a star"
msgid_plural "{name} has {count} stars"
msgstr[0] ""
msgstr[1] ""

#: sample.go
#, python-brace-format
msgid "{name} wins!"
msgstr ""
`
	if got := strings.ReplaceAll(messages.template(), sample, ""); got != want {
		t.Errorf("the template is:\n%s\nwant:\n%s", got, want)
	}
}

func TestEveryFaultIsNamedWithItsPlace(t *testing.T) {
	err := program{path: "./testdata/faulty"}.gather(catalogue{})
	want := `faulty.go:6: "{name} wins!" is given no value for {name}
faulty.go:7: "{name} wins!" has no place for the value {winner}
faulty.go:8: "One star" is given no value for {all}
faulty.go:9: "Paused" has no place for the value {score}
faulty.go:10: both forms of locale.N must be constants, or the template cannot pair them
faulty.go:11: "noun|One win" has a context, but locale.N takes none
faulty.go:12: "One star" has the plural "{count} stars" here, and "{count} of {all} stars" elsewhere`
	if err == nil || strings.ReplaceAll(err.Error(), "internal/dev/messages/testdata/faulty/", "") != want {
		t.Errorf("the faults are:\n%v\nwant:\n%s", err, want)
	}
}

func TestAProgramThatCannotBeLoadedIsAnError(t *testing.T) {
	if err := (program{path: "./testdata/missing"}).gather(catalogue{}); err == nil || !strings.Contains(err.Error(), "missing") {
		t.Errorf("the error is %v", err)
	}
}

func TestTheTemplateIsUpToDate(t *testing.T) {
	devtest.Must(t, devtest.DependOnSources())
	t.Chdir(devtest.Root())
	want, err := gameTemplate()
	devtest.Must(t, err)
	for _, words := range []string{"Lily Pond", "The Water Garden", "January"} {
		if !strings.Contains(want, `msgid "`+words+`"`) {
			t.Errorf("%q is not gathered", words)
		}
	}
	got, err := os.ReadFile(templatePath)
	devtest.Must(t, err)
	if string(got) != want {
		t.Errorf(`%s is out of date: run "make messages"`, templatePath)
	}
}
