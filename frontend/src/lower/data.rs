//! Variables: their contents, their alignment and their sections.

use super::function::Lowering;
use super::{Meaning, Unit};
use crate::fault::{Result, malformed, refuse};
use crate::llvm::syntax::{Typed, Value};
use crate::llvm::types::{Scalar, TypeData};
use crate::llvm::{Header, Linkage};
use mdl_ir::{Address, Data, Definition, Operand, Target};
use smallvec::SmallVec;

/// How many bytes the initialisers of one file may fill, without trailing zeros.
const MAX_DATA_BYTES: usize = 256 << 20;
/// What LLVM prefers for a larger variable that states no alignment.
const LARGE_ALIGNMENT: u32 = 16;
/// It holds the text of annotations, and is never a part of the program.
pub(super) const METADATA_SECTION: &str = "llvm.metadata";

impl<'a> Unit<'a> {
    pub(super) fn define_variable(&mut self, header: &Header<'a>) -> Result<()> {
        let symbol = match self.meanings[header.id] {
            Meaning::Address(symbol, _) => symbol,
            _ => return self.define_intrinsic_variable(header),
        };
        header.properties.supported()?;
        let initialiser = self.reader.initialiser(header)?;
        let ty = self.reader.types.sized(initialiser.ty)?;
        let align = header.properties.align.unwrap_or_else(|| preferred_alignment(ty, header));
        let mut data = Data { size: ty.size, align, read_only: header.read_only, ..Data::default() };
        Lowering::for_constants(self).initialise(&mut data, 0, &initialiser)?;
        self.data_bytes += data.bytes.len();
        if header.linkage == Linkage::Defined(mdl_ir::Linkage::Common) {
            if !is_zeroed(&data) || data.read_only || header.properties.section.is_some() {
                return malformed("a common variable must be writable and zeroed, and have no section");
            }
        } else if let Some(section) = section_of(header, &data) {
            // Each file's copy would stay in the section, where only one may.
            if header.properties.is_in_comdat {
                return refuse("a variable that has both a comdat and a section");
            }
            self.module.add_to_section(section, symbol);
        }
        self.module.symbols[symbol].definition = Definition::Data(data);
        Ok(())
    }
}

/// LLVM's passes count on this much. They also turn the result of `malloc` into an array of bytes, whose accesses keep
/// the alignment that `malloc` promised for its size.
fn preferred_alignment(ty: &TypeData, header: &Header) -> u32 {
    let is_packed = header.properties.section.is_some() && ty.size <= LARGE_ALIGNMENT;
    if is_packed { ty.align } else { ty.size.clamp(4, LARGE_ALIGNMENT).next_power_of_two().max(ty.align) }
}

fn is_zeroed(data: &Data) -> bool {
    data.bytes.is_empty() && data.addresses.is_empty()
}

fn section_of<'h>(header: &'h Header, data: &Data) -> Option<&'h str> {
    let properties = &header.properties;
    let by_pragma = match (data.read_only, is_zeroed(data)) {
        (true, _) => &properties.constant_section,
        (false, true) => &properties.zeroed_section,
        (false, false) => &properties.writable_section,
    };
    properties.section.as_deref().or(by_pragma.as_deref()).filter(|&name| !name.is_empty() && name != METADATA_SECTION)
}

impl Lowering<'_, '_> {
    fn initialise(&mut self, data: &mut Data, offset: u32, constant: &Typed) -> Result<()> {
        match &constant.value {
            Value::Zero => Ok(()),
            Value::Bytes(bytes) => self.fill(data, offset, bytes),
            Value::Aggregate(elements) => elements.iter().zip(0..).try_for_each(|(element, index)| {
                let (_, within) = self.types().element(constant.ty, index)?;
                self.initialise(data, offset + within, element)
            }),
            Value::Splat(lane) => {
                let lanes = self.types().members(constant.ty)?;
                lanes.into_iter().try_for_each(|(within, _)| self.initialise(data, offset + within, lane))
            }
            _ => {
                let scalar = self.types().scalar(constant.ty)?;
                let mut bytes = SmallVec::<[u8; 16]>::new();
                for part in self.parts(constant)? {
                    match part {
                        Operand::Const(bits) => bytes.extend(bits.to_le_bytes()),
                        Operand::Address(Address { target: Target::Symbol(symbol), offset: addend, .. })
                            if scalar == Scalar::Integer(32) =>
                        {
                            data.addresses.push((offset, symbol, addend));
                        }
                        _ => return refuse("an initialiser that is neither a number nor an address plus a number"),
                    }
                }
                bytes.truncate(scalar.bits().div_ceil(8) as usize);
                self.code.byte_order.arrange(&mut bytes);
                self.fill(data, offset, &bytes)
            }
        }
    }

    /// Offsets only ever rise.
    fn fill(&mut self, data: &mut Data, offset: u32, bytes: &[u8]) -> Result<()> {
        let Some(last) = bytes.iter().rposition(|&byte| byte != 0) else { return Ok(()) };
        if self.unit.data_bytes + offset as usize + last >= MAX_DATA_BYTES {
            return refuse(format_args!("more than {} MiB of initialised data in one file", MAX_DATA_BYTES >> 20));
        }
        mdl_ir::host_memory::make_room(&mut data.bytes, offset as usize + last + 1)
            .map_err(|shortage| crate::fault::Fault::Refused(format!("{shortage} for this initialiser")))?;
        data.bytes.resize(offset as usize, 0);
        data.bytes.extend_from_slice(&bytes[..=last]);
        Ok(())
    }
}
