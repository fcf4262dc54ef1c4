package languages

import "golang.org/x/sys/windows"

// system returns the languages of the display. The user's locale only says how dates and numbers are spelt.
func system() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // a system that cannot say gets English
	return tags
}
