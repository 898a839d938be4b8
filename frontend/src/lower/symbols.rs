//! What a file tells the linker: aliases, constructors, and which definitions must be kept.

use super::function::Lowering;
use super::{Meaning, Unit};
use crate::fault::{Fault, Result, malformed, refuse};
use crate::llvm::syntax::{Placed, Typed, Value};
use crate::llvm::vocabulary::Category;
use crate::llvm::{Header, Linkage};
use mdl_ir::link::sections::{FINI_ARRAY, INIT_ARRAY};
use mdl_ir::{Address, Data, Definition, Operand, Retention, SymbolId, Target};

/// How long a chain of aliases may be.
const MAX_ALIAS_CHAIN: usize = 16;
/// That of a constructor which states none.
const DEFAULT_PRIORITY: u64 = 65535;

impl<'a> Unit<'a> {
    /// Defines each alias, those that others are built on first.
    pub(super) fn resolve_aliases(&mut self) -> Result<(), Placed> {
        let mut pending: Vec<&Header> =
            self.headers.iter().filter(|header| self.meanings[header.id] == Meaning::Pending).collect();
        for _ in 0..MAX_ALIAS_CHAIN {
            for header in &pending {
                self.resolve_alias(header).map_err(|fault| (fault, header.notes))?;
            }
            pending.retain(|header| self.meanings[header.id] == Meaning::Pending);
        }
        match pending.first() {
            Some(header) => Err((Fault::Malformed(format!("the alias `@{}` never ends", header.name)), header.notes)),
            None => Ok(()),
        }
    }

    fn resolve_alias(&mut self, header: &Header<'a>) -> Result<()> {
        header.properties.supported()?;
        let aliasee = self.reader.aliasee(header)?;
        let Some(base) = aliasee.value.base_global() else { return refuse("an alias of a computed address") };
        if self.meanings[base] == Meaning::Pending {
            return Ok(());
        }
        let Some((mut target, mut offset)) = self.constant_address(&aliasee)? else {
            return refuse("an alias of a computed address");
        };
        if matches!(self.header(base).linkage, Linkage::Declared(_) | Linkage::Defined(mdl_ir::Linkage::Common)) {
            return malformed(format!("the alias `@{}` needs a target that its own file places", header.name));
        }
        if let Definition::Alias { target: further, offset: more } = self.module.symbols[target].definition {
            target = further;
            offset = offset.wrapping_add(more);
        }
        let alias = self.symbols[header.id].expect("an alias has a symbol");
        self.module.symbols[alias].definition = Definition::Alias { target, offset };
        // If another file can replace either of the two, they may come apart.
        let may_part = [alias, target].iter().any(|&id| self.module.symbols[id].linkage.is_replaceable());
        self.meanings[header.id] = if may_part { Meaning::Address(alias, 0) } else { Meaning::Address(target, offset) };
        Ok(())
    }

    /// `None` unless the constant is a symbol plus an offset.
    fn constant_address(&mut self, pointer: &Typed) -> Result<Option<(SymbolId, i32)>> {
        Ok(match Lowering::for_constants(self).pointer(pointer)? {
            Operand::Address(Address { target: Target::Symbol(symbol), offset, .. }) => Some((symbol, offset)),
            _ => None,
        })
    }

    /// A variable whose name starts with `llvm.`.
    pub(super) fn define_intrinsic_variable(&mut self, header: &Header<'a>) -> Result<()> {
        self.reader.line = header.notes.line;
        match &header.name["llvm.".len()..] {
            "used" => self.retain(header, Retention::Retained),
            "compiler.used" => self.retain(header, Retention::Used),
            "global_ctors" => self.add_to_array(header, INIT_ARRAY),
            "global_dtors" => self.add_to_array(header, FINI_ARRAY),
            name => self.reader.account_for(Category::Intrinsic, name).map_or(Ok(()), refuse),
        }
    }

    fn elements(&mut self, array: &Header<'a>) -> Result<Box<[Typed]>> {
        match self.reader.initialiser(array)?.value {
            Value::Aggregate(elements) => Ok(elements),
            Value::Zero => Ok(Box::default()),
            _ => malformed(format!("`@{}` must be an array", array.name)),
        }
    }

    fn retain(&mut self, list: &Header<'a>, retention: Retention) -> Result<()> {
        for element in self.elements(list)? {
            if let Some(symbol) = element.value.base_global().and_then(|id| self.symbols[id]) {
                let own = &mut self.module.symbols[symbol].retention;
                *own = retention.max(*own);
            }
        }
        Ok(())
    }

    /// Gives each function of the list an entry in the section for its priority, as an ELF compiler does.
    fn add_to_array(&mut self, list: &Header<'a>, array: &str) -> Result<()> {
        for (number, element) in self.elements(list)?.iter().enumerate() {
            let (priority, function) = match &element.value {
                Value::Zero => continue,
                Value::Aggregate(fields)
                    if let [Typed { value: Value::Bits(priority), .. }, function, ..] = &fields[..] =>
                {
                    (*priority, function)
                }
                _ => return malformed(format!("an entry of `@{}` needs a priority and a function", list.name)),
            };
            let Some((function, offset)) = self.constant_address(function)? else { continue };
            let entry = self.module.declare_local(&format!("__mdlc_{}.{number}", &array[1..]));
            let data = Data { size: 4, align: 4, addresses: vec![(0, function, offset)], ..Data::default() };
            self.module.symbols[entry].definition = Definition::Data(data);
            let section =
                if priority >= DEFAULT_PRIORITY { array.to_owned() } else { format!("{array}.{priority:05}") };
            self.module.add_to_section(&section, entry);
        }
        Ok(())
    }
}
