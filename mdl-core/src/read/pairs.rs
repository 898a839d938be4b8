//! Pairs of registers that hold 64-bit values.

use super::operands::Kind;
use super::reader::{Checked, Reader, check_all};
use super::syntax::Part;
use super::value::Element;
use crate::{FileId, Register, RegisterClass, RegisterPair, Width};
use mdl_parser::ast::{self, ItemKind, Name};
use std::rc::Rc;

impl Reader<'_> {
    /// The file, and the low register of each pair.
    fn low_registers(&self, written: &ast::Pairs) -> Checked<(FileId, Vec<Register>)> {
        let list = self.register_list(&written.registers)?;
        let id = self.common_file(&list)?;
        let file = &self.registers.files[id];
        if file.element != Element::WORD {
            return Err(self.error(list[0].1, "pairs are made of `i32` registers"));
        }
        let starts_pair = |low: &Register| {
            let number = low.index() - file.first.index();
            number.is_multiple_of(2) && number + 1 < file.described.registers.len()
        };
        let lows: Vec<Register> = list.iter().map(|&(register, _)| register).filter(starts_pair).collect();
        if lows.is_empty() {
            return Err(self.error(list[0].1, "this list holds no even register that has a next one"));
        }
        Ok((id, lows))
    }

    pub fn pair_type(&self, written: &ast::Pairs) -> Checked<Kind> {
        let (file, lows) = self.low_registers(written)?;
        let class = |(half, offset): (&str, usize)| RegisterClass {
            name: format!("{half}({})", written.name.value),
            file,
            registers: lows.iter().map(|&low| low + offset).collect(),
            width: Width::W32,
        };
        Ok(Kind::Pairs(Rc::new([("low", 0), ("high", 1)].map(class)), Element::DOUBLE_WORD))
    }

    /// Each pair once, in ascending order. `integers` is the integer file, if that is known.
    pub fn pairs(&self, integers: Option<FileId>) -> Vec<RegisterPair> {
        let mut pairs = Vec::new();
        let _ = check_all(self.items().iter().map(|item| match &item.value {
            ItemKind::Pairs(written) => self.add_pairs(written, integers, &mut pairs),
            _ => Ok(()),
        }));
        pairs.sort_by_key(|pair| pair.halves);
        pairs
    }

    fn add_pairs(&self, written: &ast::Pairs, integers: Option<FileId>, into: &mut Vec<RegisterPair>) -> Checked<()> {
        let (file, lows) = self.low_registers(written)?;
        self.check_integer_file(file, integers, written.registers[0].span)?;
        for low in lows {
            self.spend(written.syntax.span, written.syntax.value.len() + into.len())?;
            let name = self.pair_name(&written.syntax, low.index() - self.registers.files[file].first.index())?;
            let pair = RegisterPair { name, halves: [low, low + 1] };
            let problem = match into.iter().find(|earlier| earlier.halves == pair.halves || earlier.name == pair.name) {
                None => {
                    into.push(pair);
                    continue;
                }
                Some(earlier) if *earlier == pair => continue,
                Some(earlier) if earlier.name == pair.name => format!("this names two pairs `{}`", pair.name),
                Some(earlier) => format!("the pair `{}` cannot also be `{}`", earlier.name, pair.name),
            };
            return Err(self.error(written.syntax.span, problem));
        }
        Ok(())
    }

    fn pair_name(&self, template: &Name, low: usize) -> Checked<String> {
        let text = |part| match part {
            Part::Text(text) => Ok(text.to_string()),
            Part::Hole("low") => Ok(low.to_string()),
            Part::Hole("high") => Ok((low + 1).to_string()),
            Part::Hole(_) => Err(self.error(template.span, "a pair's name can hold only `{low}` and `{high}`")),
        };
        self.template(template)?.into_iter().map(text).collect()
    }
}
