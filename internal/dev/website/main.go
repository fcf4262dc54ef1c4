// Website builds the game's web page, and serves it for trying out. It runs from the top of the source tree.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func(folder string) error{"build": build, "serve": serve}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: website build|serve FOLDER")
	}
	if err := commands[os.Args[1]](os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
