//! What a machine can do, as the passes before and after selection need to know it.
//!
//! A description does not declare that a machine can divide or has guarded loads. That follows from its forms and
//! rules, and is found once for each machine by trying selection ([`probes`](crate::probes)). Legalisation then calls
//! a routine for each primitive that is not [supported](Abilities::supports), so selection meets only what it can
//! cover.
//!
//! The answers build on each other, and are derived in this order: which banks can be spilled and so may hold values,
//! where floats and 64-bit integers live, and then which primitives can be computed there.

use crate::cover::{Cover, IMPOSSIBLE, SetRole};
use crate::probes::{self, ProbeResults};
use crate::tuning::SCARCE;
use crate::{Glue, Matcher, Request, Selector};
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{Bank, BankId, Catalog, Root};
use mdl_core::{ClassId, Description, Expr, Op, Opcode, Register, RegisterSet, Width};
use mdl_ir::{Operand, Type};

/// How the values of a bank reach the stack.
#[derive(Clone, Copy, PartialEq)]
enum SpillRoute {
    Direct,
    /// By a copy to an integer register, as is usual for flags.
    ThroughIntegers,
    /// They cannot, so no value is put in the bank.
    Impossible,
}

/// An integer register that always reads as `value`.
struct ConstantRegister {
    value: u64,
    register: Register,
}

pub struct Abilities {
    pub catalog: Catalog,
    spill_routes: IndexVec<BankId, SpillRoute>,
    constant_registers: Vec<ConstantRegister>,
    /// The banks for floats of 32 and of 64 bits, where the machine computes with them.
    f32_bank: Option<BankId>,
    f64_bank: Option<BankId>,
    /// For each width, the bank of its vectors or accumulators.
    held_banks: [Option<BankId>; Width::ALL.len()],
    has_pairs: bool,
    scarce_registers: RegisterSet,
    probed: ProbeResults,
}

fn find_constant_registers(machine: &Description) -> Vec<ConstantRegister> {
    let mut constants = Vec::new();
    for register in machine.files[machine.integer_file()].registers.iter() {
        if let Some(value) = machine.registers[register].constant {
            constants.push(ConstantRegister { value, register });
        }
    }
    constants
}

fn find_scarce_registers(machine: &Description, catalog: &Catalog) -> RegisterSet {
    let mut scarce = RegisterSet::default();
    for (class, bank) in machine.classes.iter().zip(&catalog.bank_of) {
        let Some(bank) = *bank else { continue };
        let allocatable = catalog.banks[bank].allocatable;
        let members = class.registers & allocatable;
        if members.len() <= SCARCE && members != allocatable {
            scarce = scarce | members;
        }
    }
    scarce
}

fn find_spill_routes(selector: Selector) -> IndexVec<BankId, SpillRoute> {
    let mut glue = Glue::new(selector);
    selector.abilities.catalog.banks.indices().map(|bank| find_spill_route(selector, bank, &mut glue)).collect()
}

fn find_spill_route(selector: Selector, bank: BankId, glue: &mut Glue) -> SpillRoute {
    if bank == Catalog::INTEGERS {
        return SpillRoute::Direct;
    }
    let catalog = &selector.abilities.catalog;
    let base = selector.machine.abi.stack_pointer;
    let mut can = |request| glue.any_sequence(request).is_some();
    if !catalog.banks[bank].is_flag
        && can(Request::Load { bank, base, offset: 0 })
        && can(Request::Store { bank, base, offset: 0 })
    {
        SpillRoute::Direct
    } else if catalog.banks[bank].width == Width::W32
        && !catalog.is_loop_state(bank)
        && can(Request::Copy { from: bank, to: Catalog::INTEGERS })
        && can(Request::Copy { from: Catalog::INTEGERS, to: bank })
    {
        SpillRoute::ThroughIntegers
    } else {
        SpillRoute::Impossible
    }
}

impl Abilities {
    pub fn derive(machine: &Description, matcher: &dyn Matcher) -> Abilities {
        let catalog = Catalog::derive(machine);
        // Each step selects with what is known so far. At first every bank counts as usable.
        let mut abilities = Abilities {
            spill_routes: index_vec![SpillRoute::Direct; catalog.banks.len()],
            constant_registers: find_constant_registers(machine),
            f32_bank: None,
            f64_bank: None,
            held_banks: Default::default(),
            has_pairs: false,
            scarce_registers: find_scarce_registers(machine, &catalog),
            probed: ProbeResults::default(),
            catalog,
        };
        abilities.spill_routes = find_spill_routes(Selector { machine, abilities: &abilities, matcher });
        abilities.f32_bank = abilities.find_float_bank(Width::W32);
        abilities.f64_bank = abilities.find_float_bank(Width::W64);
        abilities.held_banks = Width::ALL.map(|width| abilities.find_held_bank(width));
        abilities.has_pairs = !machine.pairs.is_empty() && abilities.f64_bank.is_none();
        abilities.probed = probes::probe_all(Selector { machine, abilities: &abilities, matcher });
        abilities
    }

    /// The first usable bank into which some form adds or multiplies floats of this width.
    fn find_float_bank(&self, width: Width) -> Option<BankId> {
        for pattern in &self.catalog.patterns {
            if let Expr::Apply(opcode, _) = pattern.expr
                && matches!(opcode.op, Op::FAdd | Op::FMul)
                && opcode.width == width
                && let Root::Value(bank) = pattern.root
                && self.is_usable(bank)
            {
                return Some(bank);
            }
        }
        None
    }

    /// The first usable bank of a width above 32 bits that has a copy, and is not that of doubles.
    fn find_held_bank(&self, width: Width) -> Option<BankId> {
        let mut banks =
            self.catalog.banks.iter_enumerated().filter(|&(id, _)| self.is_usable(id) && Some(id) != self.f64_bank);
        let has_copy = |bank: &Bank| bank.copy.is_some() || bank.allocatable.len() == 1;
        banks.find(|(_, bank)| bank.width == width && width > Width::W32 && has_copy(bank)).map(|(id, _)| id)
    }

    /// Whether values may live in the bank, which they may only if they can be spilled from it.
    pub fn is_usable(&self, bank: BankId) -> bool {
        self.spill_routes[bank] != SpillRoute::Impossible
    }

    /// The bank from which this one's values are stored.
    pub fn carrier(&self, bank: BankId) -> BankId {
        if self.spill_routes[bank] == SpillRoute::ThroughIntegers { Catalog::INTEGERS } else { bank }
    }

    /// The members of [scarce](SCARCE) classes, such as an accumulator or the halves of a few pairs.
    pub fn scarce_registers(&self) -> RegisterSet {
        self.scarce_registers
    }

    /// The preserved register that keeps a frame's address while the stack pointer moves. No value can have it
    /// meanwhile, so one that is not scarce is preferred.
    pub fn frame_pointer(&self, machine: &Description) -> Option<Register> {
        let candidates = machine.abi.preserved & self.catalog.banks[Catalog::INTEGERS].allocatable;
        let plentiful = candidates - self.scarce_registers;
        plentiful.first().or(candidates.first())
    }

    /// Whether 64-bit operations work on pairs of integer registers.
    pub fn has_pairs(&self) -> bool {
        self.has_pairs
    }

    /// Whether the load or store can be put under a flag, and under its negation.
    pub fn can_guard(&self, access: Opcode) -> bool {
        access.width == Width::W32 && self.probed.guarded_accesses.contains(access.op)
    }

    /// Whether the access has a form that adds to its address afterwards.
    pub fn can_step(&self, access: Op) -> bool {
        self.probed.stepping_accesses.contains(access)
    }

    /// Whether some form loads, changes and stores.
    pub fn updates_memory(&self) -> bool {
        self.probed.updates_memory
    }

    /// Whether a branch can test a flag that its own bundle computes.
    pub fn forwards_flags(&self) -> bool {
        self.probed.forwards_flags
    }

    /// Whether it has the 64-bit product of two unsigned words.
    pub fn multiplies_into_pairs(&self) -> bool {
        self.probed.multiplies_into_pairs
    }

    /// Whether it has that of two signed words.
    pub fn multiplies_signed_into_pairs(&self) -> bool {
        self.probed.multiplies_signed_into_pairs
    }

    /// Whether any call can be a tail call, however far its callee is and however large the frame.
    pub fn has_room_for_tail_calls(&self) -> bool {
        self.probed.has_room_for_tail_calls
    }

    /// Whether a load from `base + 4 * index` takes no more operations than one from `base`.
    pub fn has_scaled_index(&self) -> bool {
        self.probed.has_scaled_index
    }

    /// About how many operations a choice between two integers takes.
    pub fn select_operations(&self) -> u32 {
        self.probed.select_operations
    }

    /// The register that always reads as `value`, such as a zero register.
    pub(crate) fn register_holding(&self, value: u64) -> Option<Register> {
        self.constant_registers.iter().find(|constant| constant.value == value).map(|constant| constant.register)
    }

    /// Where a value of this type lives between operations. `None` if it must be split into words.
    pub fn home(&self, ty: Type) -> Option<BankId> {
        match ty {
            Type::I32 => Some(Catalog::INTEGERS),
            Type::F32 => self.f32_bank.or(Some(Catalog::INTEGERS)),
            Type::F64 => self.f64_bank,
            Type::I64 => None,
            Type::Held(width) => self.held_banks[width as usize],
        }
    }

    /// Like [`Self::home`], for a legal function. Any 64 bits that are still whole there live where doubles do.
    pub(crate) fn legal_home(&self, width: Width, is_float: bool) -> Option<BankId> {
        self.home(Type::new(width, is_float || width == Width::W64))
    }

    /// The type of what an operand of this class holds, if that is a vector or an accumulator's value.
    pub fn held_type(&self, class: ClassId) -> Option<Type> {
        let bank = self.catalog.bank_of[class]?;
        Some(Type::Held(self.catalog.banks[bank].width)).filter(|&ty| self.home(ty) == Some(bank))
    }

    /// Whether selection can compute the primitive, directly or by rules.
    pub fn supports(&self, opcode: Opcode) -> bool {
        if opcode.width.is_vector() {
            return opcode.access_bytes().is_some() && self.home(Type::Held(opcode.width)).is_some();
        }
        self.probed.supported[opcode.width as usize].contains(opcode.op)
    }

    /// Whether a choice between two floats of this width needs no branch.
    pub fn selects_floats(&self, width: Width) -> bool {
        self.probed.selects_floats.get(width as usize) == Some(&true)
    }
}

impl Selector<'_> {
    /// Whether this number or address can be put in an integer register.
    pub fn can_build(self, constant: Operand) -> bool {
        let mut cover = Cover::new(self);
        let set = cover.sets.shared_leaf(constant, Width::W32);
        cover.settle(set, &[], SetRole::Helper);
        cover.cost(set, Catalog::INTEGERS) != IMPOSSIBLE
    }
}
