package storage

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestEveryWayOfSavingDecodesAlike(t *testing.T) {
	const want = "Zoë €\nAnn\n"
	saved := map[string]string{
		"plain":        want,
		"Notepad":      "\xEF\xBB\xBFZoë €\r\nAnn\r\n",
		"old Mac":      "Zoë €\rAnn\r",
		"joined files": "\uFEFFZoë €\n\uFEFFAnn\n",
	}
	for name, order := range map[string]unicode.Endianness{"UTF-16LE": unicode.LittleEndian, "UTF-16BE": unicode.BigEndian} {
		saved[name], _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("Zoë €\r\nAnn\r\n")
	}
	for name, data := range saved {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAnyBytesDecodeWithoutCR(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := Decode(rapid.SliceOf(rapid.Byte()).Draw(t, "data"))
		if strings.Contains(text, "\r") {
			t.Fatalf("got %q", text)
		}
	})
}

func TestReadTakesExactlyTheLimit(t *testing.T) {
	path := fileWith(t, "12345")
	if text, err := Disk.Read(path, 5); text != "12345" || err != nil {
		t.Errorf("at the limit: %q, %v", text, err)
	}
	_, err := Disk.Read(path, 4)
	wantError(t, err, path, "limit is 4 bytes")
}

func TestMissingFileIsRecognisable(t *testing.T) {
	if _, err := Disk.Read(filepath.Join(t.TempDir(), "none"), 10); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestFolderIsNeitherReadNorReplaced(t *testing.T) {
	folder := t.TempDir()
	_, err := Disk.Read(folder, 10)
	wantError(t, err, folder, "is a folder")
	wantError(t, Disk.Write(folder, nil), folder, "is a folder")
	wantError(t, Disk.Write(filepath.Join(folder, "new")+string(filepath.Separator), nil), "is a folder")
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.txt")
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error %v does not say %q", err, part)
		}
	}
}

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

// The same cases on every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }
