package main

import (
	"fmt"
	"net"
	"net/http"
)

// A browser keeps scores by address, so the port is always the same unless it is taken.
const usualAddress, anyPort = "127.0.0.1:8642", "127.0.0.1:0"

func serve(folder string) error {
	listener, err := net.Listen("tcp", usualAddress)
	if err != nil {
		if listener, err = net.Listen("tcp", anyPort); err != nil {
			return err
		}
	}
	fmt.Printf("Play at http://%s/ and stop with Ctrl-C.\n", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(folder)))
}
