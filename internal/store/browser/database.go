//go:build js

package browser

import (
	"errors"
	"fmt"
	"syscall/js"

	"snakegame/internal/script"
)

// What players have stored is found by these names, so they must never change.
const databaseName, tableName = "snakegame", "texts"

var (
	errFull      = errors.New("this browser's storage is full; free some space on the device")
	errForbidden = errors.New("this browser lets the game keep nothing; allow site data for it")
)

// database is one IndexedDB table. Unlike localStorage, it shows one tab's write to the next tab's read.
type database struct{ connection js.Value }

// open connects, and does so again after the browser has closed the connection, as it does when its data is cleared.
func (d *database) open() (err error) {
	if d.connection.Truthy() {
		return nil
	}
	defer script.Catch(&err)
	if !js.Global().Get("indexedDB").Truthy() {
		return errForbidden
	}
	request := js.Global().Get("indexedDB").Call("open", databaseName)
	create := script.Func(func(js.Value) { request.Get("result").Call("createObjectStore", tableName) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := wait(request, "onsuccess", "onerror"); err != nil {
		return err
	}
	connection := request.Get("result")
	for _, event := range []string{"close", "versionchange"} {
		script.Listen(connection, event, func(js.Value) {
			connection.Call("close")
			d.connection = js.Undefined()
		})
	}
	d.connection = connection
	return nil
}

// transact makes one request of the table, and returns its result once that is on the disk.
func (d *database) transact(mode string, ask func(table js.Value) (request js.Value)) (result js.Value, err error) {
	if err := d.open(); err != nil {
		return result, explain(err, errForbidden)
	}
	defer func() { err = explain(err, err) }()
	defer script.Catch(&err)
	transaction := d.connection.Call("transaction", tableName, mode)
	request := ask(transaction.Call("objectStore", tableName))
	transaction.Call("commit") // at once, or a page that is closing would never get to it
	if err := wait(transaction, "oncomplete", "onabort"); err != nil {
		return result, err
	}
	return request.Get("result"), nil
}

// wait returns when a request or a transaction has called one of two handlers.
func wait(target js.Value, onSuccess, onFailure string) error {
	settled, resolve := script.Deferred()
	target.Set(onSuccess, resolve)
	target.Set(onFailure, resolve)
	if event, _ := script.Await(settled); "on"+event.Get("type").String() == onFailure {
		return fmt.Errorf("the browser refused (%w)", script.AsError(target.Get("error")))
	}
	return nil
}

func explain(err, otherwise error) error {
	if refusal, _ := errors.AsType[script.Error](err); refusal.Name == "QuotaExceededError" {
		return errFull
	}
	return otherwise
}
