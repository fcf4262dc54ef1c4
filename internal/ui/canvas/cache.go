package canvas

// Cache keeps the images that are in use, within a budget of memory.
type Cache[Key comparable] struct {
	entries map[Key]*entry
	lastKey Key
	last    *entry // which is often asked for again at once, as along a straight body
	uses    int
	pixels  int
	budget  int
}

type entry struct {
	img     *Image
	lastUse int
}

// NewCache returns a cache that holds at most this many pixels, or one image if that is more.
func NewCache[Key comparable](budget int) *Cache[Key] {
	return &Cache[Key]{entries: map[Key]*entry{}, budget: budget}
}

// Get returns the image for a key, calling draw only if it has none.
func (c *Cache[Key]) Get(key Key, draw func() *Image) *Image {
	if c.last != nil && key == c.lastKey {
		return c.last.img
	}
	e := c.entries[key]
	if e == nil {
		e = &entry{img: draw()}
		c.pixels += len(e.img.pixels)
		for c.pixels > c.budget && len(c.entries) > 0 {
			c.dropStalest()
		}
		c.entries[key] = e
	}
	c.uses++
	e.lastUse, c.lastKey, c.last = c.uses, key, e
	return e.img
}

// Has reports whether it has the image for a key.
func (c *Cache[Key]) Has(key Key) bool { return c.entries[key] != nil }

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
	c.pixels -= len(c.entries[stalest].img.pixels)
	delete(c.entries, stalest)
}
