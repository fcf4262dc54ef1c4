//go:build unix

package browser

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"snakegame/internal/app"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
)

// These know the page only as a screen reader does, by Chromium's accessibility tree.

// heard is a node of the tree.
type heard struct {
	role, name string
	states     []string // such as "focused=true"
	node       cdp.BackendNodeID
}

func (b *tab) tree() (nodes []heard) {
	b.t.Helper()
	plain := func(v *accessibility.Value) string {
		var value any = ""
		if v != nil {
			json.Unmarshal(v.Value, &value) // a relation has none
		}
		return fmt.Sprint(value)
	}
	for _, n := range call(b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		h := heard{plain(n.Role), plain(n.Name), []string{"description=" + plain(n.Description)}, n.BackendDOMNodeID}
		for _, p := range n.Properties {
			h.states = append(h.states, p.Name.String()+"="+plain(p.Value))
		}
		if !n.Ignored {
			nodes = append(nodes, h)
		}
	}
	return nodes
}

// hear waits for a node whose name begins with some words, and that has some states.
func (b *tab) hear(role, words string, states ...string) (found heard) {
	b.t.Helper()
	var tree []heard
	if !eventually(func() bool {
		tree = b.tree()
		return slices.ContainsFunc(tree, func(h heard) bool {
			found = h
			return h.role == role && strings.HasPrefix(h.name, words) && !slices.ContainsFunc(states, func(s string) bool { return !slices.Contains(h.states, s) })
		})
	}) {
		b.t.Fatalf("there is no %s %q with %q among %v", role, words, states, tree)
	}
	return found
}

// untilValue reads the document, since the tree that Chromium gives a test has no words for a slider's value.
func (b *tab) untilValue(slider, value string) {
	b.t.Helper()
	b.untilTrue(fmt.Sprintf(`document.querySelector('[role=slider][aria-label=%q]').ariaValueText === %q`, slider, value))
}

const focused = "focused=true"

// readersClick is what Chromium sends when a screen reader activates an element.
const readersClick = `function () {
	const box = this.getBoundingClientRect();
	const pointer = { bubbles: true, cancelable: true, pointerId: 1, pointerType: "mouse", clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
	this.focus();
	for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) this.dispatchEvent(new PointerEvent(type, pointer));
}`

// activate lets enough time pass that it is not taken for the second click of two.
func (b *tab) activate(role, words string) {
	b.t.Helper()
	b.hear(role, words)
	time.Sleep(app.DoubleClickTime)
	element := call(b, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: b.hear(role, words).node}).Object
	call(b, runtime.CallFunctionOn, runtime.CallFunctionOnParams{ObjectID: element.ObjectID, FunctionDeclaration: readersClick})
}

// noteNews keeps in window.said all that goes into a live region.
const noteNews = `window.said = []; new MutationObserver((changes) => {
	for (const change of changes) if (change.target.ariaLive) said.push(change.target.textContent);
}).observe(document, { childList: true, subtree: true });`

func (b *tab) untilAnnounced(words string) {
	b.t.Helper()
	b.untilTrue(fmt.Sprintf("said.some((news) => news.includes(%q))", words))
}
