package cli

import (
	"encoding/json"
	"time"

	"github.com/spf13/cobra"

	"snakegame/internal/app"
	"snakegame/internal/match/daily"
)

func (a *cli) dailyCommand() *cobra.Command {
	date := daily.DateOf(time.Now())
	dateOption := &option{
		name: "date", value: "YYYY-MM-DD", usage: "the date of the challenge; today's unless given",
		set: func(_ *request, text string) error { return date.UnmarshalText([]byte(text)) },
	}
	jsonOption := option{name: "json", usage: "print the date and the options that give its game, and play nothing"}.
		onOff(func(r *request) *bool { return &r.json })
	play := a.withRequest(func(r *request, _ []string) error {
		r.noMenu = true
		return a.sit(r, func(screens *app.App) error { return screens.PlayDaily(date) })
	})
	return a.accept(&cobra.Command{
		Use: "daily [options]", Short: "play the day's challenge, which is the same for everyone", Args: takes(0, 0),
		Long: `Plays the challenge of a date: a mix of twists, a seed and a length to reach
as quickly as you can. No setting changes its rules. The calendar and your
streak are under Daily on the home screen.`,
		Example: `SnakeGame daily
SnakeGame daily --date 2027-01-05 --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := a.resolve(nil) // printing needs no settings file
			switch {
			case err != nil:
				return err
			case !r.json:
				return play(cmd, args)
			}
			return json.NewEncoder(a.out).Encode(struct {
				Date    daily.Date `json:"date"`
				Options []string   `json:"options"`
			}{date, daily.On(date).Options()})
		},
	}, group{"The challenge", []*option{dateOption, jsonOption, nameOption}}, lookGroup, filesGroup)
}
