//! A checked machine description: names resolved, parameters applied, families and alternatives expanded.

use crate::encoding::{Encoding, ones};
use crate::label::LabelField;
use crate::{
    Action, ByteOrder, DataLayout, Effect, Expr, MemoryMap, Nans, Op, Opcode, Range, Register, RegisterSet, Width,
};
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

crate::index!(pub FileId: u8);
crate::index!(pub ClassId: u16);
crate::index!(pub UnitId: u8);
crate::index!(pub FormId: u16);
crate::index!(pub HotSpotId: u8);
crate::index!(pub RelocationId: u8);
crate::index!(pub RuleId: u16);

/// The most operands of a form, implicit ones included, and the most variables of a rule.
pub const MAX_OPERANDS: usize = 7;
/// The longest latency, and the latest cycle at which a unit can be reserved.
pub const MAX_LATENCY: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub name: String,
    /// Each parameter with the value in force.
    pub parameters: Vec<(String, i64)>,
    pub files: IndexVec<FileId, RegisterFile>,
    pub registers: IndexVec<Register, RegisterInfo>,
    pub classes: IndexVec<ClassId, RegisterClass>,
    pub pairs: Vec<RegisterPair>,
    /// Disjoint parts of the integer file, between which values move at a cost. Empty, or at least two.
    pub clusters: Vec<RegisterSet>,
    /// The registers that hold the machine's state and no value of C. Only a call by name touches one.
    pub control: RegisterSet,
    pub nans: Nans,
    pub units: IndexVec<UnitId, Unit>,
    /// In the order of declaration.
    pub forms: IndexVec<FormId, Form>,
    pub bypasses: Vec<Bypass>,
    pub hot_spots: IndexVec<HotSpotId, HotSpot>,
    pub exclusions: Vec<Exclusion>,
    pub jump_exclusions: JumpExclusions,
    /// Every bundle stalls the machine for at least this many cycles, even an empty one.
    pub bundle_stall: u8,
    pub relocations: IndexVec<RelocationId, Relocation>,
    /// The machine's own rules, then the prelude's. An equivalence appears once for each direction.
    pub rules: IndexVec<RuleId, Rule>,
    /// The rules that are neither proved nor assumed. They are not among `rules`, so nothing compiles with them.
    pub left_out: Vec<LeftOutRule>,
    pub abi: Abi,
    pub layout: DataLayout,
    pub memory: MemoryMap,
    pub assembly: AssemblyStyle,
    pub encoding: Option<Encoding>,
    /// The operations that a declared encoding leaves out. While there are any, `encoding` is `None`.
    pub unencoded: Vec<String>,
    /// What the machine costs to build, in the designer's own measure.
    pub cost: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegisterFile {
    pub name: String,
    /// From 1 to 64, or the width of a vector.
    pub bits: u16,
    pub registers: RegisterSet,
    pub fill: Fill,
}

impl RegisterFile {
    /// That of the values that it holds.
    pub fn width(&self) -> Width {
        Width::holding(self.bits.into())
    }

    /// Whether it is wider than a word and narrower than two, as an accumulator of 40 bits is.
    pub fn has_guard_bits(&self) -> bool {
        (33..64).contains(&self.bits)
    }
}

/// What a write of 32 bits leaves in the rest of a wider register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fill {
    Zeros,
    Ones,
    /// The simulator gives zeros.
    Unspecified,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegisterInfo {
    /// As written in assembly.
    pub name: String,
    /// All the registers that the ABI gives integers and pointers count as one file, however they were declared.
    pub file: FileId,
    /// The file that declares it, and its number there.
    pub declared_in: FileId,
    pub number: u16,
    /// A constant register always reads as this, and ignores writes.
    pub constant: Option<u64>,
}

/// Registers of one file, seen at one width.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegisterClass {
    pub name: String,
    pub file: FileId,
    pub registers: RegisterSet,
    pub width: Width,
}

/// Two registers of the integer file that hold one 64-bit value. No register is in two pairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegisterPair {
    /// As written in assembly.
    pub name: String,
    /// The low word, then the high.
    pub halves: [Register; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub name: String,
    pub count: u8,
}

/// One instance of any of `units`, held in the bundle `cycle` after issue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reservation {
    pub units: Vec<UnitId>,
    pub cycle: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum OperandKind {
    Register(ClassId),
    /// A 32-bit constant. An address fits only a range that includes `Range::ANY`.
    Immediate(Range),
    /// A code address, to jump to or to write to a register. It is sure to reach these distances in bytes from the
    /// start of this bundle.
    Label(Range),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormOperand {
    pub name: String,
    pub kind: OperandKind,
    /// A register is read this many cycles after issue, so it may be ready that much later.
    pub read_cycle: u8,
    /// A hot-spot at distance 0. The operand names a register, and reads the first result of an unguarded
    /// operation that is earlier in the same bundle, issues on the hot-spot's unit, and writes that register.
    pub forwarded: Option<HotSpotId>,
    /// It is an `f32` in a wider register, and reads as the machine's NaN unless the rest of that is all ones.
    pub is_boxed: bool,
    /// It can name only [control registers](Description::control).
    pub is_control: bool,
    /// For a label, what its field holds.
    pub label: Option<LabelField>,
}

impl FormOperand {
    /// The numbers that its field holds, unless it is a register.
    pub fn field_range(&self) -> Option<Range> {
        match self.kind {
            OperandKind::Register(_) => None,
            OperandKind::Immediate(range) => Some(range),
            OperandKind::Label(_) => self.label.map(|label| label.range),
        }
    }
}

/// A piece of an operation's assembly text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Text(String),
    Operand(u8),
    /// An immediate as it is encoded, without its shift.
    Field(u8),
    /// The pair whose low register this operand holds.
    Pair(u8),
}

/// One way to issue an operation: one choice for each operand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// The operation's name, which its forms share.
    pub name: String,
    /// The declared operands, then one of a single-register class for each register that the effects name.
    pub operands: Vec<FormOperand>,
    /// The operands that the effects read, ascending. A form without effects reads them all.
    pub inputs: Vec<u8>,
    /// The operands that the effects write, ascending. One that is also an input is tied. A guarded write is.
    pub outputs: Vec<u8>,
    /// The operands that must hold the low and the high register of one pair. A declared pair operand becomes two
    /// such operands of 32 bits: it is read as their `Pair`, and written as the `Low` and `High` of one expression.
    pub pairs: Vec<[u8; 2]>,
    /// At most one write for each operand, one jump, one distinct load and one store. A load and a store are of the
    /// same bytes.
    pub effects: Vec<Effect>,
    /// The same effects in [pieces](crate::pieces), if they have a vector, and else none.
    pub vector_pieces: Vec<Effect>,
    /// Everything that it holds: issue slots, units, ports, and what its operands add.
    pub reservations: Vec<Reservation>,
    /// It shares its bundle with nothing.
    pub alone: bool,
    /// It is a mark on its bundle, not an operation: it has no bytes and need reserve nothing, and its text follows
    /// the bundle's end. The assembler pads the bundle with nops to at least this many bytes.
    pub marker: Option<u8>,
    /// Its load gives 0 at a bad address, and does not fault.
    pub dismissible: bool,
    /// Cycles for which the machine stalls after its bundle; the largest in a bundle counts.
    pub stall: u8,
    /// More cycles of stall when its jump is taken.
    pub taken_stall: u8,
    /// The latency of its interlocked writes, as a function of its operands. The declared one is the longest.
    pub varying_latency: Option<Expr>,
    pub bytes: u8,
    pub syntax: Vec<Piece>,
}

impl Form {
    /// The effect that writes `operand`.
    pub fn write_of(&self, operand: u8) -> Option<&Effect> {
        self.effects.iter().find(|effect| matches!(effect.action, Action::Write { operand: o, .. } if o == operand))
    }

    pub fn has_vector(&self) -> bool {
        !self.vector_pieces.is_empty()
    }

    /// Its effects, with no value wider than 64 bits.
    pub fn effects_in_pieces(&self) -> &[Effect] {
        if self.has_vector() { &self.vector_pieces } else { &self.effects }
    }

    /// The primitive and the address of its load or its store. If it has both, those of the store.
    pub fn access(&self) -> Option<(Opcode, &Expr)> {
        let mut found = None;
        for effect in &self.effects {
            if let Action::Store { opcode, address, .. } = &effect.action {
                return Some((*opcode, address));
            }
            for expression in effect.expressions() {
                expression.visit(&mut |part| match part {
                    Expr::Apply(opcode, inputs) if opcode.op.is_load() => found = Some((*opcode, &inputs[0])),
                    _ => {}
                });
            }
        }
        found
    }

    pub fn jump(&self) -> Option<&Effect> {
        self.effects.iter().find(|effect| matches!(effect.action, Action::Jump { .. }))
    }

    pub fn store(&self) -> Option<&Effect> {
        self.effects.iter().find(|effect| matches!(effect.action, Action::Store { .. }))
    }

    pub fn loads(&self) -> bool {
        let is_load = |part: &Expr| matches!(part, Expr::Apply(opcode, _) if opcode.op.is_load());
        self.effects.iter().flat_map(Effect::expressions).any(|expression| expression.any(is_load))
    }

    /// Whether it depends on the address of its own bundle.
    pub fn reads_pc(&self) -> bool {
        self.effects.iter().flat_map(Effect::expressions).any(|expression| expression.any(|part| *part == Expr::Pc))
    }

    /// Whether it loads some bytes and stores them again.
    pub fn updates_memory(&self) -> bool {
        self.store().is_some() && self.loads()
    }

    /// Whether it touches a control register, or does only what the description does not tell. It then keeps its
    /// place among all accesses to memory, as a store that might overwrite anything would.
    pub fn is_barrier(&self) -> bool {
        self.effects.is_empty() || self.operands.iter().any(|operand| operand.is_control)
    }

    /// Whether no load or store that it might meet can pass it.
    pub fn acts_as_store(&self) -> bool {
        self.store().is_some() || self.is_barrier()
    }

    pub fn is_control(&self, operand: u8) -> bool {
        self.operands[usize::from(operand)].is_control
    }

    /// The operands that an instruction's arguments fill: the inputs, and then the other control registers.
    pub fn arguments(&self) -> impl Iterator<Item = u8> + Clone {
        let is_named = |&operand: &u8| self.is_control(operand) && !self.inputs.contains(&operand);
        self.inputs.iter().copied().chain(self.outputs.iter().copied().filter(is_named))
    }

    /// The outputs that are an instruction's results. A control register holds no value.
    pub fn results(&self) -> impl Iterator<Item = u8> + Clone {
        self.outputs.iter().copied().filter(|&operand| !self.is_control(operand))
    }

    pub fn class_of(&self, operand: u8) -> Option<ClassId> {
        match self.operands[operand as usize].kind {
            OperandKind::Register(class) => Some(class),
            OperandKind::Immediate(_) | OperandKind::Label(_) => None,
        }
    }

    /// The register operand that guards all of its effects, and whether they happen when that is not zero.
    pub fn guard(&self) -> Option<(u8, bool)> {
        let first = self.effects.first()?.guard.as_ref()?;
        let guard = match first {
            Expr::Operand(operand) => (*operand, true),
            Expr::Apply(opcode, inputs) => match (opcode.op, &inputs[..]) {
                (Op::Eq | Op::Ne, [Expr::Operand(operand), Expr::Const(0)]) => (*operand, opcode.op == Op::Ne),
                _ => return None,
            },
            _ => return None,
        };
        self.effects.iter().all(|effect| effect.guard.as_ref() == Some(first)).then_some(guard)
    }

    /// Whether `other` computes the same from the same operands. It may differ in its register classes within
    /// each file, in its ranges, in forwarding, and in timing, resources and syntax.
    pub fn is_like(&self, other: &Form, machine: &Description) -> bool {
        let shape = |class: ClassId| (machine.classes[class].file, machine.classes[class].width);
        let same_operand = |(a, b): (&FormOperand, &FormOperand)| match (a.kind, b.kind) {
            (own, others) if a.is_control || b.is_control => own == others,
            (OperandKind::Register(a), OperandKind::Register(b)) => shape(a) == shape(b),
            (a, b) => std::mem::discriminant(&a) == std::mem::discriminant(&b),
        };
        // Only its name says what an operation without effects does.
        let is_told_apart = self.effects.is_empty() && self.name != other.name;
        (self.operands.len(), self.effects.len(), self.dismissible)
            == (other.operands.len(), other.effects.len(), other.dismissible)
            && !is_told_apart
            && self.pairs == other.pairs
            && self.operands.iter().zip(&other.operands).all(same_operand)
            && self.effects.iter().zip(&other.effects).all(|(own, others)| own.is_like(others))
    }

    /// Whether a hot-spot's latch may stand for this operand.
    pub fn may_name_latch(&self, operand: u8) -> bool {
        self.class_of(operand).is_some()
            && self.operands[operand as usize].forwarded.is_none()
            && self.syntax.contains(&Piece::Operand(operand))
            && !self.outputs.contains(&operand)
    }

    /// The choices of each reservation that may take one of `slots` in the cycle of issue.
    pub fn slots_among(&self, slots: &[UnitId]) -> impl Iterator<Item = &[UnitId]> {
        let at_issue = self.reservations.iter().filter(|held| held.cycle == 0).map(|held| &held.units[..]);
        at_issue.filter(|units| units.iter().any(|unit| slots.contains(unit)))
    }

    /// Whether it always issues on `unit`. Such operations take the unit's instances in bundle order.
    pub fn issues_on(&self, unit: UnitId) -> bool {
        self.reservations.iter().any(|held| held.cycle == 0 && held.units == [unit])
    }
}

/// Forms in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FormSet(pub Vec<FormId>);

impl FormSet {
    pub fn contains(&self, form: FormId) -> bool {
        self.0.binary_search(&form).is_ok()
    }
}

/// Automatic forwarding: `consumers` see the results of `producers` after `latency`, where that is sooner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bypass {
    pub producers: FormSet,
    pub consumers: FormSet,
    pub latency: u8,
}

/// A latch at each instance of `unit`. It holds the first result of the operation that issued there, for the
/// bundle exactly `distance` later. A consumer names it in place of a register operand that it only reads.
/// One at distance 0 is read only by [`FormOperand::forwarded`] operands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HotSpot {
    /// `out` in `mul.out`; instance 1 is written `mul1.out`.
    pub name: String,
    pub unit: UnitId,
    pub distance: u8,
    pub consumers: FormSet,
}

/// No form of `first` shares a bundle with another operation whose form is in `second`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exclusion {
    pub first: FormSet,
    pub second: FormSet,
}

/// What may not stand in the two bundles that a jump chooses between.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JumpExclusions {
    /// No form of `first` is in the bundle that follows a jump of `second` and its delay slots.
    pub after: Vec<Exclusion>,
    /// None of these is in a bundle that a jump goes to.
    pub at_target: FormSet,
}

impl JumpExclusions {
    pub fn is_empty(&self) -> bool {
        self.after.is_empty() && self.at_target.0.is_empty()
    }

    pub fn forbids_after(&self, jump: FormId, form: FormId) -> bool {
        self.after.iter().any(|exclusion| exclusion.second.contains(jump) && exclusion.first.contains(form))
    }
}

/// A function of an address that the assembler knows, such as its upper 20 bits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relocation {
    pub name: String,
    /// Of `Expr::Operand(0)`.
    pub value: Expr,
    pub range: Range,
    /// The text before and after the address.
    pub syntax: [String; 2],
}

impl Relocation {
    /// Whether it stands for the whole of an address that is known to lie in its range. mdlc adds one such for each
    /// region that lies near 0, so that a short immediate can take the addresses there.
    pub fn is_short_address(&self) -> bool {
        self.value == Expr::Operand(0) && self.name.starts_with(SHORT_ADDRESS)
    }
}

/// Starts the name of such a relocation. No declared name can start so.
pub(crate) const SHORT_ADDRESS: &str = "short.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VariableKind {
    Value,
    /// Matches only values known to be 0 or 1.
    Boolean,
    /// Matches numbers and addresses. A guard that reads an address is false.
    Constant,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub kind: VariableKind,
    pub width: Width,
}

/// `left` may be computed as `right` whenever `guard` is not zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub name: String,
    /// Of its name, as `file:line:column`.
    pub place: String,
    /// `left` binds them all.
    pub variables: Vec<Variable>,
    /// An `Apply`, or a lone constant variable.
    pub left: Expr,
    pub right: Expr,
    /// Reads only constant variables.
    pub guard: Option<Expr>,
    /// It is tried only where no form computes `left`.
    pub lowering: bool,
    /// Only Mutation Scheduling tries it. That is so for all that reassociate.
    pub mutating: bool,
    /// It holds only if float arithmetic is taken as associative.
    pub reassociates: bool,
    /// Its author vouches for it, so it is used even if the prover cannot decide it.
    pub assumed: bool,
    pub from_prelude: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOutRule {
    /// One, or two for an equivalence.
    pub directions: Vec<Rule>,
    /// With an excerpt of the description.
    pub warning: String,
}

/// The target for which clang lowers structs and `va_arg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClangTarget {
    Riscv32,
    Hexagon,
    Mipsel,
    Mips,
}

impl ClangTarget {
    pub const ALL: [ClangTarget; 4] =
        [ClangTarget::Riscv32, ClangTarget::Hexagon, ClangTarget::Mipsel, ClangTarget::Mips];

    /// As the first part of a triple.
    pub const fn name(self) -> &'static str {
        match self {
            ClangTarget::Riscv32 => "riscv32",
            ClangTarget::Hexagon => "hexagon",
            ClangTarget::Mipsel => "mipsel",
            ClangTarget::Mips => "mips",
        }
    }

    pub const fn layout(self) -> DataLayout {
        DataLayout::of(if matches!(self, ClangTarget::Mips) { ByteOrder::Big } else { ByteOrder::Little })
    }
}

/// Where a calling convention departs from RISC-V's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Convention {
    /// Every 64-bit argument starts at an even position among the argument registers.
    pub aligned_pairs: bool,
    pub variadic_on_stack: bool,
    /// The caller keeps stack space for the argument registers, below the stack arguments.
    pub home_area: bool,
    /// Floats go in float registers only until the first other argument, and use up integer registers too.
    pub leading_floats: bool,
    /// A function that returns a struct through a hidden pointer also returns that pointer.
    pub returns_result_address: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abi {
    pub target: ClangTarget,
    pub convention: Convention,
    /// Its file is 32 bits wide, and holds integers and pointers.
    pub stack_pointer: Register,
    /// A power of two, at least 8.
    pub stack_alignment: u32,
    pub link: Register,
    /// Holds the callee's address in each call through a register. Without it, any temporary may.
    pub callee: Option<Register>,
    pub arguments: Vec<Register>,
    pub results: Vec<Register>,
    /// Floats that fit go here; the others are passed as integers.
    pub float_arguments: Vec<Register>,
    pub float_results: Vec<Register>,
    pub preserved: RegisterSet,
    /// Registers that compiled code never touches.
    pub reserved: RegisterSet,
    /// Support routines that the platform has: our name for each, and the platform's.
    pub supplied: Vec<(String, String)>,
}

impl Abi {
    /// The offset from the stack pointer, at a call, of the first word that no register takes.
    pub fn first_stacked_argument(&self) -> u32 {
        if self.convention.home_area { (4 * self.arguments.len() as u32).next_multiple_of(8) } else { 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AssemblyStyle {
    pub comment: String,
    /// Lines at the top of each file.
    pub header: Vec<String>,
    /// A symbol, and the line that defines it in each object that calls it. Only a platform's assembler reads the line.
    pub routines: Vec<(String, String)>,
    /// Lines before and after each bundle; an empty one is left out.
    pub bundle_start: String,
    pub bundle_end: String,
    /// What an empty bundle holds, and its size.
    pub nop: String,
    pub nop_bytes: u8,
}

impl Description {
    /// The file of integers and pointers.
    pub fn integer_file(&self) -> FileId {
        self.registers[self.abi.stack_pointer].file
    }

    /// The width at which `form` reads or writes `operand`. Immediates and labels are words.
    pub fn operand_width(&self, form: &Form, operand: u8) -> Width {
        form.class_of(operand).map_or(Width::W32, |class| self.classes[class].width)
    }

    pub fn has_vectors(&self) -> bool {
        self.forms.iter().any(Form::has_vector)
    }

    /// Whether the file can hold what a program computes. One with guard bits can if it has a plain load, store and move.
    pub fn can_hold_values(&self, file: FileId) -> bool {
        let described = &self.files[file];
        if !described.has_guard_bits() {
            return described.bits == 1 || described.bits >= 32;
        }
        let has = |test: &dyn Fn(&Form, &Action) -> bool| {
            self.forms
                .iter()
                .any(|form| matches!(&form.effects[..], [Effect { guard: None, action, .. }] if test(form, action)))
        };
        let is_own = |form: &Form, value: &Expr| matches!(*value, Expr::Operand(operand) if self.file_of(form, operand) == Some(file));
        let moved_in = |form: &'_ Form, action: &'_ Action| match action {
            Action::Write { operand, value } if self.file_of(form, *operand) == Some(file) => {
                self.moved_whole(form, *operand, value).cloned()
            }
            _ => None,
        };
        has(&|form, action| matches!(moved_in(form, action), Some(Expr::Apply(..))))
            && has(&|form, action| matches!(moved_in(form, action), Some(Expr::Operand(_))))
            && has(
                &|form, action| matches!(action, Action::Store { opcode, value, .. } if *opcode == Op::Store.w64() && is_own(form, value)),
            )
    }

    /// The file of an operand that is a whole register.
    fn file_of(&self, form: &Form, operand: u8) -> Option<FileId> {
        let class = &self.classes[form.class_of(operand)?];
        (class.width == self.files[class.file].width()).then_some(class.file)
    }

    /// If the write of `value` only loads a register that has guard bits, or copies another such, that load or operand.
    /// The write's mask then changes nothing of a value that has been in such a register before.
    pub fn moved_whole<'e>(&self, form: &Form, operand: u8, value: &'e Expr) -> Option<&'e Expr> {
        let file = self.file_of(form, operand).filter(|&file| self.files[file].has_guard_bits())?;
        let Expr::Apply(Opcode { op: Op::And, .. }, masked) = value else { return None };
        let is_move = match masked[0] {
            Expr::Operand(source) => self.file_of(form, source) == Some(file),
            Expr::Apply(opcode, _) => opcode == Op::Load.w64(),
            _ => false,
        };
        (is_move && masked[1] == Expr::Const((1 << self.files[file].bits) - 1)).then(|| &masked[0])
    }

    /// The register with this number in its file, if the operand can name it.
    pub fn register_numbered(&self, form: &Form, operand: u8, number: u64) -> Option<Register> {
        let class = &self.classes[form.class_of(operand)?];
        class.registers.iter().find(|&register| u64::from(self.registers[register].number) == number)
    }

    /// The name of its file and its number there, such as `x10`, whatever assembly calls it.
    pub fn numbered_name(&self, register: Register) -> String {
        let info = &self.registers[register];
        format!("{}{}", self.files[info.declared_in].name, info.number)
    }

    /// The bits of a register of `class` that lie above the class's width.
    pub fn upper_bits(&self, class: ClassId) -> u64 {
        let class = &self.classes[class];
        ones(self.files[class.file].bits.min(64) as u8) & !class.width.mask()
    }

    /// The bits above the value that a write through `class` sets.
    pub fn filling(&self, class: ClassId) -> u64 {
        if self.files[self.classes[class].file].fill == Fill::Ones { self.upper_bits(class) } else { 0 }
    }

    /// What an operand of `form` reads from a register that holds `bits`.
    pub fn read_operand(&self, form: &Form, operand: u8, bits: u64) -> u64 {
        let class = form.class_of(operand).expect("the operand is a register");
        let is_unboxed = form.operands[usize::from(operand)].is_boxed && !bits & self.upper_bits(class) != 0;
        if is_unboxed { self.nans.of(Width::W32) } else { bits & self.classes[class].width.mask() }
    }

    /// Whether hardware may give other bits than the simulator for the value of `effect`, on the inputs that
    /// `evaluate` knows.
    pub fn is_unspecified(&self, effect: &Effect, evaluate: &mut dyn FnMut(&Expr) -> u64) -> bool {
        let (Action::Write { value, .. } | Action::Store { value, .. }) = &effect.action else { return false };
        effect.unspecified.as_ref().is_some_and(|condition| evaluate(condition) != 0)
            || self.nans.are_passed_on(value, evaluate)
    }

    /// Whether any write can leave unspecified bits.
    pub fn leaves_bits_unspecified(&self) -> bool {
        self.nans.propagate
            || self.files.iter().any(|file| file.fill == Fill::Unspecified)
            || self.forms.iter().flat_map(|form| &form.effects).any(|effect| effect.unspecified.is_some())
    }

    /// Each latch that a later bundle can name: a hot-spot, and an instance of its unit.
    pub fn latches(&self) -> impl Iterator<Item = (HotSpotId, u8)> {
        let named = self.hot_spots.iter_enumerated().filter(|(_, spot)| spot.distance > 0);
        named.flat_map(|(id, spot)| (0..self.units[spot.unit].count).map(move |instance| (id, instance)))
    }

    /// Such as `mul1.out`.
    pub fn latch_name(&self, spot: HotSpotId, instance: u8) -> String {
        let spot = &self.hot_spots[spot];
        format!("{}{instance}.{}", self.units[spot.unit].name, spot.name)
    }

    /// Whether the form is a plain store that can share a bundle with another such to the same bytes.
    pub fn stores_in_order(&self, form: &Form) -> bool {
        self.memory.ordered
            && form.store().is_some_and(|store| store.latency == 1)
            && !form.loads()
            && !form.is_barrier()
    }

    /// Whether some cycles depend on addresses or on operands, and not only on the path that a program takes.
    pub fn has_dynamic_timing(&self) -> bool {
        self.memory.can_stall() || self.forms.iter().any(|form| form.varying_latency.is_some())
    }

    /// The size of every bundle, if they have a fixed width.
    pub fn fixed_bundle_bytes(&self) -> Option<u32> {
        self.encoding.as_ref().filter(|encoding| !encoding.slots.is_empty()).map(Encoding::empty_bundle_bytes)
    }

    /// The bytes from which [`Description::decode`] restores it.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a description holds only plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Description> {
        postcard::from_bytes(bytes).ok()
    }
}
