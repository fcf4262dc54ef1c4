//go:build js

// SnakeGameWeb is the snake game on a web page. "make web" builds it, with the page.
package main

import (
	"cmp"

	"snakegame/internal/app"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	rooms "snakegame/internal/online/browser"
	"snakegame/internal/online/protocol"
	"snakegame/internal/store"
	"snakegame/internal/store/browser"
	"snakegame/internal/store/folders"
	"snakegame/internal/ui/web"
	"snakegame/internal/view"
)

func main() {
	texts := &browser.Storage{}
	kept := store.Store{Storage: texts, Places: folders.AllIn(browser.Folder)}
	unstored := kept.Recover()
	address, fragment := web.Address()
	options := app.Options{
		Store: kept, Answers: kept.Answers(), Setup: match.NewSetup(), Configured: view.DefaultPreferences(),
		Windowed: true, Browser: &screen.Browser{Address: address, CanFillScreen: web.CanFillScreen(), WithoutPaths: browser.WithoutPaths},
	}
	options.Online = online(address)
	var choicesErr, scoresErr error
	options.Remembered, choicesErr = kept.Remembered()
	options.Scores, scoresErr = kept.Scores()
	options.Touchscreen = web.HasTouchscreen()
	options.Preferences = profile.Recall(options.Configured, options.Remembered)
	options.Preferences.Fullscreen = false // a page may not begin so
	options.Answers.Apply(&options.Setup)
	options.Languages = web.Languages()
	translation, languageErr := options.Languages.Open(options.Preferences.Language)
	locale.Use(translation)

	screens := app.New(options)
	web.FollowSystem(screens.FollowSystem)
	for _, warning := range unstored {
		screens.Warn(warning)
	}
	if err := cmp.Or(scoresErr, choicesErr, languageErr); err != nil {
		screens.Warn(err.Error())
	}
	if room, err := protocol.ParseLink(address+"#"+fragment, ""); err == nil {
		web.ShowLink(room.Link())
		screens.JoinRoom(room, app.Visit{})
	} else if fragment == "" {
		screens.Home()
	} else {
		screens.OpenLink(fragment)
	}
	web.Run(screens, texts.Offer)
}

// online has the rooms on the page's own host, which is the only one that it may talk to.
func online(address string) app.Online {
	server, _ := protocol.ParseServer(address) // a page that is not on the web has none
	return app.Online{Dial: rooms.Dialer(web.Wake), Server: server, HasRooms: rooms.HasRooms, Follow: web.Visit, Token: rooms.Token, Keep: func(link, token string) {
		web.ShowLink(link)
		rooms.KeepPlace(link, token)
	}}
}
