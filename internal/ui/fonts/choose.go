package fonts

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/rivo/uniseg"

	"snakegame/internal/locale"
)

// These are the families that Linux, Windows and macOS come with, as fontscan spells them.
var (
	general = []string{"notosans", "segoeui", "helveticaneue", "notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai", "nirmalaui", "leelawadeeui"}
	han     = map[string][]string{
		"ja": {"notosanscjkjp", "notosansjp", "sourcehansansjp", "yugothicui", "yugothic", "meiryo", "hiraginosans"},
		"zh": {"notosanscjksc", "notosanssc", "sourcehansanscn", "microsoftyahei", "pingfangsc", "hiraginosansgb"},
		"ko": {"notosanscjkkr", "notosanskr", "sourcehansanskr", "malgungothic", "applesdgothicneo"},
	}
)

// ranked returns the fonts in the order in which a language tries them: the known families, then those without serifs, and bold before regular.
func ranked(fonts []fontscan.Footprint, language string) []*fontscan.Footprint {
	known := slices.Concat(general, han[locale.Base(language)], han["ja"], han["zh"], han["ko"])
	family := func(f *fontscan.Footprint) int {
		if place := slices.Index(known, f.Family); place >= 0 {
			return place
		} else if strings.Contains(f.Family, "sans") {
			return len(known)
		}
		return len(known) + 1
	}
	oddness := func(f *fontscan.Footprint) float64 {
		const slanted = 1000
		return math.Abs(float64(f.Aspect.Weight-font.WeightBold)) + slanted*(math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))+float64(f.Aspect.Style-font.StyleNormal))
	}
	order := make([]*fontscan.Footprint, len(fonts))
	for i := range fonts {
		order[i] = &fonts[i]
	}
	slices.SortStableFunc(order, func(a, b *fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(family(a), family(b)), cmp.Compare(oddness(a), oddness(b)))
	})
	return order
}

// stretch is some characters in one font, which is nil if the system has none for them.
type stretch struct {
	text string
	font *fontscan.Footprint
}

// choose gives each character a font. It keeps to one for all the letters if it can.
func choose(fonts []*fontscan.Footprint, text string) (stretches []stretch) {
	var characters []string
	for each := uniseg.NewGraphemes(text); each.Next(); {
		characters = append(characters, each.Str())
	}
	common := first(fonts, strings.Join(slices.DeleteFunc(slices.Clone(characters), isEmoji), ""), false)
	for _, character := range characters {
		chosen := common
		if emoji := isEmoji(character); emoji || chosen == nil {
			chosen = cmp.Or(first(fonts, character, emoji), first(fonts, character, !emoji))
		}
		if last := len(stretches) - 1; last >= 0 && stretches[last].font == chosen {
			stretches[last].text += character
		} else {
			stretches = append(stretches, stretch{character, chosen})
		}
	}
	return stretches
}

// first returns the first font that has all of a text, among the emoji fonts or among the others.
func first(fonts []*fontscan.Footprint, text string, emoji bool) *fontscan.Footprint {
	for _, f := range fonts {
		if strings.Contains(f.Family, "emoji") == emoji && covers(f, text) {
			return f
		}
	}
	return nil
}

// isEmoji reports whether a character is a picture by nature, or is marked to be shown as one.
func isEmoji(character string) bool {
	const asEmoji = '\uFE0F'
	r := []rune(character)[0]
	return strings.ContainsRune(character, asEmoji) || uniseg.StringWidth(character) == 2 && (0x2300 <= r && r < 0x2C00 || 0x1F000 <= r && r < 0x1FB00)
}
