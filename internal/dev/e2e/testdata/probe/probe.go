// The server's soak builds this into the game. At each SIGUSR1 it prints what the process holds.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
)

func init() {
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGUSR1)
	go func() {
		for range asked {
			runtime.GC()
			runtime.GC() // which empties the pools
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			files, _ := os.ReadDir("/proc/self/fd")
			fmt.Println(memory.HeapAlloc/1000, runtime.NumGoroutine(), len(files))
		}
	}()
}
