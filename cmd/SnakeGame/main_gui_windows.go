//go:build windowsgui

package main

import (
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"golang.org/x/sys/windows"

	"snakegame/internal/cli"
)

// watcherVariable makes a copy of the program the crash watcher.
const watcherVariable = "SNAKEGAME_CRASH_WATCHER"

func main() {
	if os.Getenv(watcherVariable) != "" {
		watchForCrash()
		return
	}
	_ = startCrashWatcher() // the game is playable without one
	os.Exit(cli.MainWithoutConsole(window(), messageBox))
}

// startCrashWatcher has a second process report what this one cannot recover from, such as a fault in a driver.
func startCrashWatcher() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	watcher := exec.Command(self)
	watcher.Env = append(os.Environ(), watcherVariable+"=1")
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer reader.Close()
	defer writer.Close() // the runtime keeps a copy
	watcher.Stdin = reader
	if err := watcher.Start(); err != nil {
		return err
	}
	return debug.SetCrashOutput(writer, debug.CrashOptions{})
}

// watchForCrash waits for the game to end, and shows the start of its crash report if it wrote one.
func watchForCrash() {
	const shownLines = 12
	report, _ := io.ReadAll(os.Stdin) // whatever came is worth showing
	if len(report) > 0 {
		lines := strings.Split(string(report), "\n")
		messageBox("A fault in the game stopped it. Please report it; Ctrl-C copies this message.\n\n" +
			strings.Join(lines[:min(shownLines, len(lines))], "\n"))
	}
}

// messageBox asks Windows rather than SDL, which may be what failed.
func messageBox(message string) {
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(message, "\x00", " "))
	// If even this fails, there is nobody left to tell.
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("SnakeGame"), windows.MB_ICONWARNING|windows.MB_SETFOREGROUND)
}
