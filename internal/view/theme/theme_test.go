package theme

import (
	"image/color"
	"maps"
	"strings"
	"testing"
)

var (
	yellow = Color{"yellow", color.RGBA{255, 255, 0, 255}}
	navy   = Color{"navy", color.RGBA{0, 0, 128, 255}}
)

func TestChoicesAreReadAsPeopleWriteThem(t *testing.T) {
	for choice, want := range map[string]Colors{
		"head=yellow":       {Head: {Fore: yellow}},
		"food=yellow/navy":  {Food: {yellow, navy}},
		"wall=/navy":        {Wall: {Back: navy}},
		" Walls = YELLOW ":  {Wall: {Fore: yellow}},
		"body=Dark Green":   {Body: {Fore: Color{"darkgreen", color.RGBA{0, 100, 0, 255}}}},
		"body=dark-green":   {Body: {Fore: Color{"darkgreen", color.RGBA{0, 100, 0, 255}}}},
		"head=#0A10fF/navy": {Head: {Color{"#0a10ff", color.RGBA{10, 16, 255, 255}}, navy}},
	} {
		got := Colors{}
		if err := got.Set(choice); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q gives %v, %v, want %v", choice, got, err, want)
		}
	}
}

func TestALaterChoiceChangesOnlyWhatItNames(t *testing.T) {
	colors := Colors{Head: {Fore: yellow}}
	if err := colors.Set("head=/navy"); err != nil || colors[Head] != (Paint{yellow, navy}) {
		t.Errorf("got %v, %v", colors, err)
	}
	if !colors[Head].Back.Chosen() || colors[Food].Fore.Chosen() {
		t.Errorf("only the head's colours were chosen, got %v", colors)
	}
}

func TestAWrongChoiceNamesTheFixAndChangesNothing(t *testing.T) {
	for choice, want := range map[string]string{
		"":                "PART=COLOUR",
		"yellow":          "PART=COLOUR",
		"head= / ":        "PART=COLOUR",
		"tail=red":        "wall, head, body and food",
		"head=yelow":      "did you mean yellow",
		"head=red/nvy":    "did you mean navy",
		"head=#fff":       "#rrggbb",
		"head=#gg0000":    "#rrggbb",
		"head=#ff000g":    "#rrggbb",
		"head=#ff00000":   "#rrggbb",
		"head=ff0000":     "#rrggbb",
		"head=\x1b[31mxx": `"\x1b[31mxx"`,
	} {
		colors := Colors{Head: {yellow, navy}}
		if err := colors.Set(choice); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", choice, err, want)
		}
		if !maps.Equal(colors, Colors{Head: {yellow, navy}}) {
			t.Errorf("%q changed the colours to %v", choice, colors)
		}
	}
}
