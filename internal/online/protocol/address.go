package protocol

import (
	"net/url"
	"strings"
	"unicode"

	"snakegame/internal/locale"
)

const (
	// CodeLetters have no vowel, so that a code spells no word, and nothing that looks like a digit.
	CodeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	// CodeLength counts the first letter, which names the room's server, and the random ones.
	CodeLength = 9
	// SocketPath is where a client opens a room. With a code after it, it joins that one.
	SocketPath = "rooms/"
)

// Address is where a room is.
type Address struct {
	Server string // the address of its web page, which ends in a slash
	Code   string // empty for a room that has yet to be opened
}

// ParseCode reads a code in either case, with any spaces or dashes, and reports whether it is one.
func ParseCode(typed string) (string, bool) {
	code := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
	return code, len(code) == CodeLength && strings.Trim(code, CodeLetters) == ""
}

// ParseServer reads the address of a server. One with no scheme is taken to have TLS unless it names a port.
func ParseServer(typed string) (string, error) {
	if typed = strings.TrimSpace(typed); !strings.Contains(typed, "://") && strings.Contains(typed, ":") {
		typed = "http://" + typed
	} else if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	server, err := url.Parse(typed)
	if err != nil || server.Scheme != "http" && server.Scheme != "https" || server.Hostname() == "" {
		return "", locale.Error("a server's address looks like https://example.org or http://192.168.1.5:8642")
	}
	folder := url.URL{Scheme: server.Scheme, Host: server.Host, Path: strings.TrimSuffix(strings.TrimSuffix(server.Path, "index.html"), "/") + "/"}
	return folder.String(), nil
}

// ParseLink reads a room's link, or a bare code on some server, which may be "".
func ParseLink(typed, server string) (a Address, err error) {
	typed = strings.TrimRight(strings.TrimSpace(typed), ".,;:!?)") // a chat may take the end of a sentence into the link
	if before, code, isLink := strings.Cut(typed, "#"); isLink {
		server, typed = before, code
	}
	var ok bool
	if a.Code, ok = ParseCode(typed); !ok {
		return Address{}, locale.Error("a room's code is nine letters with no vowel, and its link ends in # and the code")
	} else if server == "" {
		return Address{}, locale.Error("a code needs its server: use the room's whole link")
	}
	if a.Server, err = ParseServer(server); err != nil {
		return Address{}, err
	}
	return a, nil
}

// Link returns what a host sends to their friends.
func (a Address) Link() string { return a.Server + "#" + a.Code }

// Socket returns the address of the room's WebSocket.
func (a Address) Socket() string {
	return "ws" + strings.TrimPrefix(a.Server, "http") + SocketPath + a.Code
}

// Grouped returns a code in threes, for reading aloud.
func Grouped(code string) string {
	if len(code) != CodeLength {
		return code
	}
	return code[:3] + " " + code[3:6] + " " + code[6:]
}
