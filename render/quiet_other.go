//go:build !unix

package render

func quietly(probe func() error) error { return probe() }
