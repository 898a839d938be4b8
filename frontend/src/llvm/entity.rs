//! Reads the top level of a file: functions, variables, aliases and named types.

use super::metadata::NodeId;
use super::outline::Statement;
use super::syntax::{GlobalId, Notes, Operation, Placed, Typed, Value};
use super::types::TypeId;
use super::value::alignment;
use super::{Pair, Pairs, Reader, Rule, Scope, name_of, next, parse, unquote};
use crate::fault::{self, Fault, Result, malformed, refuse};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Linkage {
    Defined(mdl_ir::Linkage),
    Declared(mdl_ir::Linkage),
}

/// What is known about a function or a variable before the names that it uses are.
pub struct Header<'a> {
    pub id: GlobalId,
    pub name: Cow<'a, str>,
    pub linkage: Linkage,
    pub entity: Entity<'a>,
    pub read_only: bool,
    pub thread_local: bool,
    pub notes: Notes,
    pub(super) parts: Pairs<'a>,
}

#[derive(Clone, Copy)]
pub enum Entity<'a> {
    /// With the statements between its braces.
    Function(&'a [Statement<'a>]),
    Variable,
    Alias,
}

pub struct Variable {
    pub initialiser: Typed,
    pub align: Option<u32>,
}

impl Statement<'_> {
    /// Enough to place a fault in a statement that could not be read.
    pub(super) fn rough_notes(self) -> Notes {
        let reference = self.text.rsplit_once("!dbg ").and_then(|(_, rest)| rest.split([',', ' ']).next());
        Notes { line: self.line, debug: reference.and_then(NodeId::from_reference), ..Notes::default() }
    }
}

impl<'a> Reader<'a> {
    /// Registers every global name and named type. `check_triple` is called as soon as the triple is read.
    pub fn headers(
        &mut self,
        mut statements: &'a [Statement<'a>],
        check_triple: impl Fn(&str) -> Result<()>,
    ) -> Result<Vec<Header<'a>>, Placed> {
        let mut headers = Vec::new();
        while let Some(&statement) = statements.split_off_first() {
            let header = self.entity(statement, &mut statements, &check_triple);
            headers.extend(header.map_err(|fault| (fault, statement.rough_notes()))?);
        }
        Ok(headers)
    }

    fn entity(
        &mut self,
        statement: Statement<'a>,
        following: &mut &'a [Statement<'a>],
        check_triple: impl Fn(&str) -> Result<()>,
    ) -> Result<Option<Header<'a>>> {
        if statement.text.starts_with("module asm") {
            return refuse(fault::ASSEMBLY);
        }
        if statement.text.starts_with("attributes #") {
            // Such a function must keep every register, and has its own way to return.
            return if statement.text.contains(" \"interrupt\"") { refuse("an interrupt handler") } else { Ok(None) };
        }
        let pair = next(&mut parse(Rule::entity, statement.text)?);
        let rule = pair.as_rule();
        let mut parts = pair.into_inner();
        let mut body = None;
        match rule {
            Rule::triple => return check_triple(&unquote(next(&mut parts).as_str())).map(|()| None),
            Rule::type_definition => {
                let name = name_of(&next(&mut parts));
                return match self.types.definitions.insert(name.clone(), next(&mut parts).as_str()) {
                    Some(_) => malformed(format!("the type `%{name}` is defined twice")),
                    None => Ok(None),
                };
            }
            _ if statement.text.starts_with("define ") => {
                let end = following.iter().position(|next| next.text == "}" || next.text.starts_with("define "));
                let Some(end) = end.filter(|&end| following[end].text == "}" && statement.text.ends_with('{')) else {
                    return malformed(
                        "a function's body needs `{` at the end of this line, and `}` on a line of its own",
                    );
                };
                body = Some(&following[..end]);
                *following = &following[end + 1..];
            }
            _ => {}
        }
        let child = |rule| parts.clone().find(|pair| pair.as_rule() == rule).expect("the grammar requires this child");
        let (name, words) = (name_of(&child(Rule::global)), child(Rule::words_before_type).as_str());
        let has = |word| words.split([' ', '(']).any(|other| other == word);
        let entity = match rule {
            Rule::function => Entity::Function(body.unwrap_or_default()),
            _ if has("global") || has("constant") => Entity::Variable,
            _ if has("alias") => Entity::Alias,
            _ if has("ifunc") => return refuse("an ifunc"),
            _ => return malformed("syntax error: expected `global`, `constant` or `alias`"),
        };
        let declared = if rule == Rule::function { body.is_none() } else { has("external") };
        let linkage = match words.split(' ').next().unwrap_or_default() {
            "extern_weak" => Linkage::Declared(mdl_ir::Linkage::Weak),
            word if declared || word == "available_externally" => Linkage::Declared(mdl_ir::Linkage::External),
            "private" | "internal" => Linkage::Defined(mdl_ir::Linkage::Local),
            "weak" | "weak_odr" | "linkonce" | "linkonce_odr" | "common" => Linkage::Defined(mdl_ir::Linkage::Weak),
            _ => Linkage::Defined(mdl_ir::Linkage::External),
        };
        let id = GlobalId::new(self.globals.len());
        if self.globals.insert(name.clone(), id).is_some() {
            return malformed(format!("`@{name}` is defined twice"));
        }
        let (read_only, thread_local, notes) = (has("constant"), has("thread_local"), statement.rough_notes());
        Ok(Some(Header { id, name, linkage, entity, read_only, thread_local, notes, parts }))
    }

    pub fn variable(&mut self, header: &Header<'a>) -> Result<Variable> {
        self.scope = Scope::default();
        let mut parts = header.parts.clone();
        parts.nth(1);
        let ty = self.ty(&mut parts)?;
        let value = parts.next().filter(|pair| !matches!(pair.as_rule(), Rule::count | Rule::attachment));
        let value = value.ok_or_else(|| Fault::Malformed(format!("`@{}` has no initialiser", header.name)))?;
        let initialiser = Typed { ty, value: self.value(ty, value)? };
        let align = parts.find(|pair| pair.as_rule() == Rule::count).map(|pair| alignment(pair.as_str()));
        Ok(Variable { initialiser, align: align.transpose()? })
    }

    pub fn aliasee(&mut self, header: &Header<'a>) -> Result<Typed> {
        self.scope = Scope::default();
        let is_value = |pair: &Pair| !matches!(pair.as_rule(), Rule::ty | Rule::count | Rule::attachment);
        match header.parts.clone().skip(3).find(is_value) {
            Some(pair) => Ok(Typed { ty: TypeId::POINTER, value: self.value(TypeId::POINTER, pair)? }),
            None => malformed(format!("`@{}` is an alias of nothing", header.name)),
        }
    }
}

impl Value {
    /// The name that a constant address is built on.
    pub fn base_global(&self) -> Option<GlobalId> {
        match self {
            Value::Global(id) => Some(*id),
            Value::Expression(operation) => match &**operation {
                Operation::Address { base, .. } | Operation::Cast(super::syntax::Cast::Bits, base, _) => {
                    base.value.base_global()
                }
                _ => None,
            },
            _ => None,
        }
    }
}
