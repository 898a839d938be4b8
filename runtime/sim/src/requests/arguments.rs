//! The arguments of `main`.
//!
//! They lie outside the machine's memory, at the top of its widest range of unused addresses. So they take no room from
//! the program, move none of its data, and need nothing from an image. The pointers come first, and then the strings.

use super::Answer;
use crate::cpu::Core;
use crate::fault::{FaultKind, Problem};
use mdl_core::Description;
use mdl_ir::image::Image;

/// As in a run without arguments.
const PROGRAM_NAME: &[u8] = b"main";
/// Code may load all of the aligned word that holds a string's last byte.
const ALIGNMENT: usize = 16;

fn strings(arguments: &[Vec<u8>]) -> impl Iterator<Item = &[u8]> {
    std::iter::once(PROGRAM_NAME).chain(arguments.iter().map(Vec::as_slice))
}

fn pointers_bytes(arguments: &[Vec<u8>], machine: &Description) -> usize {
    (strings(arguments).count() + 1) * machine.layout.pointer.bytes() as usize
}

/// The value of `argv`, if there is room.
fn address(arguments: &[Vec<u8>], machine: &Description) -> Option<u32> {
    let bytes = pointers_bytes(arguments, machine) + strings(arguments).map(|string| string.len() + 1).sum::<usize>();
    let (start, room) = machine.memory.unused_addresses();
    let spare = (room as usize).checked_sub(bytes.next_multiple_of(ALIGNMENT))?;
    Some(start + (spare / ALIGNMENT * ALIGNMENT) as u32)
}

/// Places any arguments, and returns what a hosted machine's first call gets.
pub(crate) fn load_arguments(core: &mut Core, image: &Image, machine: &Description) -> Result<Vec<u32>, Problem> {
    let arguments = &core.periphery.host.world.arguments;
    if arguments.is_empty() {
        return Ok(image.arguments.clone());
    }
    let no_room = || Problem::new(FaultKind::BadImage, "the machine's memory leaves no addresses for the arguments");
    let argv = address(arguments, machine).ok_or_else(no_room)?;
    let argc = strings(arguments).count() as u32;
    let mut bytes = Vec::new();
    let mut next = argv + pointers_bytes(arguments, machine) as u32;
    for string in strings(arguments) {
        bytes.extend(machine.layout.pointer_bytes(next));
        next += string.len() as u32 + 1;
    }
    bytes.extend(machine.layout.pointer_bytes(0));
    for string in strings(arguments) {
        bytes.extend(string);
        bytes.push(0);
    }
    bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
    core.memory().spans.add(argv, bytes);
    Ok(vec![argc, argv])
}

/// For start-up code. Without arguments the count is 0, and the program keeps its own `argv`.
pub(super) fn answer(arguments: &[Vec<u8>], machine: &Description) -> Answer {
    if arguments.is_empty() {
        return Answer::number(0);
    }
    let argv = address(arguments, machine).expect("they have been placed");
    Answer { result: strings(arguments).count() as i32, data: machine.layout.pointer_bytes(argv).into_iter().collect() }
}
