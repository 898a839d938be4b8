//! From bytes to bundles.
//!
//! Each word is tried as the nop and then against the forms' layouts, in their order. A bundle ends at its stop bit, or
//! after the machine's fixed width. Bytes are refused unless the decoded bundle has the same size, so that addresses
//! survive a round trip through assembly.

use crate::check_bundle_size;
use mdl_core::encoding::{Bits, Encoding, Layout, Place, Source, places};
use mdl_core::{Description, FormId, OperandKind};
use mdl_ir::Location;
use mdl_ir::image::Image;
use mdl_ir::schedule::{Bundle, Field, Operation, Origin, bundle_bytes};

/// Bytes that are no code.
pub(crate) struct Undecodable {
    pub offset: usize,
    pub cause: String,
}

/// Each bundle of `bytes`, with its address.
pub(crate) fn decode(
    machine: &Description,
    encoding: &Encoding,
    bytes: &[u8],
) -> Result<Vec<(u32, Bundle)>, Undecodable> {
    let mut code = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        let mut bundle = Bundle::with_capacity(1);
        let address = Image::CODE_BASE + start as u32;
        let fail = |offset: usize, cause: &str| {
            Err(Undecodable { offset, cause: format!("at {:#x}, {cause}", Image::CODE_BASE as usize + offset) })
        };
        loop {
            let bits = Bits::from_bytes(&bytes[at..]);
            let is_nop = encoding.nop.fixed.matches(&bits);
            let decoded = if is_nop {
                None
            } else {
                encoding.layouts.indices().find_map(|form| operation(machine, encoding, form, &bits, address))
            };
            let (layout, size) = match &decoded {
                Some(operation) => {
                    (&encoding.layouts[operation.form], usize::from(machine.forms[operation.form].bytes))
                }
                None => (&encoding.nop, usize::from(encoding.word_bytes)),
            };
            if at + size > bytes.len() {
                return fail(start, "the code ends within a bundle");
            }
            if !is_nop && decoded.is_none() {
                let word = bits.extract(0, 8 * encoding.word_bytes);
                return fail(
                    at,
                    &format!("the word {word:#0digits$x} is no operation of `{}`", machine.name, digits = 2 + 2 * size),
                );
            }
            bundle.extend(decoded);
            if let Err(cause) = check_bundle_size(bundle.len()) {
                return fail(start, &cause);
            }
            at += size;
            let is_last = match machine.fixed_bundle_bytes() {
                Some(width) => at - start >= width as usize,
                None => layout.holds(Source::Stop, 1, &bits),
            };
            let marked: Vec<FormId> = markers(layout, &bits).collect();
            if !is_last && !marked.is_empty() {
                return fail(at - size, "a marker's bit is set before the end of a bundle");
            }
            if is_last {
                bundle.extend(marked.into_iter().filter_map(|form| fields(machine, encoding, form, &bits, address)));
                break;
            }
        }
        if bundle_bytes(&bundle, machine) as usize != at - start {
            return fail(start, "a bundle has needless nops, or an operation runs past its end");
        }
        code.push((address, bundle));
    }
    Ok(code)
}

fn markers(layout: &Layout, bits: &Bits) -> impl Iterator<Item = FormId> {
    layout.slices.iter().filter_map(|slice| match slice.source {
        Source::Marker(form) if layout.holds(slice.source, 1, bits) => Some(form),
        _ => None,
    })
}

fn operation(machine: &Description, encoding: &Encoding, form: FormId, bits: &Bits, address: u32) -> Option<Operation> {
    let is_candidate = encoding.layouts[form].fixed.matches(bits) && machine.forms[form].marker.is_none();
    if is_candidate { fields(machine, encoding, form, bits, address) } else { None }
}

fn fields(machine: &Description, encoding: &Encoding, form: FormId, bits: &Bits, address: u32) -> Option<Operation> {
    let layout = &encoding.layouts[form];
    let field = |(at, operand): (u8, &mdl_core::FormOperand)| {
        let source = Source::Operand(at);
        Some(match operand.kind {
            OperandKind::Immediate(range) => Field::Word(layout.number(source, range, bits)? as u32),
            OperandKind::Label(range) => Field::Word(address.wrapping_add(layout.number(source, range, bits)? as u32)),
            OperandKind::Register(class) => {
                match places(machine, form, at, class).find(|&(_, number)| layout.holds(source, number, bits))?.0 {
                    Place::Register(register) => Field::Register(register),
                    Place::Latch(spot, instance) => Field::HotSpot(spot, instance),
                }
            }
        })
    };
    let fields = (0..).zip(&machine.forms[form].operands).map(field).collect::<Option<_>>()?;
    let mut operation = Operation { form, fields, origin: Origin::Glue, location: Location::default() };
    // Only the low register of a pair is encoded.
    for &[low, high] in &machine.forms[form].pairs {
        let pair =
            machine.pairs.iter().find(|pair| operation.fields[usize::from(low)] == Field::Register(pair.halves[0]))?;
        operation.fields[usize::from(high)] = Field::Register(pair.halves[1]);
    }
    Some(operation)
}
