package sound

import (
	"maps"
	"slices"
	"testing"
)

// BenchmarkMusic plays a second at a time, and reports the time that took as a share of the second.
func BenchmarkMusic(b *testing.B) {
	for _, scenery := range slices.Sorted(maps.Keys(pieces)) {
		b.Run(scenery, func(b *testing.B) {
			r, second := newRig(70, 50).in(scenery), make([]int16, SampleRate)
			r.Follow(&r.View)
			b.ReportAllocs()
			for b.Loop() {
				r.Read(second)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}

// BenchmarkChangeOfGarden is all that must be done before a new piece is heard.
func BenchmarkChangeOfGarden(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		(&band{wanted: waltz}).fill(new(block))
	}
}
