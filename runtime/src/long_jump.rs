//! `setjmp` and `longjmp`, from the code that any function has for saving registers.
//!
//! Both are calls of one routine, whose frame holds every preserved register and the link. It copies that frame to the
//! buffer or back, and its epilogue does the rest. The caller of `setjmp` restores its own stack pointer.

use mdl_core::{Description, Register};
use mdl_ir::image::Image;
use mdl_ir::{Function, Inst, Kind, Module, Operand, Type};
use mdl_select::Keeping;

/// That of `jmp_buf` in `setjmp.h`.
const BUFFER_BYTES: u32 = 1024;
/// The most that a frame takes for the link, the allocator's spare slot and padding.
const OTHER_FRAME_BYTES: u32 = 48;

/// Routines that can return twice. All but the first are a platform's.
const RETURNING_TWICE: [&str; 5] = [Image::CONTEXT, "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp"];

/// The loops hold few values, since a spill would lie in the frame that they copy.
const ROUTINE: &str = "mdl-ir 1
function @__mdlc_context(buffer, value) -> i32 {
    frame = stack_save
    top = entry_address 0
    branch value -> restore(buffer, frame), save(buffer, frame)
save(to, from):
    saved = load.32 from [volatile]
    store.32 to, saved [volatile]
    next_to = add.32 to, 4
    next_from = add.32 from, 4
    is_unsaved = ltu.32 next_from, top
    branch is_unsaved -> save(next_to, next_from), end
restore(source, target):
    restored = load.32 source [volatile]
    store.32 target, restored [volatile]
    next_source = add.32 source, 4
    next_target = add.32 target, 4
    is_unrestored = ltu.32 next_target, top
    branch is_unrestored -> restore(next_source, next_target), end
end:
    return value
}";

/// The module that defines [`Image::CONTEXT`].
pub(crate) fn routine(machine: &Description) -> Result<Module, String> {
    let bytes_of = |register: Register| if machine.files[machine.registers[register].file].bits > 32 { 8 } else { 4 };
    let frame_bytes = machine.abi.preserved.iter().map(bytes_of).sum::<u32>() + OTHER_FRAME_BYTES;
    if frame_bytes.next_multiple_of(machine.abi.stack_alignment) > BUFFER_BYTES {
        let name = &machine.name;
        return Err(format!(
            "a frame with the preserved registers of `{name}` exceeds a `jmp_buf`'s {BUFFER_BYTES} bytes"
        ));
    }
    mdl_ir::text::parse("<mdlc>/setjmp", ROUTINE, None).map_err(|error| error.to_string())
}

/// Makes each call that can return twice restore the stack pointer, and says what allocation must keep.
pub(crate) fn prepare(function: &mut Function, name: &str, module: &Module) -> Keeping {
    if name == Image::CONTEXT {
        return Keeping::AllRegisters;
    }
    let callees: Vec<Operand> =
        RETURNING_TWICE.iter().filter_map(|name| module.find(name)).map(Operand::symbol).collect();
    let returns_twice = |inst: &Inst| matches!(inst.kind, Kind::Call(_)) && callees.contains(&inst.args[0]);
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
