package main

import (
	"encoding/binary"
	"slices"
)

// What this file needs of WebAssembly's binary format.
const (
	wasmHeaderBytes          = 8
	codeSection, dataSection = 10, 11
)

// shrink rewrites a module from Go's linker so that it compresses better.
func shrink(module []byte) []byte {
	shrunk, sections := slices.Clone(module[:wasmHeaderBytes]), cursor(module[wasmHeaderBytes:])
	for len(sections) > 0 {
		id := sections.take(1)[0]
		body := sections.take(sections.number())
		switch id {
		case codeSection:
			body = shrinkCode(body)
		case dataSection:
			body = shrinkData(body)
		}
		shrunk = withLength(append(shrunk, id), body)
	}
	return shrunk
}

// shrinkData makes one segment of many. The linker leaves out each run of zeros,
// and so writes 100,000 addresses, which compress far worse than the zeros do.
func shrinkData(section cursor) []byte {
	memory := memoryOf(section)
	dropLines(memory)
	return withLength([]byte{1, 0, i32Const, 0, end}, memory) // one segment, in memory 0, at address 0
}

// memoryOf returns the memory as a data section fills it.
func memoryOf(section cursor) (memory []byte) {
	for range section.number() {
		section.take(2) // the memory's index, and i32Const
		address := section.number()
		section.take(1) // end
		data := section.take(section.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

func withLength(before, data []byte) []byte {
	return append(binary.AppendUvarint(before, uint64(len(data))), data...)
}

// cursor is what is left to read.
type cursor []byte

func (c *cursor) take(bytes int) (taken []byte) {
	taken, *c = (*c)[:bytes], (*c)[bytes:]
	return taken
}

func (c *cursor) number() int {
	number, bytes := binary.Uvarint(*c)
	c.take(bytes)
	return int(number)
}
