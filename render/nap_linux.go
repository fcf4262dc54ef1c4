package render

/*
// Go's runtime has a monitor thread. After every call into C it starts to poll at 20 µs, and then slows to 10 ms.
// A game calls SDL in every frame, so the monitor never slows, and costs a third of the game's CPU.
// Linux lets a thread's sleeps run late by a slack that it inherits. The monitor is the first thread
// that Go starts, and it alone is given a slack that keeps it at about its slow pace.

#cgo LDFLAGS: -Wl,--wrap=pthread_create
#include <pthread.h>
#include <sys/prctl.h>

int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
	static int monitor_started;
	if (monitor_started) {
		return __real_pthread_create(thread, attributes, start, argument);
	}
	monitor_started = 1;
	prctl(PR_SET_TIMERSLACK, 16000000UL); // nanoseconds
	int result = __real_pthread_create(thread, attributes, start, argument);
	prctl(PR_SET_TIMERSLACK, 0UL); // the default
	return result;
}
*/
import "C"

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// A napping thread keeps its share of GOMAXPROCS, so on one core the sound and the jobs need another.
func init() {
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
}

// nap sleeps on this thread. With time.Sleep another thread would wake, only to wake this one.
func nap(d time.Duration) {
	left := unix.NsecToTimespec(d.Nanoseconds())
	for unix.Nanosleep(&left, &left) == unix.EINTR {
	}
}
