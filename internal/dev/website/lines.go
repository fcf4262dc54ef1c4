package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// functionTable starts the table by which Go's runtime walks a stack: its version, and the sizes of an instruction and a pointer.
var functionTable = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// tableHeader is the runtime's pcHeader. It says where each part begins, counting from itself.
type tableHeader struct {
	_, Functions, _, _                   uint64
	Names, Units, Files, Values, Records uint64
}

// record is the runtime's _func. The offsets of ExtraCount more lists of values, its PCDATA, follow it.
type record struct {
	Entry, Name, Arguments, DeferReturn uint32
	StackSizes, Files, Lines            uint32 // the offsets of lists of values, or 0 for none
	ExtraCount, Unit, FirstLine, Flags  uint32
}

// PCDATA_UnsafePoint serves only preemption by a signal, which a browser lacks, and PCDATA_ArgLiveIndex only a trace's arguments.
const unsafePoints, liveArguments = 0, 3

// dropLines takes the file and the line of every instruction out of a program's memory, and those two lists.
// The trace of a crash still names its functions. A table of another version is left whole.
func dropLines(memory []byte) {
	start := bytes.Index(memory, functionTable)
	if start < 0 {
		return
	}
	table, order := memory[start:], binary.LittleEndian
	var header tableHeader
	_, _ = binary.Decode(table, order, &header) // the linker wrote it all
	values := table[header.Values:header.Records]
	before := slices.Clone(values)
	clear(table[header.Units:header.Records])
	// Equal lists are shared, so all are cleared and those still in use are put back.
	keep := func(offset uint32) {
		if offset != 0 {
			copy(values[offset:], firstList(before[offset:]))
		}
	}
	records := table[header.Records:]
	for i := range header.Functions {
		encoded := records[order.Uint32(records[8*i+4:]):]
		var r record
		size, _ := binary.Decode(encoded, order, &r)
		r.Files, r.Lines, r.Unit, r.FirstLine = 0, 0, 0, 0
		_, _ = binary.Encode(encoded, order, r)
		keep(r.StackSizes)
		for extra := range int(r.ExtraCount) {
			if field := encoded[size+4*extra:][:4]; extra == unsafePoints || extra == liveArguments {
				clear(field)
			} else {
				keep(order.Uint32(field))
			}
		}
	}
}

// firstList returns the list that some bytes begin with: pairs of a change and a length, until a later change of zero.
func firstList(lists []byte) []byte {
	rest := cursor(lists)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return lists[:len(lists)-len(rest)]
}
