// Package jobs does work on the storage away from the screens, so that they never wait.
package jobs

import (
	"fmt"
	"slices"
)

// Queue runs jobs one after another, in the order in which they were asked for.
// A job's work may touch only the store and what nothing else changes meanwhile.
type Queue struct{ jobs []*job }

type job struct {
	done       chan struct{}
	fault      string // what it panicked with, if it did
	then       func() // runs with the screens again; may be nil
	holdsInput bool
}

// Later starts a job.
func (q *Queue) Later(work, then func()) {
	j, earlier := &job{done: make(chan struct{}), then: then}, slices.Clone(q.jobs)
	q.jobs = append(q.jobs, j)
	go func() {
		defer close(j.done)
		defer func() {
			if cause := recover(); cause != nil {
				j.fault = fmt.Sprint(cause)
			}
		}()
		if len(earlier) > 0 {
			<-earlier[len(earlier)-1].done
		}
		work()
	}()
}

// Try is Later for work that needs following up only if it fails.
func (q *Queue) Try(work func() error, fail func(error)) {
	var err error
	q.Later(func() { err = work() }, func() {
		if err != nil {
			fail(err)
		}
	})
}

// Await is Later for a job that decides the next screen. Keys that are pressed meanwhile wait for that screen.
func (q *Queue) Await(work, then func()) {
	q.Later(work, then)
	q.jobs[len(q.jobs)-1].holdsInput = true
}

// AfterAll is Await for the jobs that have been asked for already.
func (q *Queue) AfterAll(then func()) { q.Await(func() {}, then) }

// Load is Await for work that gives one thing, or a reason why it cannot.
func Load[Result, Problem any](q *Queue, work func() (Result, Problem), then func(Result, Problem)) {
	var result Result
	var problem Problem
	q.Await(func() { result, problem = work() }, func() { then(result, problem) })
}

// Len returns how many jobs have yet to be followed up.
func (q *Queue) Len() int { return len(q.jobs) }

// Busy reports whether a job is awaited.
func (q *Queue) Busy() bool {
	return slices.ContainsFunc(q.jobs, func(j *job) bool { return j.holdsInput })
}

// Collect follows up the jobs that are done.
func (q *Queue) Collect() {
	for len(q.jobs) > 0 {
		j := q.jobs[0]
		select {
		case <-j.done:
		default:
			return
		}
		if q.jobs = q.jobs[1:]; j.fault != "" {
			panic(j.fault) // on the caller's goroutine, where deferred calls can restore a terminal
		}
		if j.then != nil {
			j.then()
		}
	}
}

// Finish waits for every job, and for those that they lead to. It tells waiting of each.
func (q *Queue) Finish(waiting func(done <-chan struct{})) {
	for len(q.jobs) > 0 {
		waiting(q.jobs[0].done)
		<-q.jobs[0].done
		q.Collect()
	}
}
