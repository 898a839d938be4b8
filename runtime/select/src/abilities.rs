//! What a machine can do, found by trying selection on each primitive.

use crate::cover::{Cover, IMPOSSIBLE, Role};
use crate::{Glue, Matcher, Node, Request, Selector, SetId};
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog, Root, Source};
use mdl_core::{Description, Expr, Op, Opcode, Register, RegisterSet, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Type, Value};

/// A class with no more registers than this is scarce, unless it is a whole bank.
pub const SCARCE: usize = 4;

/// How the values of a bank reach the stack.
#[derive(Clone, Copy, PartialEq)]
enum Spill {
    Direct,
    ThroughIntegers,
    /// So no value is put in it.
    Impossible,
}

pub struct Abilities {
    pub catalog: Catalog,
    spills: IndexVec<BankId, Spill>,
    constant_registers: Vec<(u64, Register)>,
    /// The bank for floats of 32 and of 64 bits, where the machine computes with them.
    float_banks: [Option<BankId>; 2],
    has_pairs: bool,
    scarce_registers: RegisterSet,
    probed: Probed,
}

#[derive(Default)]
struct Probed {
    /// For each width, a bit for each primitive.
    supported: [u128; 2],
    /// A bit for each 32-bit access that can be guarded, and for each that can step its address.
    guarded: u128,
    stepping: u128,
    /// Whether a choice between two floats needs no branch.
    float_select: [bool; 2],
    select_operations: u32,
    has_scaled_index: bool,
    forwards_flags: bool,
    multiplies_into_pairs: bool,
}

/// Two covers whose costs are this close have the same number of operations.
const SAME_OPERATIONS: u32 = 8;

fn find_scarce(machine: &Description, catalog: &Catalog) -> RegisterSet {
    let mut scarce = RegisterSet::default();
    for (class, bank) in machine.classes.iter().zip(&catalog.bank_of) {
        let Some(bank) = *bank else { continue };
        let members = class.registers & catalog.banks[bank].allocatable;
        if members.len() <= SCARCE && members != catalog.banks[bank].allocatable {
            scarce = scarce | members;
        }
    }
    scarce
}

impl Abilities {
    pub fn derive(machine: &Description, matcher: &dyn Matcher) -> Abilities {
        let catalog = Catalog::derive(machine);
        let integers = machine.files[machine.integer_file()].registers.iter();
        let mut abilities = Abilities {
            spills: index_vec![Spill::Direct; catalog.banks.len()],
            constant_registers: integers.filter_map(|id| Some((machine.registers[id].constant?, id))).collect(),
            float_banks: [None; 2],
            has_pairs: false,
            scarce_registers: find_scarce(machine, &catalog),
            probed: Probed::default(),
            catalog,
        };
        let mut glue = Glue::new(Selector { machine, abilities: &abilities, matcher });
        let spills =
            abilities.catalog.banks.indices().map(|bank| abilities.find_spill(bank, machine, &mut glue)).collect();
        drop(glue);
        abilities.spills = spills;
        abilities.float_banks = [Width::W32, Width::W64].map(|width| abilities.find_float_bank(width));
        abilities.has_pairs = !machine.pairs.is_empty() && abilities.float_banks[1].is_none();
        let probed = abilities.probe_all(&mut Cover::new(Selector { machine, abilities: &abilities, matcher }));
        Abilities { probed, ..abilities }
    }

    fn find_spill(&self, bank: BankId, machine: &Description, glue: &mut Glue) -> Spill {
        let (base, offset, integers, data) =
            (machine.abi.stack_pointer, 0, Catalog::INTEGERS, &self.catalog.banks[bank]);
        let mut has = |requests: [Request; 2]| requests.into_iter().all(|request| glue.any_sequence(request).is_some());
        if bank == integers
            || !data.is_flag && has([Request::Load { bank, base, offset }, Request::Store { bank, base, offset }])
        {
            Spill::Direct
        } else if data.width == Width::W32
            && !self.catalog.is_loop_state(bank)
            && has([Request::Copy { from: bank, to: integers }, Request::Copy { from: integers, to: bank }])
        {
            Spill::ThroughIntegers
        } else {
            Spill::Impossible
        }
    }

    fn find_float_bank(&self, width: Width) -> Option<BankId> {
        self.catalog.patterns.iter().find_map(|pattern| match (&pattern.expr, pattern.root) {
            (Expr::Apply(opcode, _), Root::Value(bank)) if self.is_usable(bank) => {
                (matches!(opcode.op, Op::FAdd | Op::FMul) && opcode.width == width).then_some(bank)
            }
            _ => None,
        })
    }

    fn probe_all(&self, cover: &mut Cover) -> Probed {
        let mut probed = Probed::default();
        for width in [Width::W32, Width::W64] {
            for &op in Op::ALL.iter().filter(|op| !matches!(op, Op::Guard | Op::Step)) {
                probed.supported[width as usize] |=
                    u128::from(self.probe(cover, op.at(width), false).is_some()) << op as u32;
            }
            probed.float_select[width as usize] = self.probe(cover, Op::Select.at(width), true).is_some();
        }
        probed.select_operations =
            self.probe(cover, Op::Select.w32(), false).map_or(u32::MAX, |cost| (cost / 16).max(1));
        let [flag, a, b] = [Bits::of_const(1, Width::W32), Bits::unknown(Width::W32), Bits::unknown(Width::W32)]
            .map(|bits| cover.given(Value::new(0), Catalog::INTEGERS, bits));
        let [zero, two, four] = [0, 2, 4].map(|value| cover.sets.constant(value, Width::W32));
        let not_flag = cover.sets.apply(Op::Eq.w32(), &[flag, zero]);
        let integer = Root::Value(Catalog::INTEGERS);
        for op in Op::ALL.iter().filter(|op| op.is_load() || op.is_store()) {
            let mut has = |root: Op, other: SetId| {
                let node = cover.around_access(root, Node::new(op.w32(), &[a, b][..op.arity()]), other);
                cover.best_at(node, &[], if op.is_load() { integer } else { Root::Effect }).is_some()
            };
            probed.guarded |= u128::from(has(Op::Guard, flag) && has(Op::Guard, not_flag)) << *op as u32;
            probed.stepping |= u128::from(has(Op::Step, four)) << *op as u32;
        }
        let is_flag = |source: &Source| matches!(source, Source::Value(bank) if self.catalog.banks[*bank].is_flag);
        probed.forwards_flags = self.catalog.patterns.iter().any(|pattern| {
            matches!(pattern.expr, Expr::Apply(Opcode { op: Op::BranchIf, .. }, _))
                && pattern.sources.iter().any(is_flag)
                && !self.catalog.forwarding(pattern.form).is_empty()
        });
        if self.has_pairs {
            let factors = [a, b].map(|word| cover.sets.apply(Op::Zext.w64(), &[word]));
            let whole = cover.sets.apply(Op::Mul.w64(), &factors);
            probed.multiplies_into_pairs = [Op::Low, Op::High].into_iter().all(|half| {
                let half = cover.sets.apply(half.w64(), &[whole]);
                cover.settle(half, &[], Role::Helper);
                cover.cost(half, Catalog::INTEGERS) != IMPOSSIBLE
            });
        }
        let scaled = cover.sets.apply(Op::Shl.w32(), &[b, two]);
        let indexed = cover.sets.apply(Op::Add.w32(), &[a, scaled]);
        let [plain, indexed] =
            [a, indexed].map(|address| cover.best_at(Node::new(Op::Load.w32(), &[address]), &[], integer));
        probed.has_scaled_index =
            plain.zip(indexed).is_some_and(|(plain, indexed)| indexed.0 < plain.0 + SAME_OPERATIONS);
        probed
    }

    /// What the primitive costs, from and into the banks where its values normally live.
    fn probe(&self, cover: &mut Cover, opcode: Opcode, on_floats: bool) -> Option<u32> {
        let op = opcode.op;
        let home = |width: Width, float: bool| self.home(Type::new(width, float || width == Width::W64));
        let mut input = |index: usize| {
            let is_condition = index == 0 && matches!(op, Op::Select | Op::BranchIf);
            let width = opcode.input_width(index);
            if width == Width::W64 && self.has_pairs {
                let halves =
                    [(); 2].map(|()| cover.given(Value::new(index), Catalog::INTEGERS, Bits::unknown(Width::W32)));
                return Some(cover.sets.apply(Op::Pair.w64(), &halves));
            }
            let bank = home(width, op.takes_float() || on_floats && !is_condition)?;
            Some(cover.given(
                Value::new(index),
                bank,
                if is_condition { Bits::of_const(1, width) } else { Bits::unknown(width) },
            ))
        };
        let inputs: Vec<SetId> = (0..op.arity()).map(&mut input).collect::<Option<_>>()?;
        let bank = home(opcode.result_width(), op.gives_float() || on_floats);
        if bank.is_none() && !self.has_pairs {
            return None;
        }
        if op.is_pure() {
            let whole = cover.sets.apply(opcode, &inputs);
            let parts = if bank.is_some() {
                vec![whole]
            } else {
                [Op::Low, Op::High].map(|half| cover.sets.apply(half.w64(), &[whole])).into()
            };
            let cost = |part: SetId| {
                cover.settle(part, &[], Role::Helper);
                cover.cost(part, bank.unwrap_or(Catalog::INTEGERS))
            };
            return parts.into_iter().map(cost).max().filter(|&cost| cost != IMPOSSIBLE);
        }
        let root = if op.is_load() { bank.map_or(Root::Pair, Root::Value) } else { Root::Effect };
        let mut tests = vec![Node::new(opcode, &inputs)];
        if op == Op::BranchIf {
            let zero = cover.sets.constant(0, Width::W32);
            tests.push(Node::new(opcode, &[cover.sets.apply(Op::Eq.w32(), &[inputs[0], zero])]));
        }
        tests.into_iter().find_map(|node| cover.best_at(node, &[], root)).map(|(cost, _)| cost)
    }

    pub fn is_usable(&self, bank: BankId) -> bool {
        self.spills[bank] != Spill::Impossible
    }

    /// The bank from which this one's values are stored.
    pub fn carrier(&self, bank: BankId) -> BankId {
        if self.spills[bank] == Spill::ThroughIntegers { Catalog::INTEGERS } else { bank }
    }

    /// The members of [scarce](SCARCE) classes, such as an accumulator or the halves of a few pairs.
    pub fn scarce_registers(&self) -> RegisterSet {
        self.scarce_registers
    }

    /// The preserved register that keeps a frame's address while the stack pointer moves. No value can have it
    /// meanwhile, so at best it is not scarce.
    pub fn frame_pointer(&self, machine: &Description) -> Option<Register> {
        let candidates = machine.abi.preserved & self.catalog.banks[Catalog::INTEGERS].allocatable;
        (candidates - self.scarce_registers).first().or(candidates.first())
    }

    /// Whether 64-bit operations work on pairs of integer registers.
    pub fn has_pairs(&self) -> bool {
        self.has_pairs
    }

    pub fn can_guard(&self, access: Opcode) -> bool {
        access.width == Width::W32 && self.probed.guarded >> access.op as u32 & 1 != 0
    }

    /// Whether the access has a form that adds to its address afterwards.
    pub fn can_step(&self, access: Op) -> bool {
        self.probed.stepping >> access as u32 & 1 != 0
    }

    /// Whether a branch can test a flag that its own bundle computes.
    pub fn forwards_flags(&self) -> bool {
        self.probed.forwards_flags
    }

    /// Whether it has the 64-bit product of two unsigned words.
    pub fn multiplies_into_pairs(&self) -> bool {
        self.probed.multiplies_into_pairs
    }

    pub fn has_scaled_index(&self) -> bool {
        self.probed.has_scaled_index
    }

    /// About how many operations a choice between two integers takes.
    pub fn select_operations(&self) -> u32 {
        self.probed.select_operations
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
        self.probed.supported[opcode.width as usize] >> opcode.op as u32 & 1 != 0
    }

    pub fn selects_floats(&self, width: Width) -> bool {
        self.probed.float_select[width as usize]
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
