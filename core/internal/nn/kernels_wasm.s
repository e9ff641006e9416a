//go:build goexperiment.simd

// Go compiles every wasm loop to a jump through a table, and adds each offset to
// its address by hand. These are the hottest loops, and run about twice as fast
// without that. They take at least one row, and check no bounds.

#include "textflag.h"

#define LOAD(address, offset) Get address; I32WrapI64; V128Load $offset
#define ADVANCE(address, bytes) Get address; bytes; I64Add; Set address
#define LEFT(step) step(V0, 0); step(V1, 16); step(V2, 32); step(V3, 48)
#define RIGHT(step) step(V4, 64); step(V5, 80); step(V6, 96); step(V7, 112)
#define EACH(step) LEFT(step); RIGHT(step)

#define START(sum, offset) LOAD(R8, offset); Set sum
#define TERM(sum, offset) Get sum; Get V8; LOAD(R12, offset); F32x4Mul; F32x4Add; Set sum
#define ADD(sum, offset) Get sum; LOAD(R0, offset); F32x4Add; Set sum
#define STORE(sum, offset) Get R0; I32WrapI64; I32Const $offset; I32Add; Get sum; V128Store $0 // the assembler drops an offset here

// func simdProduct(s strip)
//
// V0 to V7 are the sums of a row. R10 walks its list of terms, which ends at R11.
TEXT ·simdProduct(SB), NOSPLIT, $0-160
	MOVD s_dst_base+0(FP), R0
	MOVD s_stride+24(FP), R1
	MOVD s_x_Rows+32(FP), R2
	MOVD s_x_Cols+40(FP), R3
	MOVD s_x_Data_base+48(FP), R4
	MOVD s_terms_lists_base+72(FP), R5
	MOVD s_terms_stride+96(FP), R6
	MOVD s_weights_base+104(FP), R7
	MOVD s_bias_base+128(FP), R8
	MOVB s_add+152(FP), R9
	Loop
		EACH(START)
		Get R5; I32WrapI64; I64Load16U $0; I64Const $1; I64Shl; Get R5; I64Add; Set R11
		Get R5; Set R10
		Get R10; Get R11; I64Ne
		If
			Loop
				Get R10; I32WrapI64; I64Load16U $2; Set R13
				Get R13; I64Const $2; I64Shl; Get R4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
				Get R13; I64Const $7; I64Shl; Get R7; I64Add; Set R12
				LEFT(TERM)
				Get R12; I64Eqz; BrIf $1 // never taken: it keeps V8 from loading all eight first, and spilling a sum
				RIGHT(TERM)
				ADVANCE(R10, I64Const $2)
				Get R10; Get R11; I64Ne
				BrIf $0
			End
		End
		Get R9; I32WrapI64
		If
			EACH(ADD)
		End
		EACH(STORE)
		ADVANCE(R0, Get R1; I64Const $2; I64Shl)
		ADVANCE(R4, Get R3; I64Const $2; I64Shl)
		ADVANCE(R5, Get R6; I64Const $1; I64Shl)
		ADVANCE(R2, I64Const $-1)
		Get R2; I32WrapI64
		BrIf $0
	End
	RET

// func listPositive(lists []uint16, x Matrix, places *[256][8]uint16)
//
// Each turn takes eight columns, from V2 on. R7 is their mask, and R5 the end of the list.
TEXT ·listPositive(SB), NOSPLIT, $0-72
	MOVD lists_base+0(FP), R0
	MOVD x_Rows+24(FP), R1
	MOVD x_Cols+32(FP), R2
	MOVD x_Data_base+40(FP), R3
	MOVD places+64(FP), R4
	I32Const $0; I16x8Splat; Set V0
	I32Const $8; I16x8Splat; Set V1
	Loop
		Get V0; Set V2
		Get R0; Set R5
		Get R2; I64Const $2; I64Shl; Get R3; I64Add; Set R6
		Loop
			LOAD(R3, 0); LOAD(R3, 16); I16x8NarrowI32x4S; Get V0; I16x8GtS; I16x8Bitmask; I64ExtendI32U; Set R7
			Get R5; I32WrapI64; I32Const $2; I32Add
			Get R7; I64Const $4; I64Shl; Get R4; I64Add; I32WrapI64; V128Load $0; Get V2; I16x8Add
			V128Store $0
			ADVANCE(R5, Get R7; I64Popcnt; I64Const $1; I64Shl)
			Get V2; Get V1; I16x8Add; Set V2
			ADVANCE(R3, I64Const $32)
			Get R3; Get R6; I64Ne
			BrIf $0
		End
		Get R0; I32WrapI64; Get R5; Get R0; I64Sub; I64Const $1; I64ShrU; I64Store16 $0
		ADVANCE(R0, Get R2; I64Const $1; I64Add; I64Const $1; I64Shl)
		ADVANCE(R1, I64Const $-1)
		Get R1; I32WrapI64
		BrIf $0
	End
	RET

#define ZERO(sum, offset) Get V8; Set sum
#define TAP(sum, offset) Get sum; LOAD(R10, offset); LOAD(R11, offset); F32x4Mul; F32x4Add; Set sum

// func simdConvolve(dst, x, taps Matrix)
//
// x lies from R1 to R5, and R6 is the place in it of the sixteen columns in hand.
// R10 walks down the rows around them, and R11 down the taps.
TEXT ·simdConvolve(SB), NOSPLIT, $0-120
	MOVD dst_Data_base+16(FP), R0
	MOVD x_Data_base+56(FP), R1
	MOVD x_Rows+40(FP), R2
	MOVD x_Cols+48(FP), R3
	MOVD taps_Rows+80(FP), R4
	MOVD taps_Data_base+96(FP), R7
	I32Const $0; I32x4Splat; Set V8
	Get R3; I64Const $2; I64Shl; Set R3                   // bytes in a row
	Get R2; Get R3; I64Mul; Get R1; I64Add; Set R5
	Get R4; I64Const $1; I64ShrU; Get R3; I64Mul; Set R4 // bytes of reach
	Get R1; Set R6
	Loop
		// The row's taps are from R8 bytes above to R9 bytes below.
		Get R6; Get R1; I64Sub; Tee R8; Get R4; Get R8; Get R4; I64LtU; Select; Set R8
		Get R5; Get R6; I64Sub; Get R3; I64Sub; Tee R9; Get R4; Get R9; Get R4; I64LtU; Select; Set R9
		Get R7; Get R4; I64Add; Get R8; I64Sub; Set R12
		Get R6; Get R3; I64Add; Set R13
		Loop
			LEFT(ZERO)
			Get R6; Get R8; I64Sub; Set R10
			Get R12; Set R11
			Loop
				LEFT(TAP)
				ADVANCE(R11, Get R3)
				ADVANCE(R10, Get R3)
				Get R10; Get R6; Get R9; I64Add; I64LeU
				BrIf $0
			End
			LEFT(STORE)
			ADVANCE(R0, I64Const $64)
			ADVANCE(R12, I64Const $64)
			ADVANCE(R6, I64Const $64)
			Get R6; Get R13; I64Ne
			BrIf $0
		End
		Get R6; Get R5; I64Ne
		BrIf $0
	End
	RET
