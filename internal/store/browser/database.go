//go:build js

package browser

import (
	"errors"
	"sync"
	"syscall/js"

	"snakegame/internal/script"
)

// What players have stored is found by these names, so they must never change.
const databaseName, tableName = "snakegame", "texts"

var (
	errFull      = errors.New("this browser's storage is full; free some space on the device")
	errForbidden = errors.New("this browser lets the game keep nothing; allow site data for it")
	errLost      = errors.New("this browser's storage has stopped answering; reload the page to mend that")
)

// database is one IndexedDB table. Unlike localStorage, it shows one tab's write to the next tab's read.
type database struct {
	mutex      sync.Mutex
	connection js.Value
	frame      js.Value // through which it was made, unless it is the first
	worked     bool
}

// transact has ask make its requests of the table, and returns once they are on the disk.
// If that fails it connects afresh and asks again, so the requests must bear repeating.
func (d *database) transact(mode string, ask func(table js.Value)) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for range 2 {
		err := d.connect()
		if err == nil {
			err = transact(d.connection, mode, ask)
		}
		if refusal, _ := errors.AsType[script.Error](err); refusal.Name == "QuotaExceededError" {
			return errFull
		} else if err == nil {
			return nil
		}
		d.disconnect()
	}
	if d.worked {
		return errLost
	}
	return errForbidden
}

// request makes one, and returns its result.
func (d *database) request(mode, method string, arguments ...any) (js.Value, error) {
	var request js.Value
	err := d.transact(mode, func(table js.Value) {
		request = table.Call(method, arguments...)
		table.Get("transaction").Call("commit") // at once, or a page that is closing would never get to it
	})
	if err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

func (d *database) connect() (err error) {
	if d.connection.Truthy() {
		return nil
	}
	defer script.Catch(&err)
	window := js.Global()
	if d.frame.Truthy() {
		window = d.frame.Get("contentWindow")
	}
	if !window.Truthy() || !window.Get("indexedDB").Truthy() {
		return errForbidden
	}
	request := window.Get("indexedDB").Call("open", databaseName)
	create := script.Func(func(js.Value) { request.Get("result").Call("createObjectStore", tableName) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := wait(request, "onsuccess", "onerror"); err != nil {
		return err
	}
	connection := request.Get("result")
	connection.Set("onversionchange", connection.Get("close").Call("bind", connection)) // as when the site's data is cleared
	d.connection, d.worked = connection, true
	restoreJournal(connection)
	return nil
}

// disconnect makes a new frame for the next connection. Once WebKit has ended its storage process,
// as it does in the background, no document that used it can connect again.
func (d *database) disconnect() {
	if d.connection.Truthy() {
		d.connection.Call("close")
	}
	if d.frame.Truthy() {
		d.frame.Call("remove")
	}
	document := js.Global().Get("document")
	d.connection, d.frame = js.Undefined(), document.Call("createElement", "iframe")
	d.frame.Set("hidden", true)
	document.Get("body").Call("append", d.frame)
}

func transact(connection js.Value, mode string, ask func(table js.Value)) (err error) {
	defer script.Catch(&err)
	transaction := connection.Call("transaction", tableName, mode)
	ask(transaction.Call("objectStore", tableName))
	return wait(transaction, "oncomplete", "onabort")
}

// wait returns when a request or a transaction has called one of two handlers.
func wait(target js.Value, onSuccess, onFailure string) error {
	settled, resolve := script.Deferred()
	target.Set(onSuccess, resolve)
	target.Set(onFailure, resolve)
	if event, _ := script.Await(settled); "on"+event.Get("type").String() == onFailure {
		return script.AsError(target.Get("error"))
	}
	return nil
}
