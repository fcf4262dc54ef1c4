package cells

import (
	"slices"
	"testing"
)

func TestLongLinesWrapWithoutLosingAnything(t *testing.T) {
	got := Wrap("see 小明小明小 or /a/long/path", 6)
	if want := []string{"see 小", "明小", "明小", "or", "/a/lon", "g/path"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANameTakesItsColumnsAndIsCutByWholeCharacters(t *testing.T) {
	for _, c := range []struct {
		name    string
		columns int
		inThree string
	}{
		{"美咲", 4, "美"}, {"さくら", 6, "さ"}, {"민준", 4, "민"}, {"प्रिया", 5, "प्रि"}, {"ராஜா", 4, "ரா"}, {"น้องฟ้า", 5, "น้อง"},
		{"\u2068سارة\u2069", 4, "سار"}, {"דָּוִד", 3, "דָּוִד"}, {"Zoe\u0308y", 4, "Zoe\u0308"}, {"👩‍👩‍👧🇯🇵", 4, "👩‍👩‍👧"},
		{"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f!!", 4, "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f!"},
	} {
		if fitting, _ := Cut(c.name, 3); Width(c.name) != c.columns || fitting != c.inThree {
			t.Errorf("%q takes %d columns, and three hold %q; want %d and %q", c.name, Width(c.name), fitting, c.columns, c.inThree)
		}
	}
}

func TestAColumnTakesOnlyWhatTheOthersCanSpare(t *testing.T) {
	for _, c := range [][2][]int{{{3, 9, 0}, {10, 10, 10}}, {{14, 9, 0}, {14, 10, 6}}, {{25, 10, 8}, {12, 10, 8}}} {
		if got := Share(30, c[0]); !slices.Equal(got, c[1]) {
			t.Errorf("needs of %v get %v, want %v", c[0], got, c[1])
		}
	}
}
