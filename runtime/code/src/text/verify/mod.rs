//! Verifies what the stages after a file's own assume of its code.
//!
//! Code that the compiler made meets all of this by construction, so only files are verified. The IR's verifier has
//! already seen to SSA form, widths, and the numbers of arguments, results and edges.
//!
//! | Module | From which stage | Verifies |
//! | --- | --- | --- |
//! | [`convention`] | `legal` | The frame, the registers that pass values, and that nothing is left to legalise |
//! | [`forms`] | `selected` | Each operand is of the kind and in the bank that its form wants |
//! | [`runs`] | `allocated` | Each field fits its operand, and each run ends as its header says |

mod convention;
mod forms;
mod runs;

use crate::{MachineModel, Selected};
use mdl_core::plan::BankId;
use mdl_ir::{Block, Flaw, FlawSite, Function, Inst};

/// What verifying needs to know of the machine.
#[derive(Clone, Copy)]
pub struct CodeVerifier<'a> {
    pub model: MachineModel<'a>,
    /// Whether values can live in a bank, which needs a way to spill them.
    pub is_usable: &'a dyn Fn(BankId) -> bool,
}

/// Verifies what selection made of a file's legal function. Some faults, such as a hardware loop's counter that is used
/// as an ordinary value, show only in the banks that it chose.
pub fn verify_selection(selected: &Selected, verifier: CodeVerifier) -> Result<(), String> {
    let banks = verifier.selected(&selected.function, &selected.flow).map_err(|flaw| flaw.cause)?;
    let mut values = selected.function.blocks.iter().flat_map(|block| block.definitions());
    require(values.all(|value| banks[value] == selected.banks[value]), || {
        "a value is needed in two register files at once".to_owned()
    })
}

/// A kernel is a ring of one or more blocks. The bundler follows each result in flight round it, and would take
/// exponential time if the ring forked.
pub(super) fn verify_kernel(
    function: &Function,
    block: Block,
    is_kernel: impl Fn(Block) -> bool,
) -> Result<(), String> {
    let onward = function.blocks[block].edges.iter().filter(|edge| is_kernel(edge.to)).count();
    require(onward == 1, || "a block of a kernel has one edge to itself or to the kernel's next block".to_owned())
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

/// Verifies each instruction in turn, and blames the first that fails.
fn each_inst(function: &Function, verify: impl Fn(&Inst) -> Result<(), String>) -> Result<(), Flaw> {
    for (block, data) in function.blocks.iter_enumerated() {
        for (index, inst) in data.insts.iter().enumerate() {
            verify(inst).map_err(|cause| Flaw { site: FlawSite::Inst(block, index), cause })?;
        }
    }
    Ok(())
}
