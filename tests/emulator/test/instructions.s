@ Runs each instruction that the emulator adds or corrects, and the others of the network's loops, on
@ 320 sets of operands. The results lie at `results`, and then go to standard output by semihosting.

.syntax unified
.cpu cortex-m33

.section .text
    .word 0x20008000, _start

@ Leaves a random word in \to. Every other one is made of bytes at the edges of their ranges.
.macro random to
    eor r8, r8, r8, lsl #13
    eor r8, r8, r8, lsr #17
    eor r8, r8, r8, lsl #5
    mov \to, r8
    tst r10, #1
    beq 1f
    and r0, r8, #0x01010101
    rsb r0, r0, r0, lsl #7
    and \to, r8, #0x80808080
    orr \to, r0
1:
.endm

.macro keep instruction:vararg
    \instruction
    str r0, [r9], #4
.endm

@ For an instruction that takes the carry and sets the flags.
.macro keep_flags instruction:vararg
    mov r0, r4
    lsls r1, r6, #1
    \instruction
    mrs r1, apsr
    and r1, #0xf0000000
    stm r9!, {r0, r1}
.endm

.macro keep_long instruction
    mov r0, r6
    mov r1, r7
    \instruction r0, r1, r4, r5
    stm r9!, {r0, r1}
.endm

.global _start
.thumb_func
_start:
    mov r8, #1
    ldr r9, =results
    mov r10, #320
next:
    random r4
    random r5
    random r6
    random r7
    keep uxtb16 r0, r4
    keep uxtb16 r0, r4, ror #8
    keep uxtb16 r0, r4, ror #24
    keep usat16 r0, #7, r4
    keep usat16 r0, #15, r5
    keep smulbb r0, r4, r5
    keep smultt r0, r4, r5
    keep smlabb r0, r4, r5, r6
    keep smlabt r0, r4, r5, r6
    sub r1, r9, #3
    keep ldab r0, [r1]
    keep_flags adcs r0, r5
    keep_flags sbcs r0, r5
    keep_flags adcs.w r0, r4, r5
    keep_flags sbcs.w r0, r4, r5
    keep_long umlal
    keep_long smlal
    subs r10, #1
    bne next

    @ Opens the terminal, writes, and exits.
    movs r0, #0x01
    ldr r1, =open
    bkpt 0xab
    ldr r2, =results
    sub r3, r9, r2
    push {r0, r2, r3}
    movs r0, #0x05
    mov r1, sp
    bkpt 0xab
    movs r0, #0x18
    ldr r1, =0x20026
    bkpt 0xab
.ltorg

.balign 4
open:
    .word terminal, 4, 3
terminal:
    .asciz ":tt"

.section .bss
.balign 4
.global results
results:
    .space 96 * 320
