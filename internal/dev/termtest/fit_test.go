package termtest_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/pseudo"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/tour"
	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/text"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	all, err := languages.Library().Languages()
	devtest.Must(t, err)
	for _, language := range all {
		t.Run(language.InEnglish, func(t *testing.T) {
			file, err := languages.Library().Open(language.Code)
			devtest.Must(t, err)
			locale.Use(file)
			defer locale.Use(nil)
			if spoken := locale.Current(); spoken != language {
				t.Fatalf("the game speaks %v", spoken)
			}
			mustFit(t, termtest.Rich)
		})
	}
	t.Run("longer", func(t *testing.T) {
		pseudo.Use(t)
		mustFit(t, termtest.Rich)
	})
	t.Run("ASCII", func(t *testing.T) { mustFit(t, termtest.Plain) })
}

func TestACardLeavesNoScrapOfABar(t *testing.T) {
	v := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	v.Board.Phase, v.Page = view.Over, &view.Page{Title: "Tall", Lines: slices.Repeat([]string{"A line"}, termtest.UsualSize.Rows-2)}
	if lost, screen := lostWords(t, v, termtest.Rich); len(lost) > 0 {
		t.Errorf("%q is not whole on\n%s", lost, screen)
	}
}

func TestTheCheckFindsWordsThatAreNotWhole(t *testing.T) {
	long := strings.Repeat("many words ", 8)
	for name, c := range map[string]struct {
		change func(*view.View)
		lost   string
	}{
		"shortened":          {func(v *view.View) { v.Page.Title = long }, long},
		"clipped":            {func(v *view.View) { v.Page.Figures = []view.Item{{Label: long}} }, long},
		"broken in a word":   {func(v *view.View) { v.Page.Rows[0][0].Label = strings.Repeat("w", 70) }, strings.Repeat("w", 70)},
		"out of sight first": {func(v *view.View) { v.Page.Rows[39][0].Value = strings.Repeat("w", 50) }, strings.Repeat("w", 50)},
		"drawn over":         {func(v *view.View) { v.Hint = &view.Item{Label: long} }, "Back"},
		"left out":           {func(v *view.View) { v.Page = &view.Page{Lines: []string{strings.Repeat(long, 30)}} }, strings.Repeat(long, 30)},
	} {
		v := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
		v.Status, v.Page = nil, termtest.LongList(view.Choice, 0)
		if lost, screen := lostWords(t, v, termtest.Rich); len(lost) > 0 {
			t.Fatalf("%q is taken for lost on\n%s", lost, screen)
		}
		c.change(v)
		if lost, screen := lostWords(t, v, termtest.Rich); !slices.Contains(lost, c.lost) {
			t.Errorf("%s: only %q is lost on\n%s", name, lost, screen)
		}
	}
}

func mustFit(t *testing.T, able cells.Abilities) {
	reported := map[string]bool{}
	tour.Walk(t, tour.Options{}, func(name string, v *view.View) {
		lost, screen := lostWords(t, v, able)
		if lost = slices.DeleteFunc(lost, func(words string) bool { return reported[words] }); len(lost) > 0 {
			t.Errorf("%s does not show %q whole:\n%s", name, lost, screen)
		}
		for _, words := range lost {
			reported[words] = true
		}
	})
}

// lostWords returns what a view says that cannot be read whole on the usual screen, and that screen.
// It goes by the finished screen alone, so words are lost alike if they are shortened, clipped, drawn over or left out.
// A list that scrolls is read row by row, as the focus moves down it.
func lostWords(t *testing.T, v *view.View, able cells.Abilities) (lost []string, screen string) {
	display := termtest.NewDisplay(termtest.UsualSize, able)
	screen = termtest.TextOf(display.Draw(t, v))
	if !strings.Contains(screen, locale.T("... more below ...")) && !strings.Contains(screen, locale.T("... more above ...")) {
		return append(unread(screen, wordsOf(v, tour.Items(v))), halfCovered(t, v, able)...), screen
	}
	for row := range v.Page.Rows {
		if scrolled, items := withFocusOn(v, row); scrolled != nil {
			drawn := termtest.TextOf(display.Draw(t, scrolled))
			if missing := unread(drawn, wordsOf(scrolled, items)); len(missing) > 0 {
				lost, screen = append(lost, missing...), drawn
			}
		}
	}
	return lost, screen
}

// withFocusOn returns a view with the focus on a row and the items that must then show, or nil if the row takes no focus.
func withFocusOn(v *view.View, row int) (*view.View, []view.Item) {
	column := slices.IndexFunc(v.Page.Rows[row], view.Item.Pressable)
	if column < 0 {
		return nil, nil
	}
	moved, page := *v, *v.Page
	moved.Page, page.Rows = &page, nil
	for y, items := range v.Page.Rows {
		items = slices.Clone(items)
		for x := range items {
			items[x].Focused = x == column && y == row
		}
		page.Rows = append(page.Rows, items)
	}
	first, last := page.FocusedRows()
	return &moved, slices.Concat(page.Rows[first : last+1]...)
}

// halfCovered returns the words of any bar that a card hides in part, and leaves a scrap of.
func halfCovered(t *testing.T, v *view.View, able cells.Abilities) (bars []string) {
	if v.Status == nil || v.Page == nil || v.Page.Layout != view.Card {
		return nil
	}
	alone, layout := *v, board.LayOut(v, termtest.UsualSize)
	alone.Page = nil
	with, without := termtest.NewDisplay(termtest.UsualSize, able).Draw(t, v), termtest.NewDisplay(termtest.UsualSize, able).Draw(t, &alone)
	for _, y := range []int{layout.StatusRow, layout.FooterRow} {
		bar := without[y].Texts
		start := slices.IndexFunc(bar, func(c string) bool { return strings.ContainsFunc(c, unicode.IsLetter) })
		if start >= 0 && !slices.Equal(bar, with[y].Texts) && slices.Equal(bar[start:][:3], with[y].Texts[start:][:3]) {
			bars = append(bars, strings.TrimSpace(strings.Join(bar, "")))
		}
	}
	return bars
}

// wordsOf returns what a view must say, with some of its items.
func wordsOf(v *view.View, items []view.Item) (words []string) {
	if v.Timeline != nil && v.Board.Phase == view.Running {
		items = nil // a replay's buttons wait until it stands still
	}
	switch {
	case v.Page != nil:
		words = pageWords(v.Page, items)
	case v.Status != nil && v.Hint == nil: // a hint has the footer's place for a few seconds
		words = statusWords(v.Status)
	}
	if v.Hint != nil {
		words = append(words, v.Hint.Label)
	}
	return words
}

func statusWords(status *view.Status) []string {
	words := append([]string{status.Alive, status.Length, status.Clock, status.Lead, status.Best}, status.Details...)
	for _, power := range status.Powers {
		words = append(words, power.Name)
	}
	if !view.IsParty(status.Scores) { // whose one line has only a few columns for each name
		for _, score := range status.Scores {
			words = append(words, score.Name)
		}
	}
	return words
}

func pageWords(page *view.Page, items []view.Item) []string {
	words := []string{page.Badge, page.Footnote, page.Problem}
	switch page.Layout {
	case view.TitleScreen: // whose title is a picture
		words = append(words, page.Lines...)
	case view.Strip: // whose More button leads to the other sentences
		words = append(words, page.Title, cmp.Or(page.Lines...))
	default:
		words = append(append(words, page.Title), page.Lines...)
	}
	if page.Field != nil {
		words = append(words, page.Field.Text)
	}
	if page.Invite != nil {
		words = append(words, page.Invite.Code)
	}
	if slices.ContainsFunc(items, func(item view.Item) bool { return item.Kind == view.Month }) {
		words = append(words, strings.Join(locale.WeekdayHeadings(), ""))
	}
	for _, help := range page.Keys {
		words = append(words, help.Label)
	}
	for _, score := range page.Scores {
		words = append(words, score.Name, score.Note)
	}
	for _, item := range slices.Concat(page.Figures, items) {
		// A map's note shows with the focus, and a day's is the page's footnote then.
		if words = append(words, item.Label, item.Value); item.Kind != view.Day && (item.Kind != view.Tile || item.Focused) {
			words = append(words, item.Note)
		}
	}
	return words
}

// unread returns the texts that are not on a screen. Each is struck out once it is found, so a text is not taken for a part of another.
func unread(screen string, texts []string) []string {
	rows := strings.Split(screen, "\n")
	for i, row := range rows {
		rows[i] = bare(row)
	}
	find := func(words string) bool {
		pieces := text.Wrap(words, func(string) bool { return false })
		for height := 1; height <= len(pieces); height++ { // in as few rows as it can be
			for top := 0; top+height <= len(rows); top++ {
				if strikeOut(rows[top:top+height], pieces) {
					return true
				}
			}
		}
		return len(pieces) == 0
	}
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return slices.DeleteFunc(texts, func(words string) bool { return find(words) || find(strings.ToUpper(words)) })
}

// strikeOut finds pieces in order from the first of some rows. They may go on in the next row, but no piece may be broken.
func strikeOut(rows, pieces []string) bool {
	for count := len(pieces); count > 0 && len(rows) > 0; count-- {
		if line := bare(strings.Join(pieces[:count], "")); strings.Contains(rows[0], line) && strikeOut(rows[1:], pieces[count:]) {
			rows[0] = strings.Replace(rows[0], line, "\x00", 1)
			return true
		}
	}
	return len(pieces) == 0
}

// bare leaves out the spaces, which a layout may change, and spells a shared result's dots as ASCII does.
func bare(words string) string {
	return plainer.Replace(strings.Join(strings.Fields(cells.Printable(words)), ""))
}

var plainer = strings.NewReplacer("●", "#", "○", "-")
