package canvas

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func strip(pixels int) func() *Image {
	return func() *Image { return FromMask(image.NewAlpha(image.Rect(0, 0, pixels, 1)), White).Under(White) }
}

func TestCacheStaysWithinItsBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		budget := rapid.IntRange(0, 200).Draw(t, "budget")
		cache := NewCache[int](budget)
		for _, pixels := range rapid.SliceOf(rapid.IntRange(1, 80)).Draw(t, "sizes") {
			if got := cache.Get(pixels, strip(pixels)).Bounds.Dx(); got != pixels {
				t.Fatalf("asked for image %d and got %d", pixels, got)
			}
			held := 0
			for _, e := range cache.entries {
				held += len(e.img.pixels)
			}
			if held > max(budget, pixels) {
				t.Fatalf("holding %d pixels", held)
			}
		}
	})
}

func TestCacheKeepsAnImageThatIsInUse(t *testing.T) {
	cache := NewCache[int](100)
	favourite := cache.Get(-1, strip(10))
	for passing := range 100 {
		cache.Get(passing, strip(10))
		if cache.Get(-1, strip(10)) != favourite {
			t.Fatalf("it was drawn again after %d others", passing+1)
		}
	}
}

func TestASweepDropsOnlyWhatWasNotUsedSinceTheLast(t *testing.T) {
	cache := NewCache[string](100)
	cache.Get("stale", strip(10))
	used := cache.Get("used", strip(10))
	cache.Sweep()
	cache.Get("used", strip(10))
	if cache.Sweep(); cache.Has("stale") || cache.pixels != 10 || cache.Get("used", strip(10)) != used {
		t.Errorf("it holds %v", cache.entries)
	}
}
