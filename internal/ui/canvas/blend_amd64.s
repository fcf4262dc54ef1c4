#include "textflag.h"

// The numbers from 0 to 7, to compare with a count of pixels.
DATA lanes<>+0(SB)/8, $0x0706050403020100
GLOBL lanes<>(SB), RODATA|NOPTR, $8

#define top     Y0
#define under   Y1
#define through Y2
#define odd     Y3
#define wanted  Y4
#define fade    Y5
#define evens   Y6 // 0x00ff in every 16 bits
#define whole   Y7 // 256 in every 16 bits

// SCALE and BLEND are scale and over in color.go. The result of BLEND is in top.
#define SCALE(pixels, share) \
	VPSRLW  $8, pixels, odd;       \
	VPAND   evens, pixels, pixels; \
	VPMULLW share, odd, odd;       \
	VPMULLW share, pixels, pixels; \
	VPANDN  odd, evens, odd;       \
	VPSRLW  $8, pixels, pixels;    \
	VPOR    odd, pixels, pixels

#define BLEND \
	SCALE(top, fade);                 \
	VPSRLW   $8, top, through;        \
	VPSHUFLW $0xf5, through, through; \
	VPSHUFHW $0xf5, through, through; \
	VPSUBW   through, whole, through; \
	SCALE(under, through);            \
	VPADDD   under, top, top

// func blendEights(row, source []Pixel, opacity uint32)
TEXT ·blendEights(SB), NOSPLIT, $0-52
	MOVQ         row_base+0(FP), DI
	MOVQ         source_base+24(FP), SI
	MOVQ         source_len+32(FP), CX
	MOVL         opacity+48(FP), AX
	VMOVD        AX, X5
	VPBROADCASTW X5, fade
	VPCMPEQW     whole, whole, whole
	VPSRLW       $8, whole, evens
	VPSUBW       whole, evens, whole
	JMP          next

eight:
	VMOVDQU (SI), top
	VMOVDQU (DI), under
	BLEND
	VMOVDQU top, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $8, CX

next:
	CMPQ CX, $8
	JGT  eight

	// A mask keeps the last pixels from touching the memory after them.
	VMOVD        CX, X4
	VPBROADCASTD X4, wanted
	VPMOVZXBD    lanes<>(SB), odd
	VPCMPGTD     odd, wanted, wanted
	VPMASKMOVD   (SI), wanted, top
	VPMASKMOVD   (DI), wanted, under
	BLEND
	VPMASKMOVD   top, wanted, (DI)
	VZEROUPPER
	RET
