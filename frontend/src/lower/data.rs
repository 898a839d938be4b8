//! Variables and aliases: what must be known when the program is linked.

use super::function::Lowering;
use super::{Meaning, Unit};
use crate::fault::{Fault, Result, refuse};
use crate::llvm::syntax::{Placed, Typed, Value};
use crate::llvm::types::Scalar;
use crate::llvm::{Entity, Header, Linkage};
use mdl_ir::{Address, Data, Definition, Operand, SymbolId, Target};
use rustc_hash::FxHashSet;

/// How many bytes the initialisers of one file may fill, without trailing zeros.
const MAX_DATA_BYTES: usize = 256 << 20;
/// How long a chain of aliases may be.
const MAX_ALIAS_CHAIN: usize = 16;

impl<'a> Unit<'a> {
    pub(super) fn define_variable(&mut self, header: &Header<'a>) -> Result<()> {
        let symbol = match self.meanings[header.id] {
            Meaning::Address(symbol, _) => symbol,
            Meaning::ThreadLocal => return refuse_thread_local(header),
            _ => return Ok(()),
        };
        let variable = self.reader.variable(header)?;
        let ty = self.reader.types.sized(variable.initialiser.ty)?;
        let align = variable.align.unwrap_or(ty.align);
        let mut data = Data { size: ty.size, align, read_only: header.read_only, ..Data::default() };
        Lowering::for_constants(self).initialise(&mut data, 0, &variable.initialiser)?;
        self.data_bytes += data.bytes.len();
        self.module.symbols[symbol].definition = Definition::Data(data);
        Ok(())
    }

    /// Makes each alias mean its target's address. A module has no aliases, so one of a function that other files
    /// can see also becomes a copy of that function: the result pairs their symbols.
    pub(super) fn resolve_aliases(&mut self) -> Result<Vec<(SymbolId, SymbolId)>, Placed> {
        let headers = self.headers;
        let mut pending: Vec<&Header> =
            headers.iter().filter(|header| self.meanings[header.id] == Meaning::Pending).collect();
        let function_symbol = |header: &Header| match (header.entity, self.meanings[header.id]) {
            (Entity::Function(_), Meaning::Address(symbol, _)) => Some(symbol),
            _ => None,
        };
        let (mut functions, mut copies) = (headers.iter().filter_map(function_symbol).collect(), Vec::new());
        for _ in 0..MAX_ALIAS_CHAIN {
            for header in &pending {
                self.resolve_alias(header, &mut functions, &mut copies).map_err(|fault| (fault, header.notes))?;
            }
            pending.retain(|header| self.meanings[header.id] == Meaning::Pending);
        }
        match pending.first() {
            Some(header) => Err((Fault::Malformed(format!("the alias `@{}` never ends", header.name)), header.notes)),
            None => Ok(copies),
        }
    }

    fn resolve_alias(
        &mut self,
        header: &Header<'a>,
        functions: &mut FxHashSet<SymbolId>,
        copies: &mut Vec<(SymbolId, SymbolId)>,
    ) -> Result<()> {
        let aliasee = self.reader.aliasee(header)?;
        if aliasee.value.base_global().is_some_and(|base| self.meanings[base] == Meaning::Pending) {
            return Ok(());
        }
        let Operand::Address(Address { target: Target::Symbol(target), offset, .. }) =
            Lowering::for_constants(self).pointer(&aliasee)?
        else {
            return refuse("an alias of a computed address");
        };
        let is_weak = header.linkage == Linkage::Defined(mdl_ir::Linkage::Weak);
        self.meanings[header.id] = if is_weak { Meaning::WeakAlias } else { Meaning::Address(target, offset) };
        if functions.contains(&target) && offset == 0 && header.linkage != Linkage::Defined(mdl_ir::Linkage::Local) {
            let copy = self.add_symbol(header)?;
            copies.push((copy, target));
            functions.insert(copy);
            if is_weak {
                self.meanings[header.id] = Meaning::Address(copy, 0);
            }
        }
        Ok(())
    }
}

pub(super) fn refuse_thread_local<T>(header: &Header) -> Result<T> {
    refuse(format_args!("the thread-local variable `{}`", header.name))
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
                for (part, offset) in self.parts(constant)?.into_iter().zip((offset..).step_by(8)) {
                    match part {
                        // The bytes past a narrow integer's own are zero, and so are left out.
                        Operand::Const(bits) => self.fill(data, offset, &bits.to_le_bytes())?,
                        Operand::Address(Address { target: Target::Symbol(symbol), offset: addend, .. })
                            if scalar == Scalar::Integer(32) =>
                        {
                            data.addresses.push((offset, symbol, addend));
                        }
                        _ => return refuse("an initialiser that is neither a number nor an address plus a number"),
                    }
                }
                Ok(())
            }
        }
    }

    /// Offsets only ever rise.
    fn fill(&mut self, data: &mut Data, offset: u32, bytes: &[u8]) -> Result<()> {
        let Some(last) = bytes.iter().rposition(|&byte| byte != 0) else { return Ok(()) };
        if self.unit.data_bytes + offset as usize + last >= MAX_DATA_BYTES {
            return refuse(format_args!("more than {} MiB of initialised data in one file", MAX_DATA_BYTES >> 20));
        }
        data.bytes.resize(offset as usize, 0);
        data.bytes.extend_from_slice(&bytes[..=last]);
        Ok(())
    }
}
