package cli

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/spf13/cobra"

	"snakegame/internal/input"
	"snakegame/internal/store/settings"
	"snakegame/internal/view/theme"
)

// readSettings returns what the settings file says about the options that a command has.
func (a *cli) readSettings(cmd *cobra.Command) ([]setting, error) {
	var err error
	if a.remembered, err = a.store(&request{}).Remembered(); err != nil && !errors.Is(err, syscall.ENOTDIR) && shows(cmd, colorOption) {
		a.warn(err.Error())
	}
	path, err := a.places.Settings.Path()
	if err != nil {
		return nil, nil // with no home folder there are no settings
	}
	entries, err := settings.Load(path, settingNames())
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.ENOTDIR) {
		a.warn(err.Error() + "; going on without settings")
		return nil, nil
	}
	if err != nil {
		return nil, mistake{err}
	}
	var kept []setting
	for _, entry := range entries {
		if s, governor := settingOf(entry); shows(cmd, governor) {
			kept = append(kept, s)
		}
	}
	return kept, nil
}

// settingOf also returns the option that a command must have for the entry to
// matter to it. Whatever takes colours takes keys, and the server, since its screens lead home.
func settingOf(entry settings.Entry) (s setting, governor *option) {
	switch entry.Section {
	case settings.Colors:
		return setting{colorOption, entry.Name + "=" + entry.Values[0], entry.Wrap}, colorOption
	case settings.Keys:
		bind := func(r *request, _ string) error { return r.prefs.Keys.Bind(entry.Name, entry.Values) }
		return setting{&option{set: bind}, "", entry.Wrap}, colorOption
	}
	o := findOption(entry.Name)
	if o == serverOption {
		return setting{o, entry.Values[0], entry.Wrap}, colorOption
	}
	return setting{o, entry.Values[0], entry.Wrap}, o
}

func shows(cmd *cobra.Command, o *option) bool {
	flag := cmd.Flags().Lookup(o.name)
	return flag != nil && !flag.Hidden && (flag.Value.(flagValue).option == o || flag.Value.(flagValue).widens == o)
}

func settingNames() settings.Names {
	names := settings.Names{settings.Colors: words(theme.Parts()...)(), settings.Keys: input.DefaultKeys().Names()}
	for _, g := range gameGroups() {
		for _, o := range g.options {
			if o != colorOption {
				names[settings.Options] = append(names[settings.Options], o.name)
			}
		}
	}
	return names
}
