#include "go_asm.h"
#include "textflag.h"

// The numbers from 0 to 7, a byte each.
DATA lanes<>+0(SB)/8, $0x0706050403020100
GLOBL lanes<>(SB), RODATA|NOPTR, $8

#define top     Y0
#define under   Y1
#define through Y2
#define spare   Y3
#define wanted  Y4
#define evens   Y5 // 0x00ff in every 16 bits
#define whole   Y6 // 256 in every 16 bits

#define CONSTANTS \
	VPCMPEQW whole, whole, whole; \
	VPSRLW   $8, whole, evens;    \
	VPSUBW   whole, evens, whole

// SCALE is scale in color.go.
#define SCALE(pixels, share) \
	VPSRLW  $8, pixels, spare;     \
	VPAND   evens, pixels, pixels; \
	VPMULLW share, spare, spare;   \
	VPMULLW share, pixels, pixels; \
	VPANDN  spare, evens, spare;   \
	VPSRLW  $8, pixels, pixels;    \
	VPOR    spare, pixels, pixels

// OVER is over in color.go, and leaves its result in top.
#define OVER \
	VPSRLW   $8, top, through;        \
	VPSHUFLW $0xf5, through, through; \
	VPSHUFHW $0xf5, through, through; \
	VPSUBW   through, whole, through; \
	SCALE(under, through);            \
	VPADDD   under, top, top

// MASK picks the first CX pixels, so that a row's last ones touch no memory after them.
#define MASK \
	VMOVD        CX, X4;             \
	VPBROADCASTD X4, wanted;         \
	VPMOVZXBD    lanes<>(SB), spare; \
	VPCMPGTD     spare, wanted, wanted

// func blendEights(row, source []Pixel, opacity uint32)
TEXT ·blendEights(SB), NOSPLIT, $0-52
	MOVQ         row_base+0(FP), DI
	MOVQ         source_base+24(FP), SI
	MOVQ         source_len+32(FP), CX
	MOVL         opacity+48(FP), AX
	VMOVD        AX, X7
	VPBROADCASTW X7, Y7
	CONSTANTS
	JMP          next

eight:
	VMOVDQU (SI), top
	VMOVDQU (DI), under
	SCALE(top, Y7)
	OVER
	VMOVDQU top, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $8, CX

next:
	CMPQ       CX, $8
	JGT        eight
	MASK
	VPMASKMOVD (SI), wanted, top
	VPMASKMOVD (DI), wanted, under
	SCALE(top, Y7)
	OVER
	VPMASKMOVD top, wanted, (DI)
	VZEROUPPER
	RET

// TINT loads the pair for the level in AX from the ramp in SI, and steps the level by DX.
#define TINT(pair) \
	MOVQ         AX, BX;                  \
	SHRQ         $const_fractionBits, BX; \
	MOVBQZX      BX, BX;                  \
	IMULQ        $tint__size, BX;         \
	VPBROADCASTQ tint_pair(SI)(BX*1), pair; \
	ADDQ         DX, AX

// TINTS loads four pairs into top.
#define TINTS \
	TINT(top); TINT(Y7); TINT(Y8); TINT(Y9); \
	VPBLENDD $0x0c, Y7, top, top; \
	VPBLENDD $0xc0, Y9, Y8, Y8;   \
	VPBLENDD $0xf0, Y8, top, top

// func washEights(row []Pixel, r *Ramp, level, step int)
TEXT ·washEights(SB), NOSPLIT, $0-48
	MOVQ row_base+0(FP), DI
	MOVQ row_len+8(FP), CX
	MOVQ r+24(FP), SI
	MOVQ level+32(FP), AX
	MOVQ step+40(FP), DX
	CONSTANTS
	JMP  next

eight:
	TINTS
	VMOVDQU (DI), under
	OVER
	VMOVDQU top, (DI)
	ADDQ    $32, DI
	SUBQ    $8, CX

next:
	CMPQ       CX, $8
	JGT        eight
	TINTS
	MASK
	VPMASKMOVD (DI), wanted, under
	OVER
	VPMASKMOVD top, wanted, (DI)
	VZEROUPPER
	RET
