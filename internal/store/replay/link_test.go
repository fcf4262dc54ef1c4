package replay

import (
	"net/url"
	"strings"
	"testing"
	"unicode"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// sharedMatches has one match of every kind that a link can carry.
func sharedMatches() []match.Spec {
	setup := match.NewSetup()
	setup.Seed, setup.Names[0] = 7, "Ann"
	twisted := setup
	twisted.Rival, twisted.Rules.Twists, twisted.Rules.Wrap, twisted.Rules.FairPeacock = "hard", game.Portal|game.Dark, false, false
	specs := []match.Spec{setup.Spec(), twisted.Spec(), setup.Contest("easy", 10, true), daily.On(400).Spec("Ann")}
	for _, p := range preset.All() {
		if p.Bots == 0 {
			specs = append(specs, setup.WithPreset(p.Name).Spec())
		}
	}
	for _, l := range level.Campaign() {
		specs = append(specs, setup.Spec().AsTrial(l), twisted.Spec().OnLevel(l))
	}
	return specs
}

func linkWithPoints(spec match.Spec, points float64) string {
	spec.Challenge.Target.Amount = points
	return Link(spec)
}

func TestALinkGivesTheSameGameTableAndTarget(t *testing.T) {
	for _, want := range sharedMatches() {
		targets := []match.Mark{{Amount: 12.5}}
		if want.Objective().Timed() {
			targets = []match.Mark{{Amount: 7}, {Amount: 10, Reached: true, Time: match.Duration(want.Rules, 1234)}}
		}
		for _, target := range targets {
			want.Challenge = match.Challenge{Judge: want.Objective(), Target: target}
			link := Link(want)
			got, err := ParseLink(link, "Ann")
			if err != nil || got.Seed != want.Seed || got.Rules != want.Rules || got.Rival != want.Rival || got.Table() != want.Table() || got.Daily != want.Daily {
				t.Errorf("%s gives %+v (%v), want %+v", link, got, err, want)
			}
			if got.Challenge != want.Challenge {
				t.Errorf("%s challenges to %+v, want %+v", link, got.Challenge, want.Challenge)
			}
		}
	}
}

func TestALinkThatWasSharedKeepsItsMeaning(t *testing.T) {
	got, err := ParseLink("mode=basic&rival=hard&score=12.5&seed=7&twists=dark&wrap=&check=2377c9fd", "Ann")
	want := game.Rules{
		Mode: game.Basic, Speed: game.Normal, Players: 1, Width: 30, Height: 20, Size: 3, Grow: 1, Sheds: 5, Pace: "speed", Grace: 100,
		Bonus: true, RivalPace: 100, FairPeacock: true, FairFood: true, Twists: game.Dark,
		FairExits: true, // which changes nothing without a peacock
	}
	if err != nil || got.Rules != want || got.Seed != 7 || got.Table() != "twist dark + solid walls" {
		t.Errorf("got %#v in the table %q (%v)", got.Rules, got.Table(), err)
	}
}

func TestALinkKeepsThePeacockThatItsSenderMet(t *testing.T) {
	const shared = "extra-foods=1&level=orchard%2Fnight-owl&max-size=38&mode=peacock&power-ups=true&score=82.5&seed=5033&twists=dark&width=38&check=b9ab40b3"
	old, err := ParseLink(shared, "Ann")
	if err != nil || old.Next().Rules.FairExits || Link(old) != shared {
		t.Errorf("got %+v (%v), which is shared on as %s", old.Rules, err, Link(old))
	}
	old.Challenge = match.Challenge{} // once it is beaten
	if link := Link(old.Next()); !strings.Contains(link, "fair-exits=true") {
		t.Errorf("the link of the next game is %s", link)
	}
}

func TestALinkThatIsCutOrChangedAnywhereIsRefused(t *testing.T) {
	link := linkWithPoints(sharedMatches()[1], 3)
	for i := range len(link) {
		for _, damaged := range []string{link[:i], link[:i] + "Z" + link[i+1:]} {
			if _, err := ParseLink(damaged, "Ann"); err == nil || err.Error() != string(linkDamaged) {
				t.Errorf("%s: %v", damaged, err)
			}
		}
	}
	for _, harmless := range []string{link + ").", strings.ReplaceAll(link, "%2C", ",")} {
		if _, err := ParseLink(harmless, "Ann"); err != nil {
			t.Errorf("%s: %v", harmless, err)
		}
	}
}

func sealedLink(query string) string {
	values, _ := url.ParseQuery(query)
	return query + "&check=" + checksum(values.Encode())
}

func TestALinkThatCannotBePlayedSaysWhy(t *testing.T) {
	for query, want := range map[string]string{
		"gravity=2": `does not know "gravity"`, "width=wide": `width cannot be "wide"`, "width=9000": "512", "score=NaN": "score cannot be", "ticks=-1": "-1 ticks",
		"level=nowhere": `no level "nowhere"`, "rival=mean": "mean", "preset=none": "none", "daily=soon": "soon",
		"seed=" + strings.Repeat("1", maxLinkBytes): "longer than",
	} {
		if _, err := ParseLink(sealedLink(query), "Ann"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", query, err, want)
		}
	}
}

func TestAGameThatOthersCouldNotPlayHasNoLink(t *testing.T) {
	for _, change := range []func(*match.Setup){
		func(s *match.Setup) { s.Rules.Players = 2 }, func(s *match.Setup) { s.Bots = 1 }, func(s *match.Setup) { s.Pilot = "auto" },
		func(s *match.Setup) { s.Level = &level.Level{ID: "my-own"}; s.Rules.Level = &s.Level.Level },
	} {
		setup := match.NewSetup()
		change(&setup)
		if link := Link(setup.Spec()); link != "" {
			t.Errorf("%+v has the link %s", setup, link)
		}
	}
}

// The checksum is made right, or no input would get past it.
func FuzzLink(f *testing.F) {
	for _, spec := range sharedMatches() {
		query, _, _ := strings.Cut(linkWithPoints(spec, 4), "&check")
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		c, err := ParseLink(sealedLink(query), "Ann")
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error %q is not plain text", err)
			}
			return
		}
		if _, _, err := c.Start(); err != nil {
			t.Fatalf("it was accepted, but does not start: %v", err)
		}
		if again, err := ParseLink(Link(c), "Ann"); err != nil || again.Rules != c.Rules || again.Seed != c.Seed || again.Table() != c.Table() ||
			again.Rival != c.Rival || again.Daily != c.Daily || again.Challenge != c.Challenge {
			t.Fatalf("its own link %s gives %+v (%v), want %+v", Link(c), again, err, c)
		}
	})
}
