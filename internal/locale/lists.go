package locale

import "slices"

// List joins things that stand on their own, and leaves out the empty ones: "a, b, c".
func List(items ...string) string { return join(items, "{first}, {second}") }

// All lists things as a sentence does: "a, b and c".
func All(items ...string) string { return join(items, "{first} and {second}") }

// Either lists things to choose from: "a, b or c".
func Either(items ...string) string { return join(items, "{first} or {second}") }

// Sentences puts whole sentences one after another, and leaves out the empty ones.
func Sentences(sentences ...string) (all string) {
	for _, sentence := range sentences {
		all = pair("two sentences|{first} {second}", all, sentence)
	}
	return all
}

func join(items []string, lastJoint Message) (all string) {
	items = slices.DeleteFunc(slices.Clone(items), func(item string) bool { return item == "" })
	for i, item := range items {
		joint := Message("{first}, {second}")
		if i == len(items)-1 {
			joint = lastJoint
		}
		all = pair(joint, all, item)
	}
	return all
}

func pair(joint Message, first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return T(joint, Text("first", first), Text("second", second))
}
