package page_test

import (
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/view"
)

func TestAQRCodeOfALongLinkIsWholeAtTheUsualSize(t *testing.T) {
	const side = 41 // holds a link of 134 letters
	invite := &view.Invite{Code: "BKT RWM ZHD", Link: "https://example.org/#BKTRWMZHD", Large: true}
	for y := range side {
		invite.QR = append(invite.QR, make([]bool, side))
		for x := range side {
			invite.QR[y][x] = (x*x+3*y)%5 < 2
		}
	}
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.List, Title: "Scan", Invite: invite, Rows: [][]view.Item{{{Label: "Back"}}}}
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Rich, view.Preferences{})
	termtest.MustShow(t, screen, invite.Code, invite.Link, "Back")
	for y := -1; y <= side; y++ {
		for x := -1; x <= side; x++ {
			row := screen[1+(y+1)/2]
			_, _, attributes := row.Styles[3+x].Decompose()
			light := (attributes&tcell.AttrReverse != 0) != (y%2 == 0 && row.Texts[3+x] == "▄")
			if dark := min(x, y) >= 0 && max(x, y) < side && invite.QR[y][x]; dark == light {
				t.Fatalf("module %d, %d is wrong on\n%s", x, y, termtest.TextOf(screen))
			}
		}
	}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), "too small", invite.Link)
}
