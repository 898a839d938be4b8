//! The roles that a machine's registers and forms can play, found from their semantics alone.

use super::likeness::Likeness;
use super::loops::{self, HardwareLoop};
use super::patterns::{self, Pattern, PatternId, Root, Source};
use crate::{Action, ClassId, Description, Expr, FileId, FormId, OperandKind, Register, RegisterSet, Width};
use index_vec::IndexVec;

crate::index!(pub BankId: u8);

/// Where a value can live: a register file, at one width.
#[derive(Clone, Debug)]
pub struct Bank {
    pub file: FileId,
    pub width: Width,
    /// The registers that an allocator may hand out.
    pub allocatable: RegisterSet,
    /// It holds only 0 or 1.
    pub is_flag: bool,
    /// A copy between any two of its registers.
    pub copy: Option<PatternId>,
}

/// An unconditional jump or call.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub form: FormId,
    pub target: u8,
    /// The operand that takes the return address, and the register to name there.
    /// If that is `target`, the call jumps to what the link register held before.
    pub link: Option<(u8, Register)>,
}

impl Transfer {
    pub fn writes(self, register: Register) -> bool {
        self.link.is_some_and(|(_, written)| written == register)
    }

    pub fn goes_through_link(self) -> bool {
        self.link.is_some_and(|(operand, _)| operand == self.target)
    }
}

#[derive(Clone, Debug)]
pub struct Catalog {
    /// The first holds integers and pointers.
    pub banks: IndexVec<BankId, Bank>,
    /// `None` for a class of a file that holds none of C's values.
    pub bank_of: IndexVec<ClassId, Option<BankId>>,
    pub patterns: IndexVec<PatternId, Pattern>,
    pub jump: Option<Transfer>,
    pub jump_register: Option<Transfer>,
    /// Where the machine has no call that writes the link, these two are plain jumps, and the caller writes it.
    pub call: Option<Transfer>,
    pub call_register: Option<Transfer>,
    pub ret: Option<Transfer>,
    /// The first is for the innermost loops.
    pub loops: Vec<HardwareLoop>,
    likeness: Likeness,
}

impl Catalog {
    pub const INTEGERS: BankId = BankId::from_raw_unchecked(0);

    pub fn derive(machine: &Description) -> Catalog {
        let abi = &machine.abi;
        let constants = machine.registers.indices().filter(|&register| machine.registers[register].constant.is_some());
        let fixed = machine.control | abi.reserved | constants.chain([abi.stack_pointer, abi.link]).collect();
        let bank = |file: FileId, width: Width| Bank {
            file,
            width,
            allocatable: machine.files[file].registers - fixed,
            is_flag: machine.files[file].bits == 1,
            copy: None,
        };
        let mut banks = index_vec::index_vec![bank(machine.integer_file(), Width::W32)];
        let holding: IndexVec<FileId, bool> =
            machine.files.indices().map(|file| machine.can_hold_values(file)).collect();
        let bank_of = machine.classes.iter().map(|class| {
            let known = banks.position(|bank: &Bank| (bank.file, bank.width) == (class.file, class.width));
            let new = bank(class.file, class.width);
            let usable = holding[class.file] && !new.allocatable.is_empty();
            known.or_else(|| usable.then(|| banks.push(new)))
        });
        let bank_of = bank_of.collect();

        let to_label = |kind: OperandKind| match kind {
            OperandKind::Label(range) => Some(usize::from(range.bits + range.shift)),
            _ => None,
        };
        let through = |wanted: RegisterSet| {
            move |kind: OperandKind| match kind {
                OperandKind::Register(class) => {
                    Some((machine.classes[class].registers & wanted).len()).filter(|&n| n > 0)
                }
                _ => None,
            }
        };
        let integers = banks[Catalog::INTEGERS].allocatable;
        let callees = match abi.callee {
            Some(register) => [register].into_iter().collect(),
            None => integers - abi.arguments.iter().copied().collect(),
        };
        let link: RegisterSet = [abi.link].into_iter().collect();
        let jump = transfer(machine, false, to_label);
        let linking_call = transfer(machine, true, to_label);
        // Such a call would leave the callee's address in no register, where the ABI may promise one.
        let call_through_link =
            transfer(machine, true, through(link)).filter(|call| call.goes_through_link() && abi.callee.is_none());
        let linking_call_register =
            transfer(machine, true, through(callees)).filter(|call| !call.goes_through_link()).or(call_through_link);
        let mut catalog = Catalog {
            jump,
            jump_register: transfer(machine, false, through(integers)),
            call: linking_call.or(jump.filter(|_| linking_call_register.is_none())),
            call_register: linking_call_register.or_else(|| transfer(machine, false, through(callees))),
            ret: transfer(machine, false, through(link)),
            banks,
            bank_of,
            patterns: IndexVec::new(),
            loops: loops::derive(machine),
            likeness: Likeness::derive(machine),
        };
        catalog.patterns = patterns::derive(machine, &catalog);
        for id in catalog.banks.indices() {
            let copies = catalog.patterns.iter_enumerated().filter(|(_, pattern)| {
                pattern.is_general
                    && pattern.root == Root::Value(id)
                    && pattern.copies_within_bank()
                    && catalog.joins_all(machine, pattern, id)
            });
            catalog.banks[id].copy = copies.min_by_key(|(_, pattern)| pattern.cost).map(|(id, _)| id);
        }
        catalog
    }

    /// Whether, for any two registers of the bank, some sibling of the copy goes from one to the other.
    fn joins_all(&self, machine: &Description, copy: &Pattern, bank: BankId) -> bool {
        let mut all = self.banks[bank].allocatable;
        if bank == Catalog::INTEGERS && !machine.clusters.is_empty() {
            all.insert(machine.abi.stack_pointer);
        }
        all.iter().all(|from| {
            let read = |source: &Source| match *source {
                Source::Value(_) => Some(from),
                Source::ZeroRegister(zero) => Some(zero),
                _ => None,
            };
            (all - self.results_from(machine, copy.form, copy.sources.iter().map(read))).is_empty()
        })
    }

    /// The registers that the form or a sibling can write its first result to, while it reads these as its inputs.
    pub fn results_from(
        &self,
        machine: &Description,
        form: FormId,
        inputs: impl Iterator<Item = Option<Register>> + Clone,
    ) -> RegisterSet {
        let reached = self.siblings(form).filter_map(|id| {
            let sibling = &machine.forms[id];
            let class = |&operand: &u8| sibling.class_of(operand).map(|class| machine.classes[class].registers);
            let mut read = inputs.clone().zip(&sibling.inputs).filter_map(|(own, operand)| own.zip(class(operand)));
            read.all(|(own, class)| class.contains(own)).then(|| class(sibling.outputs.first()?))?
        });
        reached.fold(RegisterSet::default(), |all, more| all | more)
    }

    /// The forms that do the same in each cluster, this one included.
    pub fn siblings(&self, form: FormId) -> impl Iterator<Item = FormId> {
        self.likeness.siblings[form].iter().copied()
    }

    /// The forms that can replace this one when the operands given as bits are forwarded, smallest first.
    pub fn forwarding(&self, form: FormId) -> &[(u8, FormId)] {
        &self.likeness.forwarding[form]
    }

    /// The registers that the form, or one of its siblings, takes for an operand.
    pub fn accepted(&self, machine: &Description, form: FormId, operand: u8) -> RegisterSet {
        let classes = self.siblings(form).filter_map(|sibling| machine.forms[sibling].class_of(operand));
        classes.fold(RegisterSet::default(), |all, class| all | machine.classes[class].registers)
    }

    /// Whether some call is a plain jump, before which the caller writes the link itself.
    pub fn calls_by_jumping(&self, machine: &Description) -> bool {
        [self.call, self.call_register].into_iter().flatten().any(|call| !call.writes(machine.abi.link))
    }

    /// Whether the bank is the state of a hardware loop, which is never copied or spilled.
    pub fn is_loop_state(&self, bank: BankId) -> bool {
        self.loops.iter().any(|hardware| hardware.files.contains(&self.banks[bank].file))
    }

    pub fn bank(&self, file: FileId, width: Width) -> Option<BankId> {
        self.banks.position(|bank| (bank.file, bank.width) == (file, width))
    }
}

/// The form that only jumps, or only calls, whose target operand has the highest `reach`.
fn transfer(machine: &Description, calls: bool, reach: impl Fn(OperandKind) -> Option<usize>) -> Option<Transfer> {
    let candidates = machine.forms.iter_enumerated().filter_map(|(id, form)| {
        if form.marker.is_some() || form.operands.iter().any(|operand| operand.forwarded.is_some()) {
            return None;
        }
        let (mut target, mut link) = (None, None);
        for effect in &form.effects {
            match (&effect.guard, &effect.action) {
                (None, Action::Jump { target: Expr::Operand(operand) }) => target = Some(*operand),
                (None, Action::Write { operand, value: Expr::Next }) if link.is_none() => {
                    let suits = |&register: &Register| match calls {
                        true => register == machine.abi.link,
                        false => machine.registers[register].constant.is_some(),
                    };
                    link = Some((*operand, machine.classes[form.class_of(*operand)?].registers.iter().find(suits)?));
                }
                _ => return None,
            }
        }
        let target = target.filter(|_| link.is_some() || !calls)?;
        let has_own_link_operand = link.is_some_and(|(operand, _)| operand != target);
        if form.operands.len() != 1 + usize::from(has_own_link_operand)
            || !calls && link.is_some() != has_own_link_operand
        {
            return None;
        }
        Some((reach(form.operands[target as usize].kind)?, Transfer { form: id, target, link }))
    });
    candidates
        .min_by_key(|&(reach, found)| (std::cmp::Reverse(reach), found.goes_through_link(), found.link.is_some()))
        .map(|(_, found)| found)
}
