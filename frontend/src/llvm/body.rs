//! Reads a function's body into blocks.

use super::instruction::Parsed;
use super::outline::Statement;
use super::syntax::{BasicBlock, Body, Instruction, LocalId, Notes, Parameter, Placed};
use super::{Header, Reader, Rule, Scope, name_of, next, unquote};
use crate::fault::{Fault, Result, malformed};
use index_vec::IndexVec;
use mdl_ir::Block;
use std::borrow::Cow;

fn label(statement: &Statement<'_>) -> bool {
    statement.text.ends_with(':')
}

impl<'a> Reader<'a> {
    pub fn body(&mut self, header: &Header<'a>, statements: &[Statement<'a>]) -> Result<Body, Placed> {
        self.scope = Scope { function: Some(header.id), ..Scope::default() };
        self.scope.locals.reserve(statements.len());
        let (mut body, unnamed) = self.signature(header).map_err(|fault| (fault, header.notes))?;
        let mut blocks: Vec<&[Statement]> = statements.chunk_by(|_, second| !label(second)).collect();
        if blocks.is_empty() {
            return Err((Fault::Malformed("the function has no blocks".to_owned()), header.notes));
        }
        let mut last_lines = Vec::with_capacity(blocks.len());
        for (index, block) in blocks.iter_mut().enumerate() {
            let first = block[0];
            last_lines.push(block[block.len() - 1].line);
            // An entry without a label takes the number after the parameters.
            let name = if label(&first) {
                *block = &block[1..];
                unquote(&first.text[..first.text.len() - 1])
            } else {
                Cow::Owned(unnamed.to_string())
            };
            if self.scope.labels.insert(name.clone(), Block::new(index)).is_some() {
                return Err((Fault::Malformed(format!("the label `%{name}` is defined twice")), first.rough_notes()));
            }
        }
        for (block, line) in blocks.into_iter().zip(last_lines) {
            body.blocks.push(self.block(block, line)?);
        }
        self.check_definitions_are_unique(&body)?;
        Ok(body)
    }

    /// A body without blocks, and how many of its parameters have numbers for names.
    fn signature(&mut self, header: &Header<'a>) -> Result<(Body, u32)> {
        self.line = header.notes.line;
        let mut parts = header.parts.clone();
        let result_attributes = self.attributes(next(&mut parts).as_str())?;
        let result = self.ty(&mut parts)?;
        parts.next();
        let (mut params, mut variadic, mut unnamed) = (Vec::new(), false, 0);
        for parameter in next(&mut parts).into_inner() {
            if parameter.as_rule() == Rule::variadic {
                variadic = true;
                continue;
            }
            let mut parts = parameter.into_inner();
            let ty = self.ty(&mut parts)?;
            self.types.sized(ty)?;
            let attributes = self.attributes(next(&mut parts).as_str())?;
            let name = parts.next().map_or_else(|| Cow::Owned(unnamed.to_string()), |pair| name_of(&pair));
            unnamed += u32::from(name.bytes().all(|byte| byte.is_ascii_digit()));
            params.push(Parameter { local: self.local(name), ty, attributes });
        }
        let body = Body { result, result_attributes, params, variadic, blocks: IndexVec::new(), notes: header.notes };
        Ok((body, unnamed))
    }

    fn block(&mut self, statements: &[Statement<'a>], last_line: u32) -> Result<BasicBlock, Placed> {
        let (mut phis, mut operations) = (Vec::new(), Vec::with_capacity(statements.len()));
        for statement in statements {
            let place = |fault| (fault, statement.rough_notes());
            let Instruction { result, action, notes } = self.instruction(statement).map_err(place)?;
            match action {
                Parsed::Phi(action) if operations.is_empty() => phis.push(Instruction { result, action, notes }),
                Parsed::Phi(_) => return malformed("a phi must be at the start of its block").map_err(place),
                Parsed::Operation(action) => operations.push(Instruction { result, action, notes }),
                Parsed::Exit(action, successors) if statement.line == last_line && result.is_none() => {
                    return Ok(BasicBlock {
                        phis,
                        operations,
                        exit: Instruction { result, action, notes },
                        successors,
                    });
                }
                Parsed::Exit(..) => {
                    return malformed("a terminator must end its block, and has no result").map_err(place);
                }
            }
        }
        Err((Fault::Malformed("the block has no terminator".to_owned()), Notes { line: last_line, ..Notes::default() }))
    }

    fn check_definitions_are_unique(&self, body: &Body) -> Result<(), Placed> {
        let mut defined: IndexVec<LocalId, bool> = index_vec::index_vec![false; self.local_names().len()];
        for (local, notes) in body.definitions() {
            if std::mem::replace(&mut defined[local], true) {
                return Err((Fault::Malformed(format!("`%{}` is defined twice", self.local_names()[local])), notes));
            }
        }
        Ok(())
    }
}

impl Body {
    pub fn definitions(&self) -> impl Iterator<Item = (LocalId, Notes)> {
        let results = self.blocks.iter().flat_map(|block| {
            let phis = block.phis.iter().map(|phi| (phi.result, phi.notes));
            phis.chain(block.operations.iter().map(|operation| (operation.result, operation.notes)))
        });
        let params = self.params.iter().map(|param| (param.local, self.notes));
        params.chain(results.filter_map(|(result, notes)| Some((result?, notes))))
    }
}
