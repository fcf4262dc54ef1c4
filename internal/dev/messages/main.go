// Command messages writes the gettext template of the catalogue. Run it from the module's root, as "make messages" does.
package main

import (
	"fmt"
	"os"
)

const templatePath = "internal/locale/messages.pot"

// programs are what players run. Without cgo they leave out only what touches SDL, which shows no words of its own.
var programs = []program{
	{"./cmd/SnakeGame", []string{"GOOS=linux"}},
	{"./cmd/SnakeGameWeb", []string{"GOOS=js", "GOARCH=wasm"}},
}

func main() {
	text, err := gameTemplate()
	if err == nil {
		err = os.WriteFile(templatePath, []byte(text), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func gameTemplate() (string, error) {
	messages := catalogue{}
	for _, p := range programs {
		if err := p.gather(messages); err != nil {
			return "", err
		}
	}
	gatherLevels(messages)
	return messages.template(), nil
}
