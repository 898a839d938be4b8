//! What of C a machine cannot do, found before any program meets it.

mod probes;
mod reach;

use crate::Backend;
use crate::platform::missing_access;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Op, Opcode, RegisterSet, Width};
use mdl_ir::{Operand, SymbolId};
use mdl_select::{Glue, Request};

/// How a machine covers C.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Coverage {
    /// Each operation, copy or spill that it cannot do. If there is none, it compiles every supported program.
    pub gaps: Vec<String>,
    /// The operations for which it calls a support routine.
    pub in_software: Vec<String>,
    /// The operations that its encoding leaves out, and for which it has no memory images yet.
    pub unencoded: Vec<String>,
    /// The operations that only assembly can use: the compiler never selects them, and the header has no function for them.
    pub unreachable: Vec<String>,
}

/// The primitives that have no support routine, by their names in C.
const REQUIRED: &[(&str, &[Op])] = &[
    ("addition (`+`)", &[Op::Add]),
    ("subtraction (`-`)", &[Op::Sub]),
    ("bitwise and (`&`)", &[Op::And]),
    ("bitwise or (`|`)", &[Op::Or]),
    ("bitwise exclusive or (`^`)", &[Op::Xor]),
    ("shift left (`<<`) by a variable amount", &[Op::Shl]),
    ("unsigned shift right (`>>`) by a variable amount", &[Op::ShrU]),
    ("signed shift right (`>>`) by a variable amount", &[Op::ShrS]),
    ("tests for equality (`==`, `!=`) as values", &[Op::Eq, Op::Ne]),
    ("signed comparisons (`<`, `<=`) as values", &[Op::LtS, Op::LeS]),
    ("unsigned comparisons (`<`, `<=`) as values", &[Op::LtU, Op::LeU]),
    ("choice (`?:`), minimum, maximum and `abs`", &[Op::Select, Op::MinS, Op::MaxS, Op::MinU, Op::MaxU, Op::Abs]),
    ("saturating arithmetic", &[Op::AddSatS, Op::SubSatS, Op::AddSatU]),
    ("sign extension of `char` and `short`", &[Op::Sext8, Op::Sext16]),
    ("rotation, byte swap and bit counts", &[Op::Rotl, Op::Bswap, Op::Clz, Op::Ctz, Op::Popcount]),
    ("negation and `fabsf` of a `float`", &[Op::FNeg, Op::FAbs]),
    ("a 32-bit load", &[Op::Load]),
    ("a 32-bit store", &[Op::Store]),
    ("a conditional branch to a label", &[Op::BranchIf]),
];

/// An offset that stands for any large frame.
const FAR: i32 = 0x1234_5678;
/// Registers that the operands of one operation and a frame pointer may need at once.
const FEWEST_WORKING_REGISTERS: usize = 5;

fn in_c(opcode: Opcode) -> String {
    let is_wide = opcode.width == Width::W64;
    let (integer, float) = if is_wide { ("64-bit", "`double`") } else { ("32-bit", "`float`") };
    match opcode.op {
        Op::Mul => format!("{integer} multiplication"),
        Op::DivS | Op::DivU | Op::RemS | Op::RemU => format!("{integer} division"),
        Op::FAdd | Op::FSub => format!("{float} addition"),
        Op::FMul => format!("{float} multiplication"),
        Op::FDiv => format!("{float} division"),
        Op::FSqrt => format!("{float} square root"),
        op if op.is_comparison() => format!("{float} comparison"),
        _ => format!("{float} conversion"),
    }
}

impl Backend {
    /// Tries selection on each operation of C, and on each copy and spill that allocation may need. If the machine has
    /// them all, compiles calls, spills, large frames and the like.
    pub fn coverage(&self) -> Coverage {
        let supports = |op: Op| self.abilities().supports(op.w32());
        let missing = mdl_opt::ROUTINES
            .iter()
            .filter_map(|(_, opcode)| *opcode)
            // To C, `fma` is a function of the library and no operation.
            .filter(|&opcode| !self.abilities().supports(opcode) && opcode.op != Op::FMulAdd);
        let mut in_software: Vec<String> = missing.map(in_c).collect();
        in_software.dedup();
        let mut gaps: Vec<String> = REQUIRED
            .iter()
            .filter(|(_, ops)| !ops.iter().copied().all(supports))
            .map(|(name, _)| name.to_string())
            .collect();
        let (selector, catalog) = (self.selector(), &self.abilities().catalog);
        let numbers = [0, 1, -1, 255, FAR, -FAR, i32::MIN, i32::MAX, 0x5555_5555].map(Operand::word);

        let needs = [
            (numbers.into_iter().all(|number| selector.can_build(number)), "32-bit constants in registers"),
            (
                selector.can_build(Operand::symbol(SymbolId::new(0))),
                "addresses in registers, which take a 32-bit immediate or relocations",
            ),
            (catalog.jump.is_some(), "an unconditional jump to a label"),
            (catalog.call.is_some() || catalog.call_register.is_some(), "a call, or a jump that can stand for one"),
            (
                selector.indirect_call_register().is_some(),
                "a call through a register that is neither an argument nor preserved",
            ),
            (catalog.ret.is_some(), "a return, which jumps through the link register"),
        ];
        gaps.extend(needs.into_iter().filter(|(is_met, _)| !is_met).map(|(_, name)| name.to_owned()));
        gaps.extend(self.machine.memory.devices.iter().filter_map(|device| missing_access(device, self.abilities())));
        gaps.extend(mdl_allocate::gaps(selector));
        self.add_register_gaps(&mut gaps);
        if gaps.is_empty() {
            gaps = probes::gaps(self);
        }
        Coverage {
            gaps,
            in_software,
            unencoded: self.machine.unencoded.clone(),
            unreachable: reach::unreachable_operations(self),
        }
    }

    fn add_register_gaps(&self, gaps: &mut Vec<String>) {
        let (catalog, abi, mut glue) = (&self.abilities().catalog, &self.machine.abi, Glue::new(self.selector()));
        let name = |bank: BankId| {
            let bank = &catalog.banks[bank];
            let file = &self.machine.files[bank.file];
            if file.bits > 32 {
                format!("{} bits of `{}`", bank.width.bits(), file.name)
            } else {
                format!("`{}`", file.name)
            }
        };
        let (base, integers) = (abi.stack_pointer, Catalog::INTEGERS);
        let mut scratch = 1;
        for (bank, data) in catalog.banks.iter_enumerated().filter(|&(bank, _)| !catalog.is_loop_state(bank)) {
            let mut needs = Vec::new();
            if !data.is_flag && self.abilities().carrier(bank) == bank {
                let crossings =
                    [Request::Copy { from: bank, to: integers }, Request::Copy { from: integers, to: bank }];
                let can_cross =
                    data.width == Width::W32 && crossings.iter().all(|&way| glue.any_sequence(way).is_some());
                if data.allocatable.len() > 1 && !can_cross {
                    let mut copy = format!("a copy within {}", name(bank));
                    if bank == integers && !self.machine.clusters.is_empty() {
                        copy +=
                            ", which takes a move within each cluster or file of pointers, and each way between them";
                    }
                    needs.push((Request::Copy { from: bank, to: bank }, copy));
                }
                needs.push((
                    Request::Store { bank, base, offset: FAR },
                    format!("a spill of {} to the stack", name(bank)),
                ));
                needs.push((
                    Request::Load { bank, base, offset: FAR },
                    format!("a reload of {} from the stack", name(bank)),
                ));
            }
            for (from, to) in [(bank, integers), (integers, bank)]
                .into_iter()
                .filter(|_| bank != integers && data.width == Width::W32)
            {
                needs.push((Request::Copy { from, to }, format!("a copy from {} to {}", name(from), name(to))));
            }
            for (request, what) in needs {
                match glue.any_sequence(request) {
                    Some(sequence) => scratch = scratch.max(sequence.len().min(2)),
                    None => gaps.push(what),
                }
            }
        }
        let allocatable = catalog.banks[integers].allocatable;
        let passing: RegisterSet = abi.arguments.iter().chain(&abi.results).copied().collect();
        if (allocatable - passing - abi.preserved).len() < scratch {
            gaps.push(format!(
                "spill code, which needs {scratch} of {} to be neither argument, result nor preserved",
                name(integers)
            ));
        }
        if allocatable.len() < scratch + FEWEST_WORKING_REGISTERS {
            gaps.push(format!(
                "allocation, which needs {} free registers in {}",
                scratch + FEWEST_WORKING_REGISTERS,
                name(integers)
            ));
        }
        if (allocatable & abi.preserved).is_empty() {
            gaps.push("variable-length arrays and `alloca`, which need a preserved register".to_owned());
        }
    }
}
