//! Reads what a load would find in data that nothing writes.

use mdl_core::{Op, Opcode};
use mdl_ir::{Address, Data, Definition, Module, Operand};
use smallvec::SmallVec;

/// The data that an address points into, if it is constant and no other file can replace it.
pub(crate) fn table_at(address: Operand, module: &Module) -> Option<&Data> {
    let Operand::Address(Address { target: mdl_ir::Target::Symbol(id), part: None, .. }) = address else { return None };
    let symbol = &module.symbols[id];
    match &symbol.definition {
        Definition::Data(data) if data.read_only && !symbol.linkage.is_replaceable() => Some(data),
        _ => None,
    }
}

/// The result of a load at a constant address in such data: a number, or the address of a symbol.
pub(crate) fn loaded(load: Opcode, address: Operand, module: &Module) -> Option<Operand> {
    const ADDRESS_BYTES: u32 = 4;
    let data = table_at(address, module)?;
    let Operand::Address(Address { offset, .. }) = address else { return None };
    let start = u32::try_from(offset).ok()?;
    let end = start.checked_add(load.access_bytes()?).filter(|&end| end <= data.size)?;

    let next = data.addresses.partition_point(|&(at, ..)| at + ADDRESS_BYTES <= start);
    if let Some(&(at, symbol, addend)) = data.addresses.get(next).filter(|&&(at, ..)| at < end) {
        let held = Address { target: mdl_ir::Target::Symbol(symbol), offset: addend, part: None };
        return (at == start && load == Op::Load.w32()).then_some(Operand::Address(held));
    }
    let byte = |position: u32| data.bytes.get(position as usize).copied().unwrap_or(0);
    let bytes: SmallVec<[u8; 8]> = (start..end).map(byte).collect();
    let bits = module.layout.byte_order.read(&bytes);
    Some(match load.op {
        Op::Load8S => Operand::word((bits as i8).into()),
        Op::Load16S => Operand::word((bits as i16).into()),
        _ => Operand::Const(bits),
    })
}
