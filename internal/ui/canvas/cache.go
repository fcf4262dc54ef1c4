package canvas

import "sync/atomic"

// Misses counts the images that all caches have had drawn, ahead or not. Benchmarks and tests read it round a frame.
var Misses atomic.Int64

// Cache keeps the images that are in use, within a budget of memory.
type Cache[Key comparable] struct {
	entries map[Key]*entry
	lastKey Key
	last    *entry // which is often asked for again at once, as along a straight body
	uses    int
	swept   int // the uses until the last Sweep
	pixels  int
	budget  int
}

// entry holds its image itself, since a frame that starts cold pays for each pointer that it follows.
type entry struct {
	lastUse int
	img     Image
}

// NewCache returns a cache that holds at most this many pixels, or one image if that is more.
func NewCache[Key comparable](budget int) *Cache[Key] {
	return &Cache[Key]{entries: map[Key]*entry{}, budget: budget}
}

// Get returns the image for a key, calling draw only if it has none.
func (c *Cache[Key]) Get(key Key, draw func() *Image) *Image {
	if c.last != nil && key == c.lastKey {
		return &c.last.img
	}
	e := c.entries[key]
	if e == nil {
		Misses.Add(1)
		e = &entry{img: *draw()}
		c.pixels += len(e.img.pixels)
		for c.pixels > c.budget && len(c.entries) > 0 {
			c.dropStalest()
		}
		c.entries[key] = e
	}
	c.use(e)
	c.lastKey, c.last = key, e
	return &e.img
}

// Has reports whether it has the image for a key. That counts as a use, since one who asks will soon need it.
func (c *Cache[Key]) Has(key Key) bool {
	e := c.entries[key]
	if e != nil {
		c.use(e)
	}
	return e != nil
}

func (c *Cache[Key]) use(e *entry) {
	c.uses++
	e.lastUse = c.uses
}

// Sweep drops the images that have not been asked for since the last Sweep.
func (c *Cache[Key]) Sweep() {
	for key, e := range c.entries {
		if e.lastUse <= c.swept {
			c.drop(key)
		}
	}
	c.swept, c.last = c.uses, nil
}

// dropStalest picks among a few entries, which a map yields at random. Searching them all would cost as much as drawing a small image.
func (c *Cache[Key]) dropStalest() {
	const sample = 24
	var stalest Key
	lastUse, seen := c.uses+1, 0
	for key, e := range c.entries {
		if e.lastUse < lastUse {
			stalest, lastUse = key, e.lastUse
		}
		if seen++; seen == sample {
			break
		}
	}
	c.drop(stalest)
}

func (c *Cache[Key]) drop(key Key) {
	c.pixels -= len(c.entries[key].img.pixels)
	delete(c.entries, key)
}
