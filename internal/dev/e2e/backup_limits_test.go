//go:build linux

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

const backupList = "snakegame-backup.json"

// A packed file is a text, repeated.
type packed struct {
	name, text string
	times      int
}

func backupOf(t *testing.T, files ...packed) []byte {
	var data bytes.Buffer
	packer := zip.NewWriter(&data)
	if len(files) == 0 || files[0].name != backupList {
		files = append(files, packed{backupList, `{"format": 1}`, 1})
	}
	for _, file := range files {
		entry, err := packer.Create(file.name)
		devtest.Must(t, err)
		for range file.times {
			_, err = entry.Write([]byte(file.text))
			devtest.Must(t, err)
		}
	}
	devtest.Must(t, packer.Close())
	return data.Bytes()
}

// The caps are on the game's own memory and time on the processor, so a busy machine makes no difference.
func TestABackupPastALimitIsRefusedQuicklyInLittleMemory(t *testing.T) {
	t.Parallel()
	const capped = `ulimit -d 300000 && ulimit -t 5 && exec "$0" import backup.zip`
	kibibyte := strings.Repeat("x", 1023) + "\n"
	past := func(name string, kibibytes int) []packed { return []packed{{name, kibibyte, kibibytes + 1}} }
	many := func(count int, name, text string) (files []packed) {
		for i := range count {
			files = append(files, packed{fmt.Sprintf(name, i), text, 1})
		}
		return files
	}
	spec := match.NewSetup().Spec()
	world, _, err := spec.Start()
	devtest.Must(t, err)
	long := replay.New(spec)
	devtest.Must(t, long.End(world))
	long.Ticks = 10_000_000

	for _, c := range []struct {
		name, cause string
		files       []packed
		size        int64 // that the zip is padded to
	}{
		{name: "zip", cause: "the limit is 64 MiB", size: 64<<20 + 1},
		{name: "unpacked", cause: "unpacked: the limit is 128 MiB", files: past("scores.txt", 128<<10)},
		{name: "files", cause: "the limit is 20000", files: many(20_000, "%d/", "")},
		{name: "list", cause: "the limit is 4 MiB", files: past(backupList, 4<<10)},
		{name: "results", cause: "the limit is 1 MiB", files: past("daily.json", 1<<10)},
		{name: "choices", cause: "the limit is 64 KiB", files: past("earned.json", 64)},
		{name: "level", cause: "the limit is 2 MiB", files: past("levels/a.nsnake", 2<<10)},
		{name: "replay", cause: "the limit is 16 MiB", files: past("last.replay", 16<<10)},
		{name: "ticks", cause: "the limit is 100000000 ticks", files: many(11, "bests/%d.replay", string(long.Format()))},
		{name: "score lines", cause: "the limit is 2000000 lines", files: []packed{{"scores.txt", strings.Repeat(strings.Repeat("x", 63)+"\n", 1000), 2001}}},
		{name: "score line", cause: "the limit is 64 KiB", files: []packed{{"scores.txt", strings.Repeat("x", 1<<20), 127}}},
		{name: "name", cause: "the limit is 230 bytes", files: past("levels/"+strings.Repeat("n", 230)+".nsnake", 0)},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHome(t)
			path := filepath.Join(h.dir, "backup.zip")
			devtest.Must(t, os.WriteFile(path, backupOf(t, c.files...), 0o644))
			if c.size > 0 {
				devtest.Must(t, os.Truncate(path, c.size))
			}
			cmd := h.command("sh", "-c", capped, terminalBinary(t))
			if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), c.cause) {
				t.Errorf("%v: %.500s", cmd.ProcessState, output)
			}
		})
	}
}
