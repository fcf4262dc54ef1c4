package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	noon    = time.Date(2027, time.January, 5, 12, 0, 0, 0, time.UTC)
	samples = []File{{Name: "levels/yard.nsnake", Text: "start\n@..\n", Modified: noon, Draft: true}, {Name: "scores.txt", Text: "Zoë\n12\n", Modified: noon}}
)

const sampleList = `{"format": 1, "files": ["levels/yard.nsnake", "scores.txt"], "drafts": ["levels/yard.nsnake"]}`

func limit(name string) int64 {
	if name == "scores.txt" || strings.HasPrefix(name, "levels/") {
		return 1 << 10
	}
	return 0
}

// entry is a file of a zip that a test makes. One with a size is stored as it is, whatever that claims.
type entry struct {
	zip.FileHeader
	text string
}

func named(name, text string) entry {
	return entry{zip.FileHeader{Name: name, Method: zip.Deflate, Modified: noon}, text}
}

func clean() []entry {
	return []entry{named(listName, sampleList), named(samples[0].Name, samples[0].Text), named(samples[1].Name, samples[1].Text)}
}

func zipOf(t testing.TB, entries ...entry) []byte {
	var data bytes.Buffer
	packer := zip.NewWriter(&data)
	for _, e := range entries {
		create := packer.CreateHeader
		if e.UncompressedSize64 > 0 {
			create = packer.CreateRaw
		}
		w, err := create(&e.FileHeader)
		if err != nil {
			t.Fatal(err)
		}
		w.Write([]byte(e.text))
	}
	packer.Close()
	return data.Bytes()
}

func areSamples(files []File) bool {
	return slices.EqualFunc(files, samples, func(a, b File) bool { return a.Name == b.Name && a.Text == b.Text && a.Draft == b.Draft })
}

func TestWhatIsPackedIsUnpackedWithItsDates(t *testing.T) {
	data, _ := Pack(samples, noon)
	if files, strays, err := Unpack(data, limit); !areSamples(files) || !files[0].Modified.Equal(noon) || strays != nil || err != nil {
		t.Errorf("got %v, %v, %v", files, strays, err)
	}
}

func TestABackupThatWasZippedAgainReadsTheSame(t *testing.T) {
	for name, change := range map[string]func(e entry) []entry{
		"in a folder":  func(e entry) []entry { return []entry{named("My backup/new/"+e.Name, e.text)} },
		"from a dot":   func(e entry) []entry { return []entry{named("./"+e.Name, e.text)} },
		"with folders": func(e entry) []entry { return []entry{named("./", ""), named("levels/", ""), e} },
		"on a Mac": func(e entry) []entry {
			return []entry{named("b/"+e.Name, e.text), named("__MACOSX/b/"+e.Name, "x"), named("b/._"+e.Name, "x"), named("b/levels/.DS_Store", "x")}
		},
		"on Windows": func(e entry) []entry {
			return []entry{named(`b\`+strings.ReplaceAll(e.Name, "/", `\`), "\ufeff"+strings.ReplaceAll(e.text, "\n", "\r\n")), named(`b\desktop.ini`, "x")}
		},
	} {
		var entries []entry
		for _, e := range clean() {
			entries = append(entries, change(e)...)
		}
		if files, strays, err := Unpack(zipOf(t, entries...), limit); !areSamples(files) || strays != nil || err != nil {
			t.Errorf("%s: got %v, %v, %v", name, files, strays, err)
		}
	}
}

func TestOtherFilesAreNamedAndNotRead(t *testing.T) {
	files, strays, err := Unpack(zipOf(t, append(clean(), entry{zip.FileHeader{Name: "notes.txt", UncompressedSize64: 9}, ""})...), limit)
	if !areSamples(files) || !slices.Equal(strays, []string{"notes.txt"}) || err != nil {
		t.Errorf("got %v, %v, %v", files, strays, err)
	}
}

func TestAWrongZipIsRefusedWithItsCause(t *testing.T) {
	with := func(more ...entry) []byte { return zipOf(t, append(clean(), more...)...) }
	claiming := func(name string, packed, unpacked uint64) entry {
		return entry{zip.FileHeader{Name: name, CompressedSize64: packed, UncompressedSize64: unpacked}, "12345"}
	}
	link, secret, crowd := named("levels/link", "/somewhere"), named("levels/a", "x"), make([]entry, maxEntries)
	link.SetMode(fs.ModeSymlink)
	secret.Flags = 1
	for i := range crowd {
		crowd[i].Name = fmt.Sprint(i)
	}
	for cause, zips := range map[string][][]byte{
		"not a SnakeGame backup":  {nil, []byte("hello"), zipOf(t), zipOf(t, clean()[1:]...)},
		"cut off":                 {with()[:200]},
		"leads outside":           {with(named("../a", "")), with(named("/a", "")), with(named(`levels\..\..\a`, "")), with(named("C:a", "")), with(named("__MACOSX/../../a/", ""))},
		"a link":                  {with(link)},
		"twice":                   {with(named("scores.txt", "")), with(named(`levels\yard.nsnake`, ""))},
		"more than one backup":    {with(named("old/"+listName, sampleList))},
		`lacks "scores.txt"`:      {zipOf(t, clean()[:2]...)},
		"newer than":              {zipOf(t, named(listName, `{"format": 2, "files": 7}`))},
		"is damaged":              {zipOf(t, named(listName, "{}")), with(claiming("levels/a", 5, 2)), with(claiming("a", 300, 1), claiming("b", 300, 1), claiming("c", 300, 1), claiming("d", 300, 1))},
		"password":                {with(secret)},
		"the limit is 1 KiB":      {with(named("levels/a", strings.Repeat(" ", 1025)))},
		"the limit is 64 MiB":     {make([]byte, MaxBytes+1)},
		"unpacked: the limit is":  {with(claiming("a", 5, maxUnpacked/2), claiming("b", 5, maxUnpacked/2)), with(claiming("a", 5, 1<<63), claiming("b", 5, 1<<63))},
		"many files: the limit i": {with(crowd...)},
	} {
		for i, data := range zips {
			if files, _, err := Unpack(data, limit); files != nil || !strings.Contains(fmt.Sprint(err), cause) {
				t.Errorf("%s, zip %d: got %v, %v", cause, i, files, err)
			}
		}
	}
}

func TestNothingIsPackedThatWouldBeRefused(t *testing.T) {
	if _, err := Pack(make([]File, maxEntries), noon); err != errTooMany {
		t.Errorf("too many files give %v", err)
	}
	if _, err := Pack(slices.Repeat([]File{{Text: strings.Repeat("x", 1<<20)}}, maxUnpacked>>20), noon); err != errTooUnpacked {
		t.Errorf("too much text gives %v", err)
	}
}

func TestAChangedByteIsNoticedOrHarmless(t *testing.T) {
	whole, _ := Pack(samples, noon)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range whole {
		data := slices.Clone(whole)
		data[i] ^= byte(1 + random.IntN(255))
		if files, _, err := Unpack(data, limit); err == nil && !areSamples(files) {
			t.Errorf("with byte %d changed, it holds %v", i, files)
		}
	}
}

func FuzzAZipIsRefusedOrStaysWithinItsLimits(f *testing.F) {
	f.Add(zipOf(f, clean()...))
	f.Add(zipOf(f, named("b/"+listName, `{"format": 1}`), named(`b\levels\..a`, "x"), named("b/levels/", ""), named("c/scores.txt", "")))
	f.Fuzz(func(t *testing.T, data []byte) {
		files, _, _ := Unpack(data, limit)
		for _, file := range files {
			// Decoding UTF-16 makes a text half as long again at most.
			if !fs.ValidPath(file.Name) || strings.Contains(file.Name, `\`) || int64(len(file.Text)) > 2*limit(file.Name) {
				t.Errorf("it holds %q, of %d bytes", file.Name, len(file.Text))
			}
		}
	})
}
