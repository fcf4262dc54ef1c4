//go:build unix

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp/kb"

	"snakegame/internal/text"
)

func TestACopiedLinkOpensTheSameGameInAnotherBrowser(t *testing.T) {
	b := openRound(t, monitor, stepwise())
	score := b.win(stepwise())
	b.choose("Copy a link to challenge a friend")
	b.find("Copied!")
	callBrowser(b.profile, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	var link string
	b.until("a link is copied", func() bool {
		link = eval[string](b, "navigator.clipboard.readText()")
		return strings.HasPrefix(link, b.host.address()+"#")
	})

	friend := newProfile(b.host).newTab(monitor)
	friend.visit(link)
	friend.find("To beat: " + text.Score(score) + ". This is the very game")
	friend.win(stepwise())
	got, _ := verify(t, friend.untilStored(lastReplayPath, ""))
	if want := stepwise().Spec(); got.Seed != want.Seed || got.Rules != want.Rules {
		t.Errorf("the link gave seed %d and %+v, want %d and %+v", got.Seed, got.Rules, want.Seed, want.Rules)
	}
}

func TestADamagedLinkGetsItsMessage(t *testing.T) {
	b := newProfile(newHost(t)).newTab(phone)
	link := b.host.link(stepwise())
	for _, damaged := range []string{link[:len(link)-3], strings.Replace(link, "seed=3", "seed=4", 1)} {
		b.visit(damaged)
		b.untilSays("This link cannot be played")
		b.find("It is damaged or cut off;")
		b.choose("Home")
		b.untilHome()
	}
}

func TestALinkThatCannotBeCopiedIsShownSelected(t *testing.T) {
	for name, start := range map[string]func(*testing.T) *profile{
		"without HTTPS": func(t *testing.T) *profile { return newProfile(newHost(t).withoutHTTPS()) },
		"refused":       func(t *testing.T) *profile { return newProfile(newHost(t)) },
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t).newTab(monitor, `document.execCommand = () => false; if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error("no"))`)
			b.openRound(stepwise())
			b.win(stepwise())
			b.choose("Copy a link to challenge a friend")
			b.untilTrue(`copy.open`)
			if selected := eval[string](b, "String(getSelection())"); !strings.HasPrefix(selected, b.host.address()+"#") {
				t.Errorf("%q is selected, want the link", selected)
			}
			b.keepPicture("dialog")
			b.press(kb.Escape)
			b.untilTrue(`!copy.open`)
			if b.find("Copy a link to challenge a friend"); b.shows("Copied!") {
				t.Error("the card says that it is copied")
			}
		})
	}
}
