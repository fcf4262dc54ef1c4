//go:build js

package browser

import (
	"syscall/js"
	"time"

	"snakegame/internal/script"
)

// A record of the table has a path, a text, and the time in milliseconds at which it was modified.
func newRecord(path, text string) js.Value {
	return js.ValueOf(map[string]any{"path": path, "text": text, "modified": time.Now().UnixMilli()})
}

// textOf gives "" for a record that is missing.
func textOf(record js.Value) string {
	if !record.Truthy() {
		return ""
	}
	return record.Get("text").String()
}

func modifiedAt(record js.Value) time.Time {
	return time.UnixMilli(int64(record.Get("modified").Float()))
}

// putIf stores a record if the one that is there passes a test. No other tab can write between the two.
func putIf(table, record js.Value, passes func(stored js.Value) bool) {
	request := table.Call("get", record.Get("path"))
	var decide js.Func
	decide = script.Func(func(js.Value) {
		defer decide.Release()
		var err error
		if passes(request.Get("result")) {
			err = script.Try(func() { table.Call("put", record, record.Get("path")) })
		}
		if err != nil {
			_ = script.Try(func() { table.Get("transaction").Call("abort") }) // it may have been aborted already
		}
	})
	request.Set("onsuccess", decide)
}
