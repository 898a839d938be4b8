//! The text of operations and bundles.

use mdl_core::{Description, OperandKind, Piece};
use mdl_ir::schedule::{Field, Operation};

/// One operation of a linked image. `name` gives the name of a code address, where it has one.
pub fn operation_text(machine: &Description, operation: &Operation, name: &dyn Fn(u32) -> Option<String>) -> String {
    let mut text = String::new();
    push_operation(&mut text, machine, operation, &mut |out, field, _| {
        if let Field::Word(address) = field {
            *out += &name(address).unwrap_or_else(|| format!("{address:#x}"));
        }
    });
    text
}

/// `symbolic` writes each address and label, whether or not it has become a word.
pub(crate) fn push_operation(
    out: &mut String,
    machine: &Description,
    operation: &Operation,
    symbolic: &mut dyn FnMut(&mut String, Field, OperandKind),
) {
    let form = &machine.forms[operation.form];
    for piece in &form.syntax {
        let index = match piece {
            Piece::Operand(index) | Piece::Field(index) | Piece::Pair(index) => usize::from(*index),
            Piece::Text(text) => {
                *out += text;
                continue;
            }
        };
        match (operation.fields[index], form.operands[index].kind) {
            (Field::Register(low), _) if matches!(piece, Piece::Pair(_)) => {
                let pair = machine.pairs.iter().find(|pair| pair.halves[0] == low);
                *out += &pair.expect("a pair operand holds a pair").name;
            }
            (Field::Register(register), _) => *out += &machine.registers[register].name,
            (Field::HotSpot(spot, instance), _) => *out += &machine.latch_name(spot, instance),
            (Field::Word(word), OperandKind::Immediate(range)) => {
                let value = range.number(word).unwrap_or(word.into());
                *out += &if matches!(piece, Piece::Field(_)) { value >> range.shift } else { value }.to_string();
            }
            (field, kind) => symbolic(out, field, kind),
        }
    }
}

/// The lines of one bundle. `push_text` writes the text of each of its operations and markers. An empty one may
/// stand for `count` of them.
pub fn push_bundle(
    out: &mut String,
    machine: &Description,
    bundle: &[Operation],
    count: usize,
    push_text: &mut dyn FnMut(&mut String, &Operation),
) {
    let style = &machine.assembly;
    let line = |out: &mut String, text: &str| {
        if !text.is_empty() {
            out.extend(["\t", text, "\n"]);
        }
    };
    let (markers, operations): (Vec<_>, Vec<_>) =
        bundle.iter().partition(|operation| machine.forms[operation.form].marker.is_some());
    line(out, &style.bundle_start);
    if operations.is_empty() {
        line(out, &if count > 1 { format!("{} {count}", style.nop) } else { style.nop.clone() });
    }
    for operation in operations {
        out.push('\t');
        push_text(out, operation);
        out.push('\n');
    }
    if markers.is_empty() {
        return line(out, &style.bundle_end);
    }
    out.extend(["\t", &style.bundle_end]);
    for marker in markers {
        push_text(out, marker);
    }
    out.push('\n');
}
