//! The pass `held-values`: gets values into and out of vector registers and accumulators.
//!
//! Earlier passes treat such a value as a tree of `Pair`, and take it apart with `Low` and `High`. Afterwards it is only
//! loaded, stored, passed on edges, and given to operations of the machine. [`joins`] and [`parts`] each take the first
//! way that serves:
//!
//! | To make a value from its words | To get a word from it |
//! | --- | --- |
//! | They are the words of one such value | All words are stored side by side, which one store does |
//! | They are loaded side by side, which one load does | An operation moves it to an integer register |
//! | They are parameters of one block, which gets one more | The value goes through the stack |
//! | An operation moves them from integer registers | |
//! | They go through the stack | |

mod joins;
mod parts;

use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::merging::{base_and_offset, common_facts};
use index_vec::IndexVec;
use mdl_core::{Op, Width};
use mdl_ir::{Access, Block, Function, Inst, Kind, Object, Operand, SlotData, Type, Value};

pub(crate) fn place(function: &mut Function, target: &Target) -> bool {
    if Width::ALL.into_iter().all(|width| target.splits(Type::Held(width))) {
        return false;
    }
    if !joins::make(function, target) && !function.values.iter().any(|ty| ty.is_held()) {
        return false;
    }
    parts::merge_stores(function, target);
    // A part that only a join read must not be fetched.
    crate::simplify::dead::remove(function);
    parts::fetch(function, target);
    true
}

/// One word of an operand, counted from the lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Word {
    whole: Operand,
    index: usize,
}

/// Where a value is defined: by an instruction of a block, or as its parameter.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Inst(Block, usize),
    Param(Block, usize),
}

/// The function as it was before a step of this pass.
struct Survey {
    function: Function,
    origins: IndexVec<Value, Option<Origin>>,
    definitions: ValueDefinitions,
}

impl Survey {
    fn of(function: &Function) -> Survey {
        let mut origins = index_vec::index_vec![None; function.values.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            for (position, &param) in block.params.iter().enumerate() {
                origins[param] = Some(Origin::Param(id, position));
            }
            for (position, inst) in block.insts.iter().enumerate() {
                inst.results.iter().for_each(|&result| origins[result] = Some(Origin::Inst(id, position)));
            }
        }
        Survey { function: function.clone(), origins, definitions: ValueDefinitions::of(function) }
    }

    fn origin(&self, operand: Operand) -> Option<Origin> {
        *self.origins.get(operand.value()?)?
    }

    fn inst_of(&self, operand: Operand) -> Option<&Inst> {
        let Origin::Inst(block, position) = self.origin(operand)? else { return None };
        Some(&self.function.blocks[block].insts[position])
    }

    /// A constant counts as a word.
    fn type_of(&self, operand: Operand) -> Type {
        operand.value().map_or(Type::I32, |value| self.function.values[value])
    }

    /// The same word, in the operand that it first came from.
    fn trace(&self, word: Word) -> Word {
        let Word { whole, index } = word;
        if let Operand::Const(bits) = whole {
            return Word { whole: Operand::word((bits >> (32 * index)) as i32), index: 0 };
        }
        let Some((inst, opcode)) = self.inst_of(whole).and_then(|inst| Some((inst, inst.opcode()?))) else {
            return word;
        };
        let half = opcode.width.half().words();
        match opcode.op {
            Op::Copy | Op::Low => self.trace(Word { whole: inst.args[0], index }),
            Op::High => self.trace(Word { whole: inst.args[0], index: half + index }),
            Op::Pair => self.trace(Word { whole: inst.args[index / half], index: index % half }),
            _ => word,
        }
    }

    fn words(&self, whole: Operand, width: Width) -> Vec<Word> {
        (0..width.words()).map(|index| self.trace(Word { whole, index })).collect()
    }

    /// The base of a plain load or store of whole words, and the offset of its word `index`.
    fn place_of(&self, inst: &Inst, index: usize, target: &Target) -> Option<(Operand, i32)> {
        let opcode = inst.opcode().filter(|opcode| matches!(opcode.op, Op::Load | Op::Store))?;
        inst.access.as_ref().filter(|access| !access.volatile)?;
        let (base, offset) = base_and_offset(inst.args[0], &self.definitions);
        Some((base, offset.wrapping_add(offset_of_word(opcode.width, index, target) as i32)))
    }

    /// The facts of one access that does all of these, if the machine can make it. The first has the lowest address.
    fn merged_access(&self, insts: &[&Inst], width: Width, target: &Target) -> Option<Access> {
        let each = insts.iter().map(|inst| **inst.access.as_ref().expect("a load or a store has an access"));
        let access = each.reduce(|all, next| if all == next { all } else { common_facts(&all, &next) })?;
        let is_alone = insts.iter().all(|inst| std::ptr::eq(*inst, insts[0]));
        let access = Access { independence: access.independence.filter(|_| is_alone), ..access };
        (target.machine.memory.unaligned || access.align >= width.bytes()).then_some(access)
    }
}

fn offset_of_word(width: Width, index: usize, target: &Target) -> u32 {
    target.byte_order().offset_of(width.bytes(), 4, 4 * index as u32)
}

/// The address of a new local for a value of this width, and the facts of an access of `bytes` to it.
fn new_local(builder: &mut IrBuilder, width: Width, target: &Target) -> (Operand, impl Fn(u32) -> Access + use<>) {
    let align = width.bytes().min(target.machine.abi.stack_alignment);
    let slot = builder.function.slots.push(SlotData { bytes: width.bytes(), align });
    let address = builder.make(Kind::SlotAddress(slot), &[], Type::I32);
    (address, move |bytes: u32| Access::to(Object::Local(slot), bytes.min(align)))
}
