//! The places that control must not fall through: `unreachable`, and the start of a compiled function.

use crate::fault::{FaultKind, Problem};
use mdl_ir::image::Image;

/// What is wrong with falling from the bundle before `position` into that one, if anything is.
pub(crate) fn before(position: usize, image: &Image) -> Option<Problem> {
    let previous = position.checked_sub(1)?;
    if let Some(frames) = image.frames_of_dead_end(previous) {
        let line = frames[0].line.as_ref().map(|(file, line)| format!(" ({file}:{line})")).unwrap_or_default();
        let rule = format!("control reached `unreachable`{line}, which stands for behaviour that is undefined");
        return Some(Problem::new(FaultKind::Trap, rule));
    }
    let address = image.code.get(position)?.0;
    if image.code[previous].0 == address
        || image.debug.compiled.binary_search(&address).is_err()
        || image.follows_gap(position)
    {
        return None;
    }
    let (function, _) = image.function_at(address)?;
    Some(Problem::new(FaultKind::BadJump, format!("control runs off the end of the function, into `{function}`")))
}
