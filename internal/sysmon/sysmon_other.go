//go:build !(linux && cgo)

package sysmon

// Slow does nothing here.
func Slow() {}
