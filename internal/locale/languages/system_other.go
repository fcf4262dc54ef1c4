//go:build !windows

package languages

import systemlocale "github.com/jeandeaual/go-locale"

func system() []string {
	tags, _ := systemlocale.GetLocales() // a system that cannot say gets English
	return tags
}
