package main

import "encoding/binary"

// The opcodes that have operands, or that are rewritten.
const (
	block, loop, ifTrue, end         = 0x02, 0x03, 0x04, 0x0b
	branch, branchIf, branchTable    = 0x0c, 0x0d, 0x0e
	ret, call, callIndirect          = 0x0f, 0x10, 0x11
	getLocal, setLocal               = 0x20, 0x21
	getGlobal, setGlobal             = 0x23, 0x24
	firstLoad, lastStore             = 0x28, 0x3e
	memorySize, memoryGrow           = 0x3f, 0x40
	i32Const, i64Const               = 0x41, 0x42
	f32Const, f64Const               = 0x43, 0x44
	i32Add, i64Add, toI32, toI64     = 0x6a, 0x7c, 0xa7, 0xad
	prefixed, memoryCopy, memoryFill = 0xfc, 10, 11

	noResult = 0x40 // as the type of a block
)

// instruction is an opcode and its operands.
type instruction []byte

func withOperand(opcode byte, operand int) instruction {
	return binary.AppendUvarint([]byte{opcode}, uint64(operand))
}

// operands returns them as numbers, which must not be negative.
func (in instruction) operands() (numbers []int) {
	for rest := cursor(in[1:]); len(rest) > 0; {
		numbers = append(numbers, rest.number())
	}
	return numbers
}

// instruction reads the next one. It knows those of WebAssembly 2.0 that Go emits.
func (c *cursor) instruction() instruction {
	start := *c
	switch op := c.take(1)[0]; {
	case op == f32Const:
		c.take(4)
	case op == f64Const:
		c.take(8)
	case op == branchTable:
		c.skipNumbers(c.number() + 1)
	case op == prefixed:
		c.skipNumbers(map[int]int{memoryCopy: 2, memoryFill: 1}[c.number()])
	case op == callIndirect, op >= firstLoad && op <= lastStore:
		c.skipNumbers(2)
	case op >= block && op <= ifTrue, op == branch, op == branchIf, op == call, op >= getLocal && op <= setGlobal, op >= memorySize && op <= i64Const:
		c.skipNumbers(1)
	}
	return instruction(start[:len(start)-len(*c)])
}

// skipNumbers passes over signed ones too.
func (c *cursor) skipNumbers(count int) {
	for count > 0 {
		if c.take(1)[0] < 0x80 {
			count--
		}
	}
}
