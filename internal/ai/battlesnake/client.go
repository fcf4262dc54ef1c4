package battlesnake

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"snakegame/entities"
)

const (
	// The most that is read of an answer's body, and of its headers.
	mostKiB = 64
	// A client that gives up does so after this many requests in a row have had no answer.
	mostSilences = 10
	// A connection may go on opening after its request has timed out, and then serves the next.
	connectTimeout = 2 * time.Second
	// Enough for each of sim's parallel games to keep its connection.
	idleConnections = 64
)

const (
	rootPath  = "/"
	startPath = "/start"
	movePath  = "/move"
	endPath   = "/end"
)

var errGivenUp = errors.New("has stopped answering")

var directions = map[string]entities.Direction{"up": entities.Up, "down": entities.Down, "left": entities.Left, "right": entities.Right}

// client speaks HTTP to one address. Its errors follow the words "the bot", and are safe to print.
type client struct {
	address   *url.URL
	transport *http.Transport // used bare, so it follows no redirect; its Proxy is nil
	patience  time.Duration   // for any request but a move in a slow game
	open      context.Context
	cancel    context.CancelFunc

	givesUp  bool
	mutex    sync.Mutex
	silences map[string]int // requests in a row that had no answer, by path
}

func newClient(address *url.URL, givesUp bool) *client {
	c := &client{address: address, patience: usualTimeout, givesUp: givesUp, silences: map[string]int{}}
	c.open, c.cancel = context.WithCancel(context.Background())
	c.transport = &http.Transport{
		DialContext:            (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout:    connectTimeout,
		MaxIdleConnsPerHost:    idleConnections,
		MaxResponseHeaderBytes: mostKiB << 10,
		DisableCompression:     true,
	}
	return c
}

func (c *client) hangUp() {
	c.cancel()
	c.transport.CloseIdleConnections()
}

// checkVersion objects only to a bot that names another version. One that is down may yet come up.
func (c *client) checkVersion() error {
	var details struct{ APIVersion string }
	body, err := c.send(rootPath, nil, c.patience)
	if err == nil && json.Unmarshal(body, &details) == nil && details.APIVersion != "" && details.APIVersion != "1" {
		return fmt.Errorf("speaks version %+.20q of the Battlesnake API, not version 1", details.APIVersion)
	}
	return nil
}

// tell sends news, to which the API ignores the answer.
func (c *client) tell(path string, news *request) { _, _ = c.send(path, news, c.patience) }

func (c *client) move(question *request, timeout time.Duration) (entities.Direction, error) {
	body, err := c.send(movePath, question, timeout)
	if err != nil {
		return entities.None, err
	}
	var answer struct{ Move string }
	if json.Unmarshal(body, &answer) != nil || answer.Move == "" {
		return entities.None, fmt.Errorf(`answered %+.30q, which is not JSON like {"move":"up"}`, body)
	}
	direction, known := directions[answer.Move]
	if !known {
		return entities.None, fmt.Errorf("chose %+.20q, which is not up, down, left or right", answer.Move)
	}
	return direction, nil
}

// send posts a message, or gets the address itself if there is none, and returns the body of a good answer.
func (c *client) send(path string, message *request, timeout time.Duration) ([]byte, error) {
	if c.hasGivenUp(path) {
		return nil, errGivenUp
	}
	ctx, cancel := context.WithTimeout(c.open, timeout)
	defer cancel()
	status, body, err := c.exchange(ctx, path, message)
	c.count(path, err == nil)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, fmt.Errorf("took more than %d ms to answer", timeout.Milliseconds())
	case err != nil:
		return nil, describe(err)
	case status/100 == 3:
		return nil, fmt.Errorf("answered with a redirect (status %d), which is never followed", status)
	case status != http.StatusOK:
		return nil, fmt.Errorf("answered %s with status %d, not 200", path, status)
	case len(body) > mostKiB<<10:
		return nil, fmt.Errorf("answered with more than %d KiB", mostKiB)
	}
	return body, nil
}

func (c *client) exchange(ctx context.Context, path string, message *request) (status int, body []byte, err error) {
	method, target, header := http.MethodGet, c.address, http.Header{"User-Agent": {"SnakeGame"}}
	if message != nil {
		method, target = http.MethodPost, c.address.JoinPath(path)
		header.Set("Content-Type", "application/json")
		header["Idempotency-Key"] = nil // not sent, but allows a retry if the bot has just closed an idle connection
		if body, err = json.Marshal(message); err != nil {
			return 0, nil, err
		}
	}
	outgoing, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	outgoing.Header = header
	if user := c.address.User; user != nil {
		password, _ := user.Password()
		outgoing.SetBasicAuth(user.Username(), password)
	}
	response, err := c.transport.RoundTrip(outgoing)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK { // the body of a 101 would outlast the timeout
		body, err = io.ReadAll(io.LimitReader(response.Body, mostKiB<<10+1))
	}
	return response.StatusCode, body, err
}

// describe puts a failed exchange in our own words, since the library's may quote the bot.
func describe(err error) error {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("cannot be reached, because its host's name was not found")
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return fmt.Errorf("cannot be reached (%w)", failure.Err)
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errors.New("has a certificate that cannot be trusted")
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return errors.New("does not speak https, so try http")
	}
	return errors.New("hung up, or did not answer in well-formed HTTP")
}

// hasGone calls on a bot that has left a move unanswered, until it answers or is given up.
func (c *client) hasGone() bool {
	for silent := c.givesUp && c.silence(movePath) > 0; silent; silent = c.silence(rootPath) > 0 {
		if _, err := c.send(rootPath, nil, c.patience); errors.Is(err, errGivenUp) {
			return true
		}
	}
	return false
}

func (c *client) hasGivenUp(path string) bool {
	return c.givesUp && max(c.silence(path), c.silence(movePath)) >= mostSilences
}

func (c *client) silence(path string) int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.silences[path]
}

func (c *client) count(path string, answered bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.silences[path]++; answered {
		c.silences[path] = 0
	}
}
