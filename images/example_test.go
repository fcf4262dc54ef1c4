package images_test

import (
	"bytes"
	"fmt"

	"snakegame/images"
)

func Example() {
	apple := images.Food(0)
	root, _, _ := bytes.Cut(apple.SVG(32), []byte(">"))
	fmt.Println(apple)
	fmt.Printf("%s>\n", root)
	// Output:
	// food/apple.svg
	// <svg width="32" height="32" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
}
