// Command screenshots writes a picture of every screen of the window, for a translator to check.
// It reads the language's .po file from the source, so a change to that shows at the next run.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/fit"
	"snakegame/internal/dev/pseudo"
	"snakegame/internal/dev/tour"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/svg"
	"snakegame/internal/view"
)

func main() {
	language := flag.String("language", "en", "the `code` of a language, or \"pseudo\" for the made-up one")
	size := flag.String("size", "1000x736", "the screen's size; an upright one is a phone, such as 390x844")
	large := flag.Bool("large", false, "use the larger text")
	only := flag.String("only", "", "picture only the screens whose names match this regular `expression`")
	folder := flag.String("out", "dist/screenshots", "the `folder` for the pictures")
	flag.Parse()
	log.SetFlags(0)

	var pixels image.Point
	if _, err := fmt.Sscanf(*size, "%dx%d", &pixels.X, &pixels.Y); err != nil || pixels.X < 1 || pixels.Y < 1 {
		log.Fatalf("the size %q is not a width and a height, such as 390x844", *size)
	}
	wanted, err := regexp.Compile(*only)
	must(err)
	must(speak(*language))
	must(os.MkdirAll(*folder, 0o777))

	screen := fit.NewScreen(pixels, pixels.Y > pixels.X, svg.Rasterize)
	screen.LargeText = *large
	surface, count := canvas.NewSurface(pixels), 0
	tour.Walk(log.Default(), screen.Options(), func(name string, v *view.View) {
		if !wanted.MatchString(name) {
			return
		}
		file, part := name, 0
		screen.Show(v, 0.55, func() {
			screen.Canvas.Paint(surface)
			must(save(filepath.Join(*folder, file+".png"), surface))
			part, count = part+1, count+1
			file = fmt.Sprintf("%s.scrolled-%d", name, part)
		})
	})
	fmt.Printf("Wrote %d pictures to %s.\n", count, *folder)
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func speak(code string) (err error) {
	var file []byte
	switch code {
	case "en":
	case "pseudo":
		file, err = pseudo.File()
	default:
		file, err = os.ReadFile(filepath.Join(devtest.Root(), "internal/locale/languages", code+".po"))
	}
	locale.Use(file)
	return err
}

func save(path string, surface canvas.Surface) error {
	picture := image.NewRGBA(image.Rectangle{Max: surface.Size})
	for i, pixel := range surface.Pixels {
		picture.SetRGBA(i%surface.Stride, i/surface.Stride, color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xff})
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
}
