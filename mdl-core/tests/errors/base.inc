// The least that loads. The cases include it, so that each holds only its own mistakes.
mdl 1;
regfile r: 16 x i32;
unit alu: 2;
abi { stack r1; link r2; arguments r3..r6; results r3, r4; }
