package battlesnake

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"snakegame/entities"
)

// answering returns a bot that sends the same bytes to every request. It is reached through memory, not a socket.
func answering(t *testing.T, answer string) *Bot {
	bot := connect(t, "http://bot.test", Patient)
	bot.client.transport.DisableKeepAlives = true
	bot.client.transport.DialContext = func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		go func() {
			defer far.Close()
			if request, err := http.ReadRequest(bufio.NewReader(far)); err == nil {
				io.Copy(io.Discard, request.Body)
				io.WriteString(far, answer)
			}
		}()
		return near, nil
	}
	return bot
}

func FuzzAnAnswerIsAMoveOrAPrintableFault(f *testing.F) {
	const success = "HTTP/1.1 200 OK"
	f.Add(success, `{"move":"up"}`)
	f.Add(success, ` {"shout":"\u001b[2J","move":"l\u0065ft","more":[1,{"move":null}]}`)
	f.Add(success, `{"move":"\u202edown"}`)
	f.Add(success, `{"apiversion":"2\n","move":"right"}`)
	f.Add(success, "<html>\x1b[2J\xff")
	f.Add(success+"\r\nContent-Length: 14", `{"move":"up"}`)
	f.Add(success+"\r\nTransfer-Encoding: chunked", "8\r\n{\"move\":\r\n7\r\n\"down\"}\r\n0\r\n\r\n")
	f.Add("HTTP/1.1 100 Continue\r\n\r\n"+success, `{"move":"up"}`)
	f.Add("HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x", "")
	f.Add("HTTP/1.1 307 Elsewhere\r\nLocation: /again", `{"move":"up"}`)
	f.Fuzz(func(t *testing.T, head, body string) {
		bot, answer := answering(t, head+"\r\n\r\n"+body), head+body
		world, pilot := newWorld(t, duelRules()), bot.Pilot(0)
		await(pilot, world)
		pilot.End(&world.Scene)
		direction := pilot.latest.direction
		if direction == entities.None {
			mustBlame(t, bot, "the bot at ")
		} else if mustNotBlame(t, bot); !strings.Contains(answer, "200") {
			t.Errorf("it moved %v on an answer that was no success", direction)
		}
		// The plainest answer must be obeyed, however its JSON is spelt. Two colons could hide a repeated key.
		var fields map[string]string
		if head == success && len(body) <= mostKiB<<10 && strings.Count(body, ":") == 1 && json.Unmarshal([]byte(body), &fields) == nil {
			if word, given := fields["move"]; given && direction != directions[word] {
				t.Errorf("it chose %q and moved %v", word, direction)
			}
		}
	})
}
