package app

import (
	"fmt"
	"slices"
	"time"
)

// job is work on the storage, done away from the screens so that they never wait.
// Jobs run one after another, in the order in which they were asked for.
type job struct {
	began      time.Time
	done       chan struct{}
	fault      string // what it panicked with, if it did
	then       func() // runs with the screens again; may be nil
	holdsInput bool
}

// later starts a job. Its work may touch only the Store and what nothing else changes meanwhile.
func (a *App) later(work, then func()) {
	j, earlier := &job{began: a.now, done: make(chan struct{}), then: then}, slices.Clone(a.jobs)
	a.jobs = append(a.jobs, j)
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

// await is later for a job that decides the next screen. Keys that are pressed meanwhile wait for that screen.
func (a *App) await(work, then func()) {
	a.later(work, then)
	a.jobs[len(a.jobs)-1].holdsInput = true
}

func (a *App) busy() bool {
	return slices.ContainsFunc(a.jobs, func(j *job) bool { return j.holdsInput })
}

// collectJobs follows up the jobs that are done.
func (a *App) collectJobs() {
	for len(a.jobs) > 0 {
		j := a.jobs[0]
		select {
		case <-j.done:
		default:
			return
		}
		if a.jobs = a.jobs[1:]; j.fault != "" {
			panic(j.fault) // on the caller's goroutine, where deferred calls can restore a terminal
		}
		if j.then != nil {
			j.then()
		}
	}
}

func (a *App) finishJobs() {
	for len(a.jobs) > 0 {
		if a.Wait != nil {
			a.Wait(a.jobs[0].done, a.report)
		}
		<-a.jobs[0].done
		a.collectJobs()
	}
}
