//! Reads the top level of a file: functions, variables, aliases and named types.

use super::metadata::NodeId;
use super::outline::Statement;
use super::syntax::{GlobalId, Notes, Operation, Placed, Typed, Value};
use super::types::TypeId;
use super::words::{Properties, words};
use super::{Pair, Pairs, Reader, Rule, Scope, name_of, next, parse, unquote};
use crate::fault::{Fault, Result, malformed, refuse};
use mdl_ir::Visibility;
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
    pub visibility: Visibility,
    pub properties: Properties<'a>,
    /// A bit for each of a function's first parameters, if it keeps no copy of that pointer.
    uncaptured: u64,
    pub notes: Notes,
    pub(super) parts: Pairs<'a>,
}

impl Header<'_> {
    /// Whether the pointer that is this argument stays unknown to the rest of the program.
    pub fn never_captures(&self, parameter: usize) -> bool {
        parameter < 64 && self.uncaptured >> parameter & 1 == 1
    }
}

#[derive(Clone, Copy)]
pub enum Entity<'a> {
    /// With the statements between its braces.
    Function(&'a [Statement<'a>]),
    Variable,
    Alias,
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
        // The groups stand at the file's end, after all that names them.
        for statement in statements {
            if let Some(group) = statement.text.strip_prefix("attributes ") {
                self.line = statement.line;
                self.attribute_group(group).map_err(|fault| (fault, statement.rough_notes()))?;
            }
        }
        let mut headers = Vec::new();
        while let Some(&statement) = statements.split_off_first() {
            self.line = statement.line;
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
            return refuse("assembly outside a function");
        }
        if statement.text.starts_with("attributes ") {
            return Ok(None);
        }
        let pair = next(&mut parse(Rule::entity, statement.text)?);
        let rule = pair.as_rule();
        let mut parts = pair.into_inner();
        let mut body = None;
        match rule {
            Rule::triple => {
                self.has_triple = true;
                return check_triple(&unquote(next(&mut parts).as_str())).map(|()| None);
            }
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
        self.header(statement, parts, rule == Rule::function, body).map(Some)
    }

    fn header(
        &mut self,
        statement: Statement<'a>,
        parts: Pairs<'a>,
        is_function: bool,
        body: Option<&'a [Statement<'a>]>,
    ) -> Result<Header<'a>> {
        let child = |rule| parts.clone().find(|pair| pair.as_rule() == rule).expect("the grammar requires this child");
        let name = name_of(&child(Rule::global));
        let leading = child(Rule::words_before_type).as_str();
        let has = |wanted| words(leading).any(|word| word.name == wanted);
        let refused = if is_function { None } else { words(leading).find_map(|word| self.refused_feature(word)) };
        let entity = if is_function {
            Entity::Function(body.unwrap_or_default())
        } else if has("global") || has("constant") || has("ifunc") {
            Entity::Variable
        } else if has("alias") {
            Entity::Alias
        } else {
            return malformed("syntax error: expected `global`, `constant` or `alias`");
        };
        let is_declared = if is_function { body.is_none() } else { has("external") };
        let linkage = linkage(leading, is_declared);
        let trailing = parts.clone().next_back().expect("the grammar ends with the properties");
        let mut properties = self.properties(trailing.as_str())?;
        properties.refused = refused.or(properties.refused);
        let id = GlobalId::new(self.globals.len());
        if self.globals.insert(name.clone(), id).is_some() {
            return malformed(format!("`@{name}` is defined twice"));
        }
        Ok(Header {
            id,
            name,
            linkage,
            entity,
            read_only: has("constant"),
            visibility: visibility(leading),
            properties,
            uncaptured: if is_function { uncaptured(child(Rule::parameters)) } else { 0 },
            notes: statement.rough_notes(),
            parts,
        })
    }

    pub fn initialiser(&mut self, header: &Header<'a>) -> Result<Typed> {
        self.scope = Scope::default();
        self.line = header.notes.line;
        let mut parts = header.parts.clone();
        parts.nth(1);
        let ty = self.ty(&mut parts)?;
        let value = parts.next().filter(|pair| pair.as_rule() != Rule::variable_properties);
        let value = value.ok_or_else(|| Fault::Malformed(format!("`@{}` has no initialiser", header.name)))?;
        Ok(Typed { ty, value: self.value(ty, value)? })
    }

    pub fn aliasee(&mut self, header: &Header<'a>) -> Result<Typed> {
        self.scope = Scope::default();
        self.line = header.notes.line;
        let is_value = |pair: &Pair| !matches!(pair.as_rule(), Rule::ty | Rule::variable_properties);
        match header.parts.clone().skip(3).find(is_value) {
            Some(pair) => Ok(Typed { ty: TypeId::POINTER, value: self.value(TypeId::POINTER, pair)? }),
            None => malformed(format!("`@{}` is an alias of nothing", header.name)),
        }
    }
}

fn linkage(leading: &str, is_declared: bool) -> Linkage {
    match leading.split(' ').next().unwrap_or_default() {
        "extern_weak" => Linkage::Declared(mdl_ir::Linkage::Weak),
        word if is_declared || word == "available_externally" => Linkage::Declared(mdl_ir::Linkage::External),
        "private" | "internal" => Linkage::Defined(mdl_ir::Linkage::Local),
        "weak" | "weak_odr" | "linkonce" | "linkonce_odr" => Linkage::Defined(mdl_ir::Linkage::Weak),
        "common" => Linkage::Defined(mdl_ir::Linkage::Common),
        _ => Linkage::Defined(mdl_ir::Linkage::External),
    }
}

fn visibility(leading: &str) -> Visibility {
    let stated = words(leading).find_map(|word| match word.name {
        "hidden" => Some(Visibility::Hidden),
        "protected" => Some(Visibility::Protected),
        _ => None,
    });
    stated.unwrap_or_default()
}

fn uncaptured(parameters: Pair) -> u64 {
    let mut bits = 0;
    for (position, parameter) in parameters.into_inner().enumerate().take(64) {
        let attributes = parameter.into_inner().nth(1).map_or("", |pair| pair.as_str());
        let is_uncaptured =
            words(attributes).any(|word| matches!((word.name, word.argument), ("nocapture", _) | ("captures", "none")));
        bits |= u64::from(is_uncaptured) << position;
    }
    bits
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
