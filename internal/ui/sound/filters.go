package sound

// fader is a volume from 0 to 1 that glides, since a step would click.
type fader struct{ at, target float32 }

// apply moves at a rate that would cross the whole range in so many seconds.
func (f *fader) apply(out *block, seconds float32) {
	most := float32(blockSeconds) / seconds
	level := f.at
	f.at = min(max(f.target, level-most), level+most)
	if level == 1 && f.at == 1 {
		return
	}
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
		if l.excess == 0 && sample*sample < ceiling*ceiling {
			continue
		}
		l.excess = max(l.excess-recovery, max(sample, -sample)-ceiling, 0)
		out[i] *= ceiling / (ceiling + l.excess)
	}
}

// hall is reverberation: sound goes round and round in four delays, duller each time.
type hall struct {
	past   [4][longestDelay]float32 // what went into each
	dulled [4]float32
	clock  uint
}

const longestDelay = 1 << 12

func (h *hall) addEcho(out *block, share float32) {
	const kept, brightness = 0.72, 0.45
	a, b, c, d, clock := h.dulled[0], h.dulled[1], h.dulled[2], h.dulled[3], h.clock
	for i, sample := range out {
		// The delays are in samples, and prime so that their echoes seldom fall together.
		a += brightness * (h.past[0][(clock-1327)%longestDelay] - a)
		b += brightness * (h.past[1][(clock-1871)%longestDelay] - b)
		c += brightness * (h.past[2][(clock-2539)%longestDelay] - c)
		d += brightness * (h.past[3][(clock-3413)%longestDelay] - d)
		// Each delay also feeds the others, which keeps any one pitch from booming.
		sum, now := a+b+c+d, clock%longestDelay
		common := (sample - kept*sum) / 2
		h.past[0][now], h.past[1][now], h.past[2][now], h.past[3][now] = common+kept*a, common+kept*b, common+kept*c, common+kept*d
		out[i] += share * sum
		clock++
	}
	h.dulled, h.clock = [4]float32{a, b, c, d}, clock
}
