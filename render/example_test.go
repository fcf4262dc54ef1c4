package render_test

import (
	"fmt"

	"snakegame/images"
	"snakegame/render"
)

func ExampleRasterize() {
	apple, err := render.Rasterize(images.Food(0), 32)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("size:", apple.Rect.Size())
	fmt.Println("opacity at the corner:", apple.NRGBAAt(0, 0).A)
	fmt.Println("opacity in the middle:", apple.NRGBAAt(16, 16).A)
	// Output:
	// size: (32,32)
	// opacity at the corner: 0
	// opacity in the middle: 255
}
