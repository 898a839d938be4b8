//! `setjmp` and `longjmp`, from the code that any function has for saving registers.
//!
//! Both are calls of one routine, whose frame holds every preserved register and the link. It copies those to the
//! buffer or back, and its epilogue does the rest. The caller of `setjmp` restores its own stack pointer.

use mdl_code::Keeping;
use mdl_core::Description;
use mdl_ir::image::Image;
use mdl_ir::{Function, Inst, Kind, Manner, Module, Operand, Type};

/// That of `jmp_buf` in `setjmp.h`.
const BUFFER_BYTES: u32 = 1024;

/// Routines that can return twice even if their calls do not say so, as without clang's builtins. All but the first are a platform's.
const RETURNING_TWICE: [&str; 5] = [Image::CONTEXT, "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp"];

/// The module that defines [`Image::CONTEXT`].
pub(crate) fn routine(machine: &Description) -> Result<Module, String> {
    let (name, bytes) = (Image::CONTEXT, mdl_allocate::context_bytes(machine));
    if bytes > BUFFER_BYTES {
        return Err(format!("`setjmp` needs {bytes} bytes on `{}`, and a `jmp_buf` has {BUFFER_BYTES}", machine.name));
    }
    let text = format!(
        "mdl-ir 1
        function @{name}(buffer, value) -> i32 {{
            registers = entry_address -{bytes}
            branch value -> copy(registers, buffer, {bytes}), copy(buffer, registers, {bytes})
        copy(to, from, left):
            word = load.32 from [volatile]
            store.32 to, word [volatile]
            next_to = add.32 to, 4
            next_from = add.32 from, 4
            rest = add.32 left, -4
            branch rest -> copy(next_to, next_from, rest), end
        end:
            return value
        }}"
    );
    Ok(Module::of_routines("<mdlc>/setjmp", &text, machine.layout))
}

/// Makes each call that can return twice restore the stack pointer, and says what allocation must keep.
pub(crate) fn prepare(function: &mut Function, name: &str, module: &Module) -> Keeping {
    if name == Image::CONTEXT {
        return Keeping::AllRegisters;
    }
    let callees: Vec<Operand> =
        RETURNING_TWICE.iter().filter_map(|name| module.find(name)).map(Operand::symbol).collect();
    let returns_twice = |inst: &Inst| match &inst.kind {
        Kind::Call(signature) => signature.manner == Manner::ReturnsTwice || callees.contains(&inst.args[0]),
        _ => false,
    };
    let mut keeping = Keeping::Nothing;
    for block in function.blocks.iter_mut().filter(|block| block.insts.iter().any(returns_twice)) {
        keeping = Keeping::DeadValues;
        for inst in std::mem::take(&mut block.insts) {
            if !returns_twice(&inst) {
                block.insts.push(inst);
                continue;
            }
            let (pointer, location) = (function.values.push(Type::I32), inst.location);
            let save = Inst::new(Kind::StackSave, &[], &[pointer], location);
            block.insts.extend([save, inst, Inst::new(Kind::StackRestore, &[pointer.into()], &[], location)]);
        }
    }
    keeping
}
