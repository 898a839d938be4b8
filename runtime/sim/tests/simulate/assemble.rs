//! A small notation for images: `;` ends a bundle, `|` joins operations, `@3` is the address of bundle 3,
//! `@write` that of a service, and `alu1.out` a hot-spot. `ret` returns, and implicit operands are left out.

use crate::MACHINE;
use mdl_core::OperandKind;
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Operation, Origin};

/// The simulator takes addresses from the image, so even spacing will do, and makes messages easy to read.
pub fn address(bundle: usize) -> u32 {
    Image::CODE_BASE + 16 * bundle as u32
}

pub fn assemble(program: &str) -> Image {
    let bundle = |text: &str| text.split('|').map(str::trim).filter(|text| !text.is_empty()).map(operation).collect();
    Image {
        code: program.split(';').enumerate().map(|(number, text)| (address(number), bundle(text))).collect(),
        functions: vec![(address(0), "main".into())],
        entry: address(0),
        ..Image::default()
    }
}

pub fn operation(text: &str) -> Operation {
    let mut words = if text == "ret" { "goto r2" } else { text }.split_whitespace();
    let name = words.next().unwrap();
    let mut fields: Vec<_> = words.map(field).collect();
    let first = MACHINE.forms.iter().find(|form| form.name == name).unwrap_or_else(|| panic!("no form `{name}`"));
    let implicit = (fields.len()..first.operands.len()).filter_map(|operand| first.class_of(operand as u8));
    fields.extend(implicit.filter_map(|class| MACHINE.classes[class].registers.first()).map(Field::Register));
    let mut forms = MACHINE.forms.iter_enumerated().filter(|(_, form)| form.name == name);
    let form = forms.find(|(_, form)| {
        let registers = form.operands.iter().map(|operand| matches!(operand.kind, OperandKind::Register(_)));
        registers.eq(fields.iter().map(|field| !matches!(field, Field::Word(_))))
    });
    let (form, _) = form.unwrap_or_else(|| panic!("no form for `{text}`"));
    Operation { form, fields: fields.into(), origin: Origin::Glue, location: Default::default() }
}

fn field(text: &str) -> Field {
    if let Some(target) = text.strip_prefix('@') {
        let service = Service::ALL.into_iter().find(|service| service.symbol().ends_with(target));
        return Field::Word(service.map_or_else(|| address(target.parse().unwrap()), Service::address));
    }
    if let Some((instance, name)) = text.strip_prefix("alu").and_then(|rest| rest.split_once('.')) {
        return Field::HotSpot(
            MACHINE.hot_spots.position(|spot| spot.name == name).unwrap(),
            instance.parse().unwrap(),
        );
    }
    if let Some(register) = MACHINE.registers.position(|register| register.name == text) {
        return Field::Register(register);
    }
    let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i64::from_str_radix(digits, 16));
    Field::Word(number.unwrap() as u32)
}
