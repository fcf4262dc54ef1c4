//go:build !(linux && cgo)

package sysmon

func setSlow(bool) {}
