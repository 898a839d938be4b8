//! Assembly with every form of a machine, at the edges of its ranges and at random values.

use mdl_core::encoding::{Place, places};
use mdl_core::{Description, FormId, OperandKind, Range};
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation, Origin};

/// Each operation is a bundle, and each label names a bundle near it. It is not meant to run.
pub fn every_form(machine: &Description, copies: usize) -> Image {
    let mut random = fastrand::Rng::with_seed(9);
    let forms = machine.forms.iter_enumerated().filter(|(_, form)| form.marker.is_none());
    let forms: Vec<FormId> = forms.flat_map(|(id, _)| std::iter::repeat_n(id, copies)).collect();
    let size = |form: &FormId| machine.fixed_bundle_bytes().unwrap_or(machine.forms[*form].bytes.into());
    let starts: Vec<u32> =
        forms.iter().scan(Image::CODE_BASE, |next, form| Some(std::mem::replace(next, *next + size(form)))).collect();
    let bundle = |(&form, &start): (&FormId, &u32)| {
        let own = &machine.forms[form];
        let field = |(at, operand): (u8, &mdl_core::FormOperand)| match operand.kind {
            OperandKind::Immediate(range) => Field::Word(value_in(range, &mut random)),
            OperandKind::Label(range) => {
                let near: Vec<_> = starts.iter().filter(|target| range.contains(target.wrapping_sub(start))).collect();
                Field::Word(*random.choice(near).unwrap())
            }
            OperandKind::Register(class) => {
                match random.choice(places(machine, form, at, class).collect::<Vec<_>>()).unwrap().0 {
                    Place::Register(register) => Field::Register(register),
                    Place::Latch(spot, instance) => Field::HotSpot(spot, instance),
                }
            }
        };
        let fields = (0..).zip(&own.operands).map(field).collect();
        let mut operation = Operation { form, fields, origin: Origin::Glue, location: Default::default() };
        for &[low, high] in &own.pairs {
            let pair =
                machine.pairs.iter().find(|pair| operation.fields[usize::from(low)] == Field::Register(pair.halves[0]));
            operation.fields[usize::from(high)] = Field::Register(pair.unwrap().halves[1]);
        }
        (start, vec![operation])
    };
    Image { code: forms.iter().zip(&starts).map(bundle).collect(), entry: Image::CODE_BASE, ..Image::default() }
}

fn value_in(range: Range, random: &mut fastrand::Rng) -> u32 {
    let step = 1 << range.shift;
    let any = range.least() + step * random.i64(0..1 << range.bits);
    let small = step.clamp(range.least(), range.greatest());
    random.choice([range.least(), range.greatest(), small, any, any]).unwrap() as u32
}
