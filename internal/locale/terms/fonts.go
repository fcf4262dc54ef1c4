package terms

import (
	"runtime"

	"snakegame/internal/locale"
)

// FontAdvice says how to get a font for a language, given its code, on this system.
func FontAdvice(code string) string {
	switch runtime.GOOS {
	case "js":
		return locale.T("Add this language to your device, and let this page read its canvas if the browser asks.")
	case "windows":
		return locale.T("Add this language in Windows, under Settings > Time & language, which installs its fonts.")
	}
	fonts := "fonts-noto-core"
	if language := locale.Base(code); language == "ja" || language == "zh" || language == "ko" {
		fonts = "fonts-noto-cjk"
	}
	return locale.T("Install the package {package}, then start the game again.", locale.Text("package", fonts))
}
