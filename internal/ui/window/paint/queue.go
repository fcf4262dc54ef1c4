package paint

// Queue holds the drawing of images that are not yet needed. The zero value is empty.
type Queue struct{ steps []func() (finished bool) }

// Add queues a call that puts an image in its cache.
func (q *Queue) Add(fetch func()) {
	q.AddSteps(func() bool {
		fetch()
		return true
	})
}

// AddEach queues such a call for each number below a count.
func (q *Queue) AddEach(count int, fetch func(i int)) {
	for i := range count {
		q.Add(func() { fetch(i) })
	}
}

// AddSteps is Add for an image that takes many calls.
func (q *Queue) AddSteps(step func() (finished bool)) { q.steps = append(q.steps, step) }

// Empty reports whether nothing is left to draw.
func (q *Queue) Empty() bool { return len(q.steps) == 0 }

// Step makes the next call.
func (q *Queue) Step() {
	if q.steps[0]() {
		q.steps[0], q.steps = nil, q.steps[1:]
	}
}
