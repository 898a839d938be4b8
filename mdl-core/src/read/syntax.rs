//! Templates of assembly text.

use super::operands::{Chosen, Kind};
use super::reader::{Checked, Reader};
use crate::Piece;
use mdl_parser::Diagnostic;
use mdl_parser::ast::Name;

/// A part of a template.
pub(super) enum Part<'t> {
    Text(char),
    /// What stands between braces.
    Hole(&'t str),
}

fn push_text(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        Some(Piece::Text(last)) => last.push_str(text),
        _ => pieces.push(Piece::Text(text.to_owned())),
    }
}

fn whole(operand: &Chosen) -> Piece {
    if operand.is_pair() { Piece::Pair(operand.at) } else { Piece::Operand(operand.at) }
}

/// The name, then the declared operands.
pub(super) fn default_syntax(operation: &str, operands: &[Chosen]) -> Vec<Piece> {
    let mut pieces = vec![Piece::Text(operation.to_owned())];
    for operand in operands {
        push_text(&mut pieces, if operand.at == 0 { " " } else { ", " });
        pieces.push(whole(operand));
    }
    pieces
}

impl Reader<'_> {
    pub fn template<'t>(&self, template: &'t Name) -> Checked<Vec<Part<'t>>> {
        let mut parts = Vec::new();
        let mut rest = template.value.as_str();
        while let Some(first) = rest.chars().next() {
            let (part, length) = match (first, rest.find('}')) {
                ('{' | '}', _) if rest[1..].starts_with(first) => (Part::Text(first), 2),
                ('{', Some(close)) => (Part::Hole(&rest[1..close]), close + 1),
                ('{' | '}', _) => {
                    let help = format!("`{first}{first}` stands for the brace itself");
                    return Err(self.error_with_help(template.span, format!("this has an unmatched `{first}`"), help));
                }
                _ => (Part::Text(first), first.len_utf8()),
            };
            parts.push(part);
            rest = &rest[length..];
        }
        Ok(parts)
    }

    /// `operands` are the declared ones.
    pub fn syntax(&self, template: &Name, operation: &str, operands: &[Chosen]) -> Checked<Vec<Piece>> {
        let mut pieces = Vec::new();
        for part in self.template(template)? {
            match part {
                Part::Text(character) => push_text(&mut pieces, character.encode_utf8(&mut [0; 4])),
                Part::Hole("op") if operands.iter().all(|operand| operand.name.value != "op") => {
                    push_text(&mut pieces, operation)
                }
                Part::Hole(hole) => pieces.push(self.operand_piece(template, hole, operands)?),
            }
        }
        Ok(pieces)
    }

    /// A guard's template around `inner`, the operation's own text.
    pub fn guarded_syntax(&self, template: &Name, inner: &[Piece], operand: Chosen) -> Checked<Vec<Piece>> {
        let (parts, mut pieces) = (self.template(template)?, Vec::new());
        if parts.iter().filter(|part| matches!(part, Part::Hole(""))).count() != 1 {
            return Err(self.error(template.span, "a guard's syntax must hold `{}` once, for the operation's own text"));
        }
        for part in parts {
            match part {
                Part::Text(character) => push_text(&mut pieces, character.encode_utf8(&mut [0; 4])),
                Part::Hole("") => inner.iter().for_each(|piece| match piece {
                    Piece::Text(text) => push_text(&mut pieces, text),
                    _ => pieces.push(piece.clone()),
                }),
                Part::Hole(hole) => pieces.push(self.operand_piece(template, hole, &[operand])?),
            }
        }
        Ok(pieces)
    }

    fn operand_piece(&self, template: &Name, hole: &str, operands: &[Chosen]) -> Checked<Piece> {
        let field = hole.strip_suffix(".field");
        let name = field.unwrap_or(hole);
        let Some(operand) = operands.iter().find(|operand| operand.name.value == name) else {
            let error = Diagnostic::new(template.span, format!("unknown operand `{name}` in this syntax"));
            return Err(self.report(error.suggest(name, operands.iter().map(|operand| operand.name.value.as_str()))));
        };
        match (field, &operand.choice.kind) {
            (None, _) => Ok(whole(operand)),
            (Some(_), Kind::Immediate(_)) => Ok(Piece::Field(operand.at)),
            (Some(_), _) => Err(self.error(template.span, format!("`{name}` is not an immediate, so it has no field"))),
        }
    }
}
