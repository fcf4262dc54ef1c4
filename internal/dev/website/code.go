package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go lays a function out as a loop round nested blocks, so that a goroutine can resume anywhere in it.
// A table at the top of the loop branches to the resume point that one local holds.
const resumePoint, stackPointer = 0, 1

func shrinkCode(section cursor) []byte {
	count := section.number()
	code := binary.AppendUvarint(nil, uint64(count))
	for range count {
		code = withLength(code, shrinkFunction(section.take(section.number())))
	}
	return code
}

// shrinkFunction rewrites three of Go's habits into equal forms that repeat more, and so compress better.
func shrinkFunction(function cursor) []byte {
	rest := function
	rest.skipNumbers(2 * rest.number()) // the counts and types of its locals
	r := rewriter{done: []instruction{instruction(function[:len(function)-len(rest)])}}
	for len(rest) > 0 {
		r.add(rest.instruction())
	}
	return slices.Concat(r.done...)
}

// rewriter takes a function's instructions in order. A level is a count of open blocks.
type rewriter struct {
	done   []instruction
	level  int
	levels []int // for each resume point, that of the block which ends at it
	lowest int   // the table's blocks above this level have ended
}

func (r *rewriter) add(in instruction) {
	r.done = append(r.done, in)
	switch in[0] {
	case block, loop, ifTrue:
		r.level++
	case end:
		r.level--
		r.lowest = min(r.lowest, r.level)
	case branchTable:
		r.readTable()
	case branch:
		r.jumpDirectly()
	case branchIf:
		r.returnEarly()
	case toI32:
		r.addIn32Bits()
	}
}

// ending returns the last instructions if each begins as its pattern does, and otherwise nil.
func (r *rewriter) ending(patterns ...instruction) []instruction {
	last := r.done[max(1, len(r.done)-len(patterns)):]
	if !slices.EqualFunc(last, patterns, func(in, pattern instruction) bool { return bytes.HasPrefix(in, pattern) }) {
		return nil
	}
	return last
}

func (r *rewriter) replace(last []instruction, with ...instruction) {
	r.done = append(r.done[:len(r.done)-len(last)], with...)
}

func (r *rewriter) readTable() {
	if last := r.ending(instruction{getLocal, resumePoint}, instruction{branchTable}); last != nil && r.levels == nil {
		for _, depth := range last[1].operands()[1:] { // after their count
			r.levels = append(r.levels, r.level-depth)
		}
		r.lowest = r.level
	}
}

// jumpDirectly has a jump forwards branch straight out of a block, rather than set the resume point and go round the loop.
func (r *rewriter) jumpDirectly() {
	if last := r.ending(instruction{i32Const}, instruction{setLocal, resumePoint}, instruction{branch}); last != nil && r.levels != nil {
		if target := r.levels[last[0].operands()[0]]; target <= r.lowest {
			r.replace(last, withOperand(branch, r.level-target))
		}
	}
}

// returnEarly makes all calls end alike. When a callee yields, Go reloads the stack pointer, and branches
// to a "return 1" at the caller's end, by a depth that differs from call to call. This returns on the spot.
func (r *rewriter) returnEarly() {
	if last := r.ending(instruction{getGlobal, 0}, instruction{setLocal, stackPointer}, instruction{branchIf}); last != nil {
		r.replace(last[2:], instruction{ifTrue, noResult}, instruction{i32Const, 1}, instruction{ret}, instruction{end})
	}
}

// addIn32Bits shortens an address that is widened, added to and narrowed again.
func (r *rewriter) addIn32Bits() {
	const longest = 5 // bytes of a constant that surely fits
	if last := r.ending(instruction{toI64}, instruction{i64Const}, instruction{i64Add}, instruction{toI32}); last != nil && len(last[1]) <= longest {
		r.replace(last, append(instruction{i32Const}, last[1][1:]...), instruction{i32Add})
	}
}
