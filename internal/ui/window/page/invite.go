package page

import (
	"image"

	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

const (
	quietModules     = 3 // of white round a QR code
	smallQR, largeQR = 124, 420
	inviteWords      = 170 // the least width that the code and the link need beside a QR code
)

// headingQR returns the side of the QR code that a heading has room for, or 0.
func (h *header) headingQR() int {
	const besideLarge, tallEnough = 250, 700
	switch {
	case h.page.Invite.Large:
		return min(h.dc.Px(largeQR), h.screen.Dy()-h.dc.Px(besideLarge))
	case h.screen.Dy() >= h.dc.Px(tallEnough):
		return h.dc.Px(smallQR)
	}
	return 0
}

// invite sets a room's code and link beside its QR code, or under a large one.
func (h *header) invite(width, side int) paint.Block {
	t, gap := &h.dc.Palette, h.dc.Px(rowGap)
	if h.page.Invite.Large {
		return paint.Stack(h.dc.Gap(4), h.qr(min(side, width)), h.dc.Gap(4), h.address(width))
	}
	qr := h.qr(min(side, width-h.dc.Px(inviteWords)) - 2*gap)
	words := h.address(width - qr.Width - 4*gap)
	if qr.Height > 0 {
		words = paint.Stack(h.dc.Paragraph(locale.T("Scan, or type the code"), paint.Style{Points: 13, Color: t.Faint(), MaxWidth: width - qr.Width - 4*gap}), words)
	}
	return paint.Block{Width: width, Height: max(qr.Height, words.Height) + 3*gap, Draw: func(area image.Rectangle) {
		area.Min.Y, area.Max.Y = area.Min.Y+gap/2, area.Max.Y-gap/2
		h.dc.RoundRect(area, h.dc.Px(12), t.CardRow)
		y := paint.Middle(area).Y
		area.Min.X += min(2*gap, (area.Dy()-qr.Height)/2)
		qr.Draw(paint.Centred(image.Pt(qr.Width, qr.Height), image.Pt(area.Min.X+qr.Width/2, y)))
		words.Draw(image.Rect(area.Min.X+qr.Width+gap, y-words.Height/2, area.Max.X-gap, y-words.Height/2+words.Height))
	}}
}

func (h *header) address(width int) paint.Block {
	t, invite := &h.dc.Palette, h.page.Invite
	code := h.dc.Fitted(invite.Code, paint.Style{Points: 28, Color: t.AccentInk(), MaxWidth: width})
	link := paint.Style{Points: 13, Color: t.CardText, MaxWidth: width}
	server, rest := invite.LinkParts()
	if h.dc.Measure(invite.Link, link.Points) <= width {
		server, rest = invite.Link, ""
	}
	return paint.Stack(code.Block(h.dc.Px(38)), h.dc.Paragraph(server, link), h.dc.Paragraph(rest, link))
}

// qr is black on white in every theme, and in whole pixels, since it is for a camera. It is left out where none could read it.
func (h *header) qr(side int) paint.Block {
	modules := h.page.Invite.QR
	across := len(modules) + 2*quietModules
	unit := side / across
	if unit < 2 || modules == nil {
		return paint.Stack()
	}
	return paint.Block{Width: unit * across, Height: unit * across, Draw: func(area image.Rectangle) {
		area = paint.Centred(image.Pt(across, across).Mul(unit), paint.Middle(area))
		h.dc.RoundRect(area, 2*unit, canvas.White)
		for y, row := range modules {
			for x, from := 0, 0; x <= len(row); x++ {
				if x < len(row) && row[x] {
					continue
				}
				run := image.Rect(from, y, x, y+1).Add(image.Pt(quietModules, quietModules))
				h.dc.Canvas.Fill(image.Rectangle{run.Min.Mul(unit), run.Max.Mul(unit)}.Add(area.Min), canvas.Black)
				from = x + 1
			}
		}
	}}
}
