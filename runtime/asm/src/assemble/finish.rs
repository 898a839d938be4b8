//! Once a file is read: follows aliases, and gives each operation the smallest form whose label reaches.

use super::syntax::{Reading, Written};
use super::{Assembler, Statement};
use mdl_core::OperandKind;
use mdl_core::encoding::Place;
use mdl_emit::object::{Object, Value};
use mdl_ir::schedule::{Field, Operation, Origin, bundle_bytes};
use mdl_ir::{Address, Linkage, Location, SymbolId, Target};
use std::collections::HashMap;

const MAX_ALIAS_DEPTH: usize = 32;
/// After so many rounds, every label that has a choice takes its longest form.
const MAX_ROUNDS: usize = 32;

/// For each alias, the symbol and offset that it stands for.
type Meanings = HashMap<SymbolId, (SymbolId, i32)>;

impl Assembler<'_> {
    /// The bits of its label's range, if it has a label.
    pub(super) fn reach(&self, reading: &Reading) -> Option<u8> {
        let ranges = self.machine.forms[reading.form].operands.iter().filter_map(|operand| match operand.kind {
            OperandKind::Label(range) => Some(range.bits + range.shift),
            _ => None,
        });
        ranges.min()
    }

    /// An error comes with its line.
    pub(super) fn finish(mut self) -> Result<Object, (u32, String)> {
        let meanings = self.follow_aliases()?;
        let mut statements = std::mem::take(&mut self.bundles);
        for round in 0.. {
            let operations =
                |bundle: &Vec<Statement>| bundle.iter().map(|own| self.operation(own, &meanings)).collect();
            self.object.code = statements.iter().map(operations).collect();
            if !self.lengthen(&mut statements, round >= MAX_ROUNDS) {
                break;
            }
        }
        for (_, symbol, addend) in self.object.sections.iter_mut().flat_map(|section| &mut section.addresses) {
            (*symbol, *addend) = meaning(&meanings, *symbol, *addend);
        }
        for symbol in &mut self.object.symbols {
            if let Some(name) = self.syntax.spelling.without_escape(&symbol.name) {
                symbol.name = name.to_owned();
            }
        }
        for symbol in self.object.symbols.iter_mut().filter(|symbol| symbol.value.is_none()) {
            if symbol.linkage == Linkage::Local {
                symbol.linkage = Linkage::External;
            }
            // Compiled code calls a routine that the platform supplies by the platform's name.
            if let Some((ours, _)) = self.machine.abi.supplied.iter().find(|(_, platform)| *platform == symbol.name) {
                symbol.name.clone_from(ours);
            }
        }
        Ok(self.object)
    }

    fn follow_aliases(&mut self) -> Result<Meanings, (u32, String)> {
        let direct: Meanings = self.aliases.iter().map(|alias| (alias.name, (alias.target, alias.offset))).collect();
        let mut meanings = Meanings::new();
        for alias in &self.aliases {
            let chain =
                std::iter::successors(Some((alias.name, 0)), |&(id, offset)| Some(meaning(&direct, id, offset)));
            let end = chain.take(MAX_ALIAS_DEPTH).find(|(id, _)| !direct.contains_key(id));
            let (own, symbols) = (&self.object.symbols[alias.name], &self.object.symbols);
            let fail = |cause: &str| (own.line, format!("`{}` {cause}", own.name));
            let (target, offset) =
                end.ok_or_else(|| fail("is defined in terms of itself, or through too many aliases"))?;
            let value = match (symbols[target].value, offset) {
                _ if own.linkage == Linkage::Local => Value::Number(0),
                (Some(value), 0) => value,
                (Some(Value::Data(section, start)), _) => Value::Data(section, start.wrapping_add_signed(offset)),
                _ => return Err(fail("is seen by other files, so it must name a label or data of this one")),
            };
            self.object.symbols[alias.name].value = Some(value);
            meanings.insert(alias.name, (target, offset));
        }
        Ok(meanings)
    }

    fn operation(&mut self, statement: &Statement, meanings: &Meanings) -> Operation {
        self.line = statement.line;
        let Reading { form, operands } = &statement.readings[0];
        let field = |operand: &Written| match *operand {
            Written::Place(Place::Register(register)) => Field::Register(register),
            Written::Place(Place::Latch(spot, instance)) => Field::HotSpot(spot, instance),
            Written::Word(word) => Field::Word(word),
            Written::Address { ref symbol, offset, part } => {
                let (symbol, offset) = meaning(meanings, self.symbol(symbol), offset);
                Field::Address(Address { target: Target::Symbol(symbol), offset, part })
            }
        };
        let location = Location { line: statement.line, ..Location::default() };
        Operation { form: *form, fields: operands.iter().map(field).collect(), origin: Origin::Glue, location }
    }

    /// Drops each form whose label may not reach, if another reaches further. Returns whether it dropped any.
    fn lengthen(&self, statements: &mut [Vec<Statement>], is_hurried: bool) -> bool {
        let (code, mut offsets) = (&self.object.code, vec![0_u32]);
        code.iter().for_each(|bundle| {
            offsets.push(offsets[offsets.len() - 1].wrapping_add(bundle_bytes(bundle, self.machine)))
        });
        let mut has_changed = false;
        for ((bundle, operations), &start) in statements.iter_mut().zip(code).zip(&offsets) {
            for (statement, operation) in bundle.iter_mut().zip(operations) {
                let reaches = |(field, operand): (&Field, &mdl_core::FormOperand)| match (operand.kind, *field) {
                    (OperandKind::Label(range), Field::Address(Address { target: Target::Symbol(id), offset, .. }))
                        if let Some(Value::Code(target)) = self.object.symbols[id].value
                            && self.object.symbols[id].linkage != Linkage::Weak =>
                    {
                        !is_hurried && range.contains(offsets[target].wrapping_add_signed(offset).wrapping_sub(start))
                    }
                    (kind, _) => !matches!(kind, OperandKind::Label(_)),
                };
                let own = self.reach(&statement.readings[0]);
                if !operation.fields.iter().zip(&self.machine.forms[operation.form].operands).all(reaches)
                    && statement.readings.iter().any(|other| self.reach(other) > own)
                {
                    statement.readings.retain(|other| self.reach(other) > own);
                    has_changed = true;
                }
            }
        }
        has_changed
    }
}

fn meaning(meanings: &Meanings, symbol: SymbolId, offset: i32) -> (SymbolId, i32) {
    meanings.get(&symbol).map_or((symbol, offset), |&(target, more)| (target, offset.wrapping_add(more)))
}
