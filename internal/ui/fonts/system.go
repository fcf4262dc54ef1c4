// Package fonts sets text in the system's fonts, for the window. It reads none of them until a text needs one.
package fonts

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"

	"snakegame/internal/ui/window/paint"
)

// installed lists the system's fonts. The first call takes a while.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	folder, lasting := indexFolder()
	if !lasting {
		defer os.RemoveAll(folder)
	}
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // it fails if there are none
	return found
})

// indexFolder returns where fontscan may keep its index. It finds no fonts at all unless it can write one.
func indexFolder() (folder string, lasting bool) {
	if cache, err := os.UserCacheDir(); err == nil {
		if folder = filepath.Join(cache, "snakegame"); writable(folder) {
			return folder, true
		}
	}
	folder, _ = os.MkdirTemp("", "snakegame-fonts")
	return folder, false
}

func writable(folder string) bool {
	if os.MkdirAll(folder, 0o700) != nil {
		return false
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return false
	}
	probe.Close()
	return os.Remove(probe.Name()) == nil
}

// Has reports whether the window can draw every character of a text. It may block.
func Has(sample string) bool {
	for _, part := range paint.HostText(sample) {
		for _, r := range part {
			if !slices.ContainsFunc(installed(), func(f fontscan.Footprint) bool { return covers(&f, string(r)) }) {
				return false
			}
		}
	}
	return true
}

func covers(f *fontscan.Footprint, text string) bool {
	for _, r := range text {
		if !f.Runes.Contains(r) && !harfbuzz.IsDefaultIgnorable(r) {
			return false
		}
	}
	return true
}

// read returns a font, set bold if its weight can vary, or nil if its file cannot be read.
func read(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil
	}
	face := font.NewFace(parsed)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightBold)}})
	return face
}
