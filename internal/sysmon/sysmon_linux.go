package sysmon

/*
#cgo LDFLAGS: -Wl,--wrap=pthread_create
#include <pthread.h>
#include <signal.h>
#include <sys/prctl.h>

static pthread_t monitor;   // the first thread that Go starts
static unsigned long usual; // slack in nanoseconds, and 0 until the monitor has started

int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

// The monitor starts threads too, which would inherit its slack.
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
	unsigned long own = prctl(PR_GET_TIMERSLACK);
	int first = !usual;
	if (first) {
		usual = own ? own : 1;
	}
	prctl(PR_SET_TIMERSLACK, usual);
	int result = __real_pthread_create(thread, attributes, start, argument);
	prctl(PR_SET_TIMERSLACK, own);
	if (first) {
		monitor = *thread;
	}
	return result;
}

static void take_slack(int number) {
	if (pthread_equal(pthread_self(), monitor)) {
		prctl(PR_SET_TIMERSLACK, 125000000UL);
	}
}

// Without privilege a thread can set only its own slack, so a signal has the monitor do it.
static void slow(void) {
	struct sigaction action = {.sa_handler = take_slack, .sa_flags = SA_ONSTACK | SA_RESTART};
	sigfillset(&action.sa_mask);
	if (usual && sigaction(SIGRTMIN + 7, &action, 0) == 0) {
		pthread_kill(monitor, SIGRTMIN + 7);
	}
}
*/
import "C"

// Slow slows the monitor for good.
func Slow() { C.slow() }
