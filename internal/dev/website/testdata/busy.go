// Busy leans on all that shrinking touches: jumps, yields, a stack that grows, the collector and a trace.
package main

import (
	"fmt"
	"os"
	"runtime"
)

type link struct {
	next  *link
	value int
}

// chain holds a pointer in each of many frames, and reads it after a collection has freed all else.
func chain(depth int) int {
	own := kept(&link{value: depth})
	if depth == 0 {
		runtime.GC()
		for i := range 100_000 {
			kept(&link{value: -i})
		}
		return 0
	}
	return chain(depth-1) + own.value
}

var last *link

//go:noinline
func kept(l *link) *link {
	last = l
	return l
}

func collatz(n int, steps chan<- int) {
	for ; n != 1; steps <- n {
		if n%2 == 0 {
			n /= 2
		} else {
			n = 3*n + 1
		}
	}
	close(steps)
}

func recovered() (cause any) {
	defer func() { cause = recover() }()
	return last.next.value
}

func main() {
	steps, sum := make(chan int), 0
	go collatz(27, steps)
	for n := range steps {
		sum += n
	}
	const likeAJump = 0x1.0700c00210141p+0 // by its bytes
	fmt.Println(sum, chain(5000), float64(len(os.Args))*likeAJump, recovered())
	panic("the end")
}
