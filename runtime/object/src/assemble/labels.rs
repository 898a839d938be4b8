//! The names in a file of assembly. A label's id is a [`SymbolId`] of the file's own, until the module is made.

use super::Assembler;
use super::sections::SectionId;
use super::vocabulary::{Point, point_named};
use crate::strings::excerpt;
use mdl_ir::{Linkage, SymbolId, Visibility};

const MAX_ALIAS_DEPTH: usize = 32;

pub(super) struct Label {
    pub name: String,
    /// `None` unless a directive states it.
    pub linkage: Option<Linkage>,
    pub visibility: Visibility,
    /// `None` if another file must define it.
    pub value: Option<Value>,
    /// Of its definition, or else of its first use.
    pub line: u32,
}

impl Label {
    pub fn linkage(&self) -> Linkage {
        match (self.linkage, self.value) {
            (Some(Linkage::Weak), _) => Linkage::Weak,
            (_, None) => Linkage::External,
            (None | Some(Linkage::External), Some(Value::Common { .. })) => Linkage::Common,
            (stated, _) => stated.unwrap_or(Linkage::Local),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// So many bytes after a position that [`super::sections::Section::end`] gave.
    Place {
        section: SectionId,
        position: u32,
        offset: i32,
    },
    Number(u32),
    /// From `.comm`.
    Common {
        size: u32,
        align: u32,
    },
    /// From `.set name, target + offset`. Once aliases are followed, the target has no place in this file.
    Alias {
        target: SymbolId,
        offset: i32,
    },
}

impl Assembler<'_> {
    pub(super) fn label(&mut self, name: &str) -> SymbolId {
        if let Some(&id) = self.names.get(name) {
            return id;
        }
        let here = point_named(name);
        let label = Label {
            name: name.to_owned(),
            linkage: None,
            visibility: Visibility::Default,
            value: here.map(|Point { section, position }| Value::Place { section, position, offset: 0 }),
            line: self.line,
        };
        let id = self.labels.push(label);
        self.names.insert(name.to_owned(), id);
        id
    }

    pub(super) fn define(&mut self, name: &str, value: Value) -> Result<SymbolId, String> {
        let id = self.label(name);
        let label = &mut self.labels[id];
        if label.value.replace(value).is_some() {
            return Err(format!("`{}` is already defined at line {}", excerpt(name), label.line));
        }
        label.line = self.line;
        Ok(id)
    }

    /// Gives each alias the value of its target, so it keeps that place even if another file replaces the target.
    /// An error comes with its line.
    pub(super) fn follow_aliases(&mut self) -> Result<(), (u32, String)> {
        for id in self.labels.indices() {
            let mut depth = 0;
            while let Some(Value::Alias { target, offset }) = self.labels[id].value {
                let alias = &self.labels[id];
                let fail = |cause: &str| Err((alias.line, format!("`{}` {cause}", alias.name)));
                depth += 1;
                if depth > MAX_ALIAS_DEPTH {
                    return fail("is defined in terms of itself, or through too many aliases");
                }
                let value = match self.labels[target].value {
                    None | Some(Value::Common { .. }) if alias.linkage() == Linkage::Local => break,
                    None | Some(Value::Common { .. }) => {
                        return fail("is seen by other files, so it must name a label or data of this one");
                    }
                    Some(Value::Number(number)) => Value::Number(number.wrapping_add_signed(offset)),
                    Some(Value::Alias { target, offset: more }) => {
                        Value::Alias { target, offset: offset.wrapping_add(more) }
                    }
                    Some(Value::Place { section, position, offset: more }) => {
                        Value::Place { section, position, offset: offset.wrapping_add(more) }
                    }
                };
                self.labels[id].value = Some(value);
            }
        }
        Ok(())
    }
}
