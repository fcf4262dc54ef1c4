package app

import (
	"strings"
	"testing"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

func TestANameIsComposedWithAnInputMethod(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Ann", "Name")
	for _, step := range []struct {
		in   input.Input
		want view.Field
	}{
		{input.Input{Action: input.Composing, Text: "やまだ"}, view.Field{Composing: "やまだ"}},
		{input.Input{Text: "山田"}, view.Field{Text: "山田"}},
		{input.Input{Text: "\u3000"}, view.Field{Text: "山田\u3000"}},
		{input.Input{Action: input.Composing, Text: "み"}, view.Field{Text: "山田\u3000", Composing: "み"}},
		{input.Input{Action: input.Composing}, view.Field{Text: "山田\u3000"}},
		{input.Input{Action: input.Composing, Text: "みさき"}, view.Field{Text: "山田\u3000", Composing: "みさき"}},
	} {
		r.send(step.in.From(input.Keyboard))
		expect(t, "field", *r.shown.Page.Field, step.want)
	}
	r.click("Done")
	r.shows("Name = 山田\u3000みさき")
}

func TestANameIsShownAndDeletedByWholeCharacters(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Ann", "Name")
	characters := []string{"e\u0301", "🇯🇵", "น้ำ", "👩‍👩‍👧", "❤️"}
	for _, part := range strings.Join(characters, "") {
		r.send(input.Input{Text: string(part), Device: input.Keyboard})
	}
	for ; len(characters) > 0; characters = characters[:len(characters)-1] {
		name, field := strings.Join(characters, ""), r.shown.Page.Field
		expect(t, "field", field.Text, name)
		expect(t, "its end", field.End(func(end string) bool { return end != name }), strings.Join(characters[1:], ""))
		r.press("backspace")
	}
}
