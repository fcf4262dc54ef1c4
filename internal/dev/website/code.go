package main

import (
	"bytes"
	"encoding/binary"
)

// Go lays a function out as a loop round nested blocks, so that a goroutine can resume anywhere in it.
// Local 0 holds the place to go on from, a table at the top of the loop branches there, and local 1 is the stack pointer.
var (
	dispatch    = []byte{noResult, getLocal, 0, branchTable}
	jump        = []byte{setLocal, 0, branch}
	reloadStack = []byte{getGlobal, 0, setLocal, 1} // after every call
)

func shrinkCode(section cursor) []byte {
	count := section.number()
	code := binary.AppendUvarint(nil, uint64(count))
	for range count {
		code = withLength(code, withDirectJumps(withEarlyReturns(section.take(section.number()))))
	}
	return code
}

// withEarlyReturns makes all the calls of a function end alike. When a callee yields, Go branches to a "return 1"
// at the caller's end, by a depth that differs from call to call. This returns on the spot.
func withEarlyReturns(function []byte) []byte {
	parts := bytes.Split(function, append(reloadStack, branchIf))
	for i := range parts[1:] {
		(*cursor)(&parts[i+1]).number() // the depth
	}
	return bytes.Join(parts, append(reloadStack, ifTrue, noResult, i32Const, 1, ret, end))
}

// withDirectJumps has each jump forwards branch straight out of its block, rather than name a place and go round the loop.
func withDirectJumps(function []byte) []byte {
	_, table, found := bytes.Cut(function, dispatch)
	if !found {
		return function
	}
	blockAt := (*cursor)(&table).branchDepths()
	blocks := blockAt[len(blockAt)-1] + 1
	parts := bytes.Split(function, jump)
	direct := bytes.Clone(parts[0])
	for _, part := range parts[1:] {
		constant := bytes.LastIndexByte(direct, i32Const)
		operand, after := cursor(direct[constant+1:]), cursor(part)
		// A jump may lie in an "if", where a depth of 0 would leave only that.
		if depth := after.number() - blocks + blockAt[operand.number()]; depth > 0 {
			direct = append(binary.AppendUvarint(append(direct[:constant], branch), uint64(depth)), after...)
		} else {
			direct = append(append(direct, jump...), part...)
		}
	}
	return direct
}

// branchDepths reads the operands of a branchTable. The last is its default.
func (c *cursor) branchDepths() []int {
	depths := make([]int, c.number()+1)
	for i := range depths {
		depths[i] = c.number()
	}
	return depths
}
