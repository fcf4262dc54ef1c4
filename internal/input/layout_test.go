package input

import (
	"slices"
	"testing"

	"snakegame/entities"
)

func TestKeysAreNamedByWhatIsPrintedOnThem(t *testing.T) {
	azerty, cyrillic := Layout{"q": "a", "w": "z", "a": "q", "z": "w"}, Layout{"w": "ц", "q": "й"}
	for _, c := range []struct {
		layout Layout
		in     Input
		want   []string
	}{
		{nil, Steering(1, entities.Up), []string{"W"}},
		{azerty, Steering(1, entities.Up), []string{"Z"}},
		{azerty, Steering(1, entities.Left), []string{"Q"}},
		{azerty, Input{Action: Quit}, nil},
		{azerty, Input{Action: Pause}, []string{"Space", "P"}},
		{cyrillic, Steering(1, entities.Up), []string{"Ц"}},
		{cyrillic, Input{Action: Quit}, []string{"Q"}},
	} {
		if got := c.layout.Relabel(DefaultKeys()).Labels(c.in); !slices.Equal(got, c.want) {
			t.Errorf("on %v the keys for %+v are %q, want %q", c.layout, c.in, got, c.want)
		}
	}
}

func TestALayoutReportsOnlyWhatHasChanged(t *testing.T) {
	var layout Layout
	var news []string
	for _, printed := range []string{"w", "z", "z", "w"} {
		news = append(news, layout.Note("w", printed).Letter)
	}
	if want := []string{"", "z", "", "w"}; !slices.Equal(news, want) {
		t.Errorf("the news is %q, want %q", news, want)
	}
}
