//! What a machine can do, found by trying selection on each primitive.

use crate::cover::{Cover, IMPOSSIBLE, Role};
use crate::{Glue, Matcher, Node, Request, Selector, SetId};
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog, Root};
use mdl_core::{Description, Expr, Op, Opcode, Register, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Type, Value};

pub struct Abilities {
    pub catalog: Catalog,
    /// The banks that can be spilled. No value is put in another.
    usable: IndexVec<BankId, bool>,
    constant_registers: Vec<(u64, Register)>,
    /// The bank for floats of 32 and of 64 bits, where the machine computes with them.
    float_banks: [Option<BankId>; 2],
    /// For each width, a bit for each primitive.
    supported: [u128; 2],
    /// Whether a choice between two floats needs no branch.
    float_select: [bool; 2],
}

impl Abilities {
    pub fn derive(machine: &Description, matcher: &dyn Matcher) -> Abilities {
        let catalog = Catalog::derive(machine);
        let integers = machine.files[machine.integer_file()].registers.iter();
        let mut abilities = Abilities {
            usable: index_vec![true; catalog.banks.len()],
            constant_registers: integers.filter_map(|id| Some((machine.registers[id].constant?, id))).collect(),
            float_banks: [None; 2],
            supported: [0; 2],
            float_select: [false; 2],
            catalog,
        };
        let mut glue = Glue::new(Selector { machine, abilities: &abilities, matcher });
        let is_usable = |bank: BankId| bank == Catalog::INTEGERS || abilities.can_spill(bank, machine, &mut glue);
        let usable = abilities.catalog.banks.indices().map(is_usable).collect();
        drop(glue);
        abilities.usable = usable;
        abilities.float_banks = [Width::W32, Width::W64].map(|width| abilities.find_float_bank(width));

        let mut cover = Cover::new(Selector { machine, abilities: &abilities, matcher });
        let (mut supported, mut float_select) = ([0; 2], [false; 2]);
        for width in [Width::W32, Width::W64] {
            for &op in Op::ALL {
                supported[width as usize] |= u128::from(abilities.probe(&mut cover, op.at(width), false)) << op as u32;
            }
            float_select[width as usize] = abilities.probe(&mut cover, Op::Select.at(width), true);
        }
        drop(cover);
        Abilities { supported, float_select, ..abilities }
    }

    fn can_spill(&self, bank: BankId, machine: &Description, glue: &mut Glue) -> bool {
        let (base, offset) = (machine.abi.stack_pointer, 0);
        let requests = match self.catalog.banks[bank].is_flag {
            true => [
                Request::Copy { from: bank, to: Catalog::INTEGERS },
                Request::Copy { from: Catalog::INTEGERS, to: bank },
            ],
            false => [Request::Load { bank, base, offset }, Request::Store { bank, base, offset }],
        };
        requests.into_iter().all(|request| glue.sequence(request).is_some())
    }

    fn find_float_bank(&self, width: Width) -> Option<BankId> {
        self.catalog.patterns.iter().find_map(|pattern| match (&pattern.expr, pattern.root) {
            (Expr::Apply(opcode, _), Root::Value(bank)) if self.is_usable(bank) => {
                (matches!(opcode.op, Op::FAdd | Op::FMul) && opcode.width == width).then_some(bank)
            }
            _ => None,
        })
    }

    /// Whether the primitive can be computed from, and into, the banks where its values normally live.
    fn probe(&self, cover: &mut Cover, opcode: Opcode, on_floats: bool) -> bool {
        let op = opcode.op;
        let home = |width: Width, float: bool| self.home(Type::new(width, float || width == Width::W64));
        let mut input = |index: usize| {
            let is_condition = index == 0 && matches!(op, Op::Select | Op::BranchIf);
            let width = opcode.input_width(index);
            let bank = home(width, op.takes_float() || on_floats && !is_condition)?;
            Some(cover.given(
                Value::new(index),
                bank,
                if is_condition { Bits::of_const(1, width) } else { Bits::unknown(width) },
            ))
        };
        let Some(inputs) = (0..op.arity()).map(&mut input).collect::<Option<Vec<SetId>>>() else { return false };
        let Some(bank) = home(opcode.result_width(), op.gives_float() || on_floats) else { return false };
        if op.is_pure() {
            let set = cover.sets.apply(opcode, &inputs);
            cover.settle(set, &[], Role::Helper);
            return cover.cost(set, bank) != IMPOSSIBLE;
        }
        let root = if op.is_load() { Root::Value(bank) } else { Root::Effect };
        let mut tests = vec![Node::new(opcode, &inputs)];
        if op == Op::BranchIf {
            let zero = cover.sets.constant(0, Width::W32);
            tests.push(Node::new(opcode, &[cover.sets.apply(Op::Eq.w32(), &[inputs[0], zero])]));
        }
        tests.into_iter().any(|node| cover.best_at(node, &[], root).is_some())
    }

    pub fn is_usable(&self, bank: BankId) -> bool {
        self.usable[bank]
    }

    pub(crate) fn register_holding(&self, value: u64) -> Option<Register> {
        self.constant_registers.iter().find(|(held, _)| *held == value).map(|&(_, register)| register)
    }

    /// Where a value of this type lives between operations. `None` if it must be split into words.
    pub fn home(&self, ty: Type) -> Option<BankId> {
        match ty {
            Type::I32 => Some(Catalog::INTEGERS),
            Type::F32 => self.float_banks[0].or(Some(Catalog::INTEGERS)),
            Type::F64 => self.float_banks[1],
            Type::I64 => None,
        }
    }

    /// Whether selection can compute the primitive, directly or by rules.
    pub fn supports(&self, opcode: Opcode) -> bool {
        self.supported[opcode.width as usize] >> opcode.op as u32 & 1 != 0
    }

    pub fn selects_floats(&self, width: Width) -> bool {
        self.float_select[width as usize]
    }
}

impl Selector<'_> {
    /// Whether this number or address can be put in an integer register.
    pub fn can_build(self, constant: mdl_ir::Operand) -> bool {
        let mut cover = Cover::new(self);
        let set = cover.sets.shared_leaf(constant, Width::W32);
        cover.settle(set, &[], Role::Helper);
        cover.cost(set, Catalog::INTEGERS) != IMPOSSIBLE
    }
}
