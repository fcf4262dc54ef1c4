package sample

import "snakegame/internal/locale"

const untyped = "Say \"hello\"\n"

var speeds = map[string]locale.Message{"a key": "speed|Normal", "none": ""}

func say(m locale.Message, values ...locale.Value) string {
	return locale.T(m, append(values, locale.Text("key", "Enter"))...)
}

func words(name string, score locale.Value, more []locale.Value) []string {
	return []string{
		"no message",
		locale.T(untyped),
		locale.T(speeds[name], locale.Text("any", name)),
		locale.T("{name} "+"wins!", locale.Text("name", name)),
		locale.T("Score {score}", score),
		locale.T("Score {score}", more...),
		locale.N("{name} has a star", "{name} has {count} stars", 2, locale.Text("name", locale.T("Computer"))),
		say("Press {key}"),
	}
}
