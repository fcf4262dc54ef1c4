package sound

// fader is a volume from 0 to 1 that glides, since a step would click.
type fader struct{ at, target float32 }

// apply moves at a rate that would cross the whole range in so many seconds.
func (f *fader) apply(out *block, seconds float32) {
	most := float32(blockSeconds) / seconds
	level := f.at
	f.at = min(max(f.target, level-most), level+most)
	rise := (f.at - level) / blockSamples
	for i := range out {
		out[i] *= level * level // loudness is heard roughly as the square root of amplitude
		level += rise
	}
}

// limiter turns a pile of sounds down for a moment rather than let it clip.
type limiter struct{ excess float32 } // how far above the ceiling the sound has lately been

const ceiling = 0.95

func (l *limiter) apply(out *block) {
	// It recovers by so much of full scale each sample.
	const recovery = 2.0 / SampleRate
	for i, sample := range out {
		l.excess = max(l.excess-recovery, max(sample, -sample)-ceiling, 0)
		out[i] *= ceiling / (ceiling + l.excess)
	}
}

// hall is reverberation: sound goes round and round in a few delays, duller each time.
type hall struct {
	delays [len(hallDelays)][longestDelay]float32
	dulled [len(hallDelays)]float32
	clock  int
}

const longestDelay = 1 << 12

// These are in samples, and prime so that their echoes seldom fall together.
var hallDelays = [...]int{1327, 1871, 2539, 3413}

func (h *hall) addEcho(out *block, share float32) {
	const kept, brightness = 0.72, 0.45
	for i, sample := range out {
		var sum float32
		for d, delay := range hallDelays {
			h.dulled[d] += brightness * (h.delays[d][(h.clock-delay)&(longestDelay-1)] - h.dulled[d])
			sum += h.dulled[d]
		}
		// Each delay also feeds the others, which keeps any one pitch from booming.
		for d := range hallDelays {
			h.delays[d][h.clock] = sample/2 + kept*(h.dulled[d]-sum/2)
		}
		h.clock = (h.clock + 1) % longestDelay
		out[i] += share * sum
	}
}
