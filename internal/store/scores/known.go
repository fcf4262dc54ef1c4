package scores

import (
	"hash/maphash"
	"slices"
)

var identitySeed = maphash.MakeSeed()

// known is the games of one file, to be matched one for one with those of another. It holds only a hash of each.
type known struct {
	hashes  []uint64
	matched []int32 // how many of each run of equal hashes, at its start; nil until they are sorted
}

func (k *known) add(game Entry) {
	k.hashes, k.matched = append(k.hashes, maphash.Comparable(identitySeed, game.identity())), nil
}

// match reports whether a game is the same as one that has no match yet.
func (k *known) match(game Entry) bool {
	if len(k.hashes) == 0 {
		return false
	}
	if k.matched == nil {
		slices.Sort(k.hashes)
		k.matched = make([]int32, len(k.hashes))
	}
	hash := maphash.Comparable(identitySeed, game.identity())
	run, found := slices.BinarySearch(k.hashes, hash)
	if !found {
		return false
	}
	next := run + int(k.matched[run])
	k.matched[run]++
	return next < len(k.hashes) && k.hashes[next] == hash
}
