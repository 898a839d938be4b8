//! Verifies what legalisation leaves: a frame, a register for all that is passed, and only what selection knows.

use super::{CodeVerifier, each_inst, require};
use crate::tuning::MAX_FRAME_BYTES;
use mdl_core::plan::BankId;
use mdl_core::{Register, RegisterSet};
use mdl_ir::flow::Flow;
use mdl_ir::{Flaw, FlawSite, Function, Inst, Kind, Manner, Operand, Param, Signature, Table};

impl CodeVerifier<'_> {
    pub(in crate::text) fn legal(self, function: &Function) -> Result<(), Flaw> {
        self.convention(function, &Flow::of(function))?;
        each_inst(function, |inst| self.legal_inst(inst))?;
        each_inst(function, |inst| inst.args.iter().try_for_each(|&arg| self.plain_operand(arg, function)))?;
        for (block, data) in function.blocks.iter_enumerated() {
            let site = FlawSite::Inst(block, data.insts.len() - 1);
            for &arg in data.edges.iter().flat_map(|edge| &edge.args) {
                self.plain_operand(arg, function).map_err(|cause| Flaw { site, cause })?;
            }
        }
        Ok(())
    }

    /// What holds at every stage from `legal` on.
    pub(super) fn convention(self, function: &Function, flow: &Flow) -> Result<(), Flaw> {
        let of_function = |cause| Flaw { site: FlawSite::Function, cause };
        self.frame(function).map_err(of_function)?;
        self.signature(&function.signature).map_err(of_function)?;
        for block in function.blocks.indices().skip(1) {
            if flow.predecessors[block].is_empty() {
                return Err(Flaw { site: FlawSite::Block(block), cause: "no path leads to this block".to_owned() });
            }
        }
        let is_entry_listed =
            |table: &Table| matches!(table, Table::Blocks(blocks) if blocks.contains(&Function::ENTRY));
        require(!function.tables.iter().any(is_entry_listed), || "a table names the entry block".to_owned())
            .map_err(of_function)?;
        each_inst(function, |inst| match &inst.kind {
            Kind::Call(signature) if signature.manner == Manner::Tail => {
                Err("from the stage `legal` on, a tail call is written `tail_call`".to_owned())
            }
            Kind::Call(signature) | Kind::TailCall(signature) => self.signature(signature),
            _ => Ok(()),
        })
    }

    fn frame(self, function: &Function) -> Result<(), String> {
        let machine = self.model.description;
        let Some(frame) = function.frame else {
            let stack_pointer = &machine.registers[machine.abi.stack_pointer].name;
            return Err(format!(
                "the function needs a frame, such as `frame outgoing 0 near 0 far 0 base ${stack_pointer}`"
            ));
        };
        let bytes = u64::from(frame.near) + u64::from(frame.far);
        require(bytes <= MAX_FRAME_BYTES, || format!("a frame has at most {MAX_FRAME_BYTES} bytes"))?;
        let is_frame_pointer =
            machine.abi.preserved.contains(frame.base) && machine.registers[frame.base].file == machine.integer_file();
        require(frame.base == machine.abi.stack_pointer || is_frame_pointer, || {
            "the frame's base must be the stack pointer or a preserved integer register".to_owned()
        })
    }

    fn signature(self, signature: &Signature) -> Result<(), String> {
        let abi = &self.model.description.abi;
        let either = |integers: &[Register], floats: &[Register]| integers.iter().chain(floats).copied().collect();
        self.passed(&signature.params, either(&abi.arguments, &abi.float_arguments), "argument")?;
        self.passed(&signature.results, either(&abi.results, &abi.float_results), "result")
    }

    fn passed(self, params: &[Param], allowed: RegisterSet, what: &str) -> Result<(), String> {
        let mut taken = RegisterSet::default();
        for param in params {
            let Some(register) = param.register else {
                return Err(format!("each {what} needs its register, written as `in $REGISTER`"));
            };
            let name = &self.model.description.registers[register].name;
            require(allowed.contains(register), || format!("the calling convention passes no {what} in `{name}`"))?;
            require(!taken.contains(register), || format!("two {what}s are passed in `{name}`"))?;
            require(self.bank_of_param(param).is_some(), || {
                format!("`{name}` cannot hold a value of {} bits", param.ty.width().bits())
            })?;
            taken.insert(register);
        }
        Ok(())
    }

    pub(super) fn bank_of_param(self, param: &Param) -> Option<BankId> {
        let file = self.model.description.registers[param.register?].file;
        self.model.catalog.bank(file, param.ty.width()).filter(|&bank| (self.is_usable)(bank))
    }

    fn legal_inst(self, inst: &Inst) -> Result<(), String> {
        match inst.kind {
            Kind::Form(_) => Err("a form needs the stage `selected` or a later one".to_owned()),
            Kind::SlotAddress(_)
            | Kind::Alloca(_)
            | Kind::VariadicAddress
            | Kind::FrameAddress
            | Kind::Assembly(_)
            | Kind::Barrier
            | Kind::CopyMemory { .. }
            | Kind::FillMemory { .. }
            | Kind::Switch(_) => Err("legalisation replaces this instruction, so a legal function has none".to_owned()),
            Kind::LoopStart(level) | Kind::LoopEnd(level) if usize::from(level) >= self.model.catalog.loops.len() => {
                Err(format!("the machine has no hardware loop {level}"))
            }
            Kind::LoopEnd(_) => require(inst.uses().count() == inst.args.len(), || {
                "the token and the counter of a hardware loop are values".to_owned()
            }),
            _ => Ok(()),
        }
    }

    /// An operand before selection.
    fn plain_operand(self, operand: Operand, function: &Function) -> Result<(), String> {
        match operand {
            Operand::Register(register) => self.fixed_register(register, function),
            Operand::Address(address) if address.part.is_some() => {
                Err("a relocation needs the stage `selected` or a later one".to_owned())
            }
            _ => Ok(()),
        }
    }

    /// Any other register is the allocator's, which would not know that it is in use.
    pub(super) fn fixed_register(self, register: Register, function: &Function) -> Result<(), String> {
        let machine = self.model.description;
        let is_fixed = register == machine.abi.stack_pointer
            || function.frame.is_some_and(|frame| frame.base == register)
            || machine.registers[register].constant.is_some();
        require(is_fixed, || {
            let name = &machine.registers[register].name;
            format!("`${name}` is not the stack pointer, the frame's base or a constant register")
        })
    }
}
