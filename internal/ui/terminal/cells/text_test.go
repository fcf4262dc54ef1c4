package cells

import (
	"slices"
	"testing"
)

func TestLongLinesWrapWithoutLosingAnything(t *testing.T) {
	got := Wrap("see 小明小明小 or /a/long/path", 6)
	if want := []string{"see 小", "明小明", "小 or", "/a/lon", "g/path"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
