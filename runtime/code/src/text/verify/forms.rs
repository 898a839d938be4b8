//! Finds the bank of each value of a selected function, and verifies that all its users agree.
//!
//! A result is in the bank of its operand's class, or of the register that passes it. A block's parameter is in the bank
//! of its arguments. In reverse post-order, each value gets its bank before anything uses it, and each block but the
//! entry has a predecessor before it.

use super::{CodeVerifier, require};
use crate::MachineModel;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{ClassId, Effect, Expr, Form, FormId, OperandKind, Range};
use mdl_ir::flow::Flow;
use mdl_ir::{Address, Edge, Flaw, FlawSite, Function, Inst, Kind, Operand, Param, Value};

impl CodeVerifier<'_> {
    /// Gives each value's bank. A number that no value has gets that of the integers.
    pub(in crate::text) fn selected(self, function: &Function, flow: &Flow) -> Result<IndexVec<Value, BankId>, Flaw> {
        self.convention(function, flow)?;
        let mut finder = BankFinder { verifier: self, function, banks: index_vec![None; function.values.len()] };
        finder.receive(&function.blocks[Function::ENTRY].params, &function.signature.params);
        for &block in &flow.order {
            let data = &function.blocks[block];
            let blame = |index: usize| move |cause| Flaw { site: FlawSite::Inst(block, index), cause };
            for (index, inst) in data.insts.iter().enumerate() {
                finder.inst(inst).map_err(blame(index))?;
            }
            for edge in &data.edges {
                finder.edge(edge).map_err(blame(data.insts.len() - 1))?;
            }
        }
        Ok(finder.banks.into_iter().map(|bank| bank.unwrap_or(Catalog::INTEGERS)).collect())
    }

    /// Whether an immediate of this range can hold the address, wherever the linker puts its target.
    pub(super) fn holds_address(self, range: Range, address: Address) -> bool {
        range.takes_address(address.part.map_or(Range::ANY, |part| self.model.description.relocations[part].range))
    }
}

struct BankFinder<'a> {
    verifier: CodeVerifier<'a>,
    function: &'a Function,
    banks: IndexVec<Value, Option<BankId>>,
}

impl BankFinder<'_> {
    fn receive(&mut self, values: &[Value], params: &[Param]) {
        for (&value, param) in values.iter().zip(params) {
            self.banks[value] = self.verifier.bank_of_param(param);
        }
    }

    fn file_name(&self, bank: BankId) -> &str {
        let model = self.verifier.model;
        &model.description.files[model.catalog.banks[bank].file].name
    }

    /// `what` names the argument in the message.
    fn value_in(&self, arg: Operand, wanted: BankId, what: impl Fn() -> String) -> Result<(), String> {
        let Some(value) = arg.value() else { return Err(format!("{} must be a value", what())) };
        let bank = self.banks[value].expect("a definition dominates its uses");
        require(bank == wanted, || {
            format!("{} must be in the file `{}`, and is in `{}`", what(), self.file_name(wanted), self.file_name(bank))
        })
    }

    fn pass(&self, args: &[Operand], params: &[Param]) -> Result<(), String> {
        for (&arg, param) in args.iter().zip(params) {
            let bank = self.verifier.bank_of_param(param).expect("the convention has been verified");
            self.value_in(arg, bank, || "what is passed or returned".to_owned())?;
        }
        Ok(())
    }

    fn inst(&mut self, inst: &Inst) -> Result<(), String> {
        match &inst.kind {
            &Kind::Form(form) => self.form(form, inst),
            Kind::Call(signature) | Kind::TailCall(signature) => {
                if !matches!(inst.args[0], Operand::Address(Address { part: None, .. })) {
                    self.value_in(inst.args[0], Catalog::INTEGERS, || "a callee that is no symbol".to_owned())?;
                }
                self.pass(&inst.args[1..], &signature.params)?;
                self.receive(&inst.results, &signature.results);
                Ok(())
            }
            Kind::Return => self.pass(&inst.args, &self.function.signature.results),
            Kind::StackRestore => self.value_in(inst.args[0], Catalog::INTEGERS, || "a stack pointer".to_owned()),
            Kind::StackSave | Kind::EntryAddress(_) | Kind::ReturnAddress => {
                self.banks[inst.results[0]] = Some(Catalog::INTEGERS);
                Ok(())
            }
            Kind::Jump | Kind::Unreachable => Ok(()),
            _ => Err("selection replaces this instruction by a form, so a selected function has none".to_owned()),
        }
    }

    fn edge(&mut self, edge: &Edge) -> Result<(), String> {
        for (&arg, &param) in edge.args.iter().zip(&self.function.blocks[edge.to].params) {
            let Some(value) = arg.value() else { return Err("an edge's argument must be a value".to_owned()) };
            let bank = self.banks[param].or(self.banks[value]).expect("a definition dominates its uses");
            self.banks[param] = Some(bank);
            self.value_in(arg, bank, || "an argument of this edge, like those of the others,".to_owned())?;
        }
        Ok(())
    }

    fn form(&mut self, id: FormId, inst: &Inst) -> Result<(), String> {
        let form = self.verifier.model.form(id);
        let name = &form.name;
        require(!form.is_barrier() || inst.access.as_ref().is_some_and(|access| access.volatile), || {
            format!("`{name}` must keep its place, so it needs `[volatile]`")
        })?;
        let links = |effect: &Effect| effect.expressions().any(|expression| expression.any(|part| *part == Expr::Next));
        require(form.jump().is_none() || !form.effects.iter().any(links), || {
            format!("`{name}` is a call, which is written `call` until the function is allocated")
        })?;
        let has_label = form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_)));
        require(!has_label || form.jump().is_none_or(|jump| jump.guard.is_some()), || {
            format!("`{name}` always jumps, which is written `jump` until the function is allocated")
        })?;
        for (operand, &arg) in form.arguments().zip(&inst.args) {
            self.argument(id, inst, operand, arg)?;
        }
        for (operand, &result) in form.results().zip(&inst.results) {
            self.banks[result] = Some(self.bank_of_operand(form, operand)?);
        }
        Ok(())
    }

    /// The bank of a register operand that the allocator is to fill.
    fn bank_of_operand(&self, form: &Form, operand: u8) -> Result<BankId, String> {
        let model = self.verifier.model;
        let class = form.class_of(operand).expect("the operand is a register");
        let can_be_allocated = |&bank: &BankId| {
            let candidates = model.catalog.banks[bank].allocatable & model.description.classes[class].registers;
            // A hardware loop's registers need no way to be spilled.
            let holds_values = (self.verifier.is_usable)(bank) || model.catalog.is_loop_state(bank);
            holds_values && !candidates.is_empty()
        };
        let bank = model.catalog.bank_of[class].filter(can_be_allocated);
        bank.ok_or_else(|| format!("{} has no register that can hold a value", describe(form, operand)))
    }

    fn argument(&self, id: FormId, inst: &Inst, operand: u8, arg: Operand) -> Result<(), String> {
        let MachineModel { description: machine, catalog, .. } = self.verifier.model;
        let form = &machine.forms[id];
        let what = || describe(form, operand);
        let is_tied = form.outputs.contains(&operand);
        match (form.operands[usize::from(operand)].kind, arg) {
            (OperandKind::Register(class), Operand::Register(register)) => {
                let name = &machine.registers[register].name;
                let is_named = |class: ClassId| machine.classes[class].registers.contains(register);
                // An instruction that reads no value is made again where it is wanted, by the form of that cluster.
                let mut siblings = catalog.siblings(id).filter_map(|sibling| machine.forms[sibling].class_of(operand));
                let fits_sibling = inst.uses().next().is_none() && siblings.any(is_named);
                require(is_named(class) || fits_sibling, || format!("{} cannot be `${name}`", what()))?;
                if form.is_control(operand) {
                    return Ok(());
                }
                require(!is_tied, || format!("{} is also written, so it must be a value", what()))?;
                self.verifier.fixed_register(register, self.function)
            }
            // Any old value will do for a guarded write.
            (OperandKind::Register(_), Operand::Const(_))
                if !form.is_control(operand) && form.write_of(operand).is_some_and(|write| write.guard.is_some()) =>
            {
                Ok(())
            }
            (OperandKind::Register(_), _) => self.value_in(arg, self.bank_of_operand(form, operand)?, what),
            (OperandKind::Immediate(range), Operand::Address(address)) => {
                require(self.verifier.holds_address(range, address), || format!("{} cannot hold this address", what()))
            }
            (OperandKind::Label(_), Operand::Address(_)) => Err(format!("{} is a label, which is written 0", what())),
            // The IR's verifier has seen that this is a constant in range.
            _ => Ok(()),
        }
    }
}

pub(super) fn describe(form: &Form, operand: u8) -> String {
    format!("`{}` of `{}`", form.operands[usize::from(operand)].name, form.name)
}
