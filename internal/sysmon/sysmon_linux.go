package sysmon

/*
#cgo LDFLAGS: -Wl,--wrap=pthread_create
#include <pthread.h>
#include <sys/prctl.h>

int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

// The monitor starts threads too, so each is given its slack rather than left to inherit it.
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
	static unsigned long usual; // in nanoseconds, and 0 until the monitor has started
	unsigned long own = prctl(PR_GET_TIMERSLACK), given = usual ? usual : 64000000;
	if (!usual) {
		usual = own ? own : 1;
	}
	prctl(PR_SET_TIMERSLACK, given);
	int result = __real_pthread_create(thread, attributes, start, argument);
	prctl(PR_SET_TIMERSLACK, own);
	return result;
}
*/
import "C"
