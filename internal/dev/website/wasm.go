package main

import (
	"encoding/binary"
	"slices"
)

// What this file needs of WebAssembly's binary format.
const (
	wasmHeaderBytes = 8
	dataSection     = 11
	i32Const, end   = 0x41, 0x0b
)

// joinData returns a module from Go's linker with its data in one segment. The linker leaves out each run of zeros,
// and so writes 100,000 addresses, which compress far worse than the zeros do.
func joinData(module []byte) []byte {
	joined, sections := slices.Clone(module[:wasmHeaderBytes]), cursor(module[wasmHeaderBytes:])
	for len(sections) > 0 {
		id := sections.take(1)[0]
		body := sections.take(sections.number())
		if id == dataSection {
			body = withLength([]byte{1, 0, i32Const, 0, end}, memoryOf(body)) // one segment, in memory 0, at address 0
		}
		joined = withLength(append(joined, id), body)
	}
	return joined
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
