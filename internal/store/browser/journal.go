//go:build js

package browser

import (
	"strings"
	"syscall/js"

	"snakegame/internal/script"
)

// The journal holds the records that are on their way to the database. It is in localStorage, which takes
// a write at once, so they outlast a page that is closed before the database answers, or that has lost it.
const journalPrefix = "snakegame journal "

func journal() js.Value { return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") }

// addToJournal fails if localStorage is full or forbidden.
func addToJournal(record js.Value) error {
	return script.Try(func() {
		journal().Call("setItem", journalPrefix+record.Get("path").String(), js.Global().Get("JSON").Call("stringify", record))
	})
}

func removeFromJournal(path string) {
	_ = script.Try(func() { journal().Call("removeItem", journalPrefix+path) }) // a journal that is forbidden has nothing
}

// restoreJournal moves into the table what is newer than its own. What it cannot move stays for the next connection.
func restoreJournal(connection js.Value) {
	_ = script.Try(func() {
		keys := js.Global().Get("Object").Call("keys", journal())
		for i := range keys.Length() {
			path, ours := strings.CutPrefix(keys.Index(i).String(), journalPrefix)
			if !ours {
				continue
			}
			record := js.Global().Get("JSON").Call("parse", journal().Call("getItem", journalPrefix+path))
			older := func(stored js.Value) bool { return !stored.Truthy() || modifiedAt(stored).Before(modifiedAt(record)) }
			if record.Truthy() && transact(connection, "readwrite", func(table js.Value) { putIf(table, record, older) }) == nil {
				removeFromJournal(path)
			}
		}
	})
}
