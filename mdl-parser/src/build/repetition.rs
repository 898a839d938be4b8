//! Expands `for`: its declarations are built once for each row of values.

use super::{Built, Node, expressions, items};
use crate::Diagnostic;
use crate::ast::{ExprKind, Item};
use crate::grammar::Rule;
use std::rc::Rc;

const MAX_DEPTH: usize = 2;
const MAX_VARIABLES: usize = 16;
/// Bounds the text of all copies in a description, and so the memory that a short one can take.
const MAX_REPEATED_BYTES: usize = 512 << 10;

/// The variables in force, innermost last, each with the text of its value.
#[derive(Clone, Default)]
pub(super) struct Bindings<'a>(Rc<[(&'a str, &'a str)]>);

impl<'a> Bindings<'a> {
    fn get(&self, word: &str) -> Option<&'a str> {
        self.0.iter().rev().find(|(variable, _)| *variable == word).map(|&(_, value)| value)
    }

    /// The digits for which `word` stands, if it stands for an integer.
    pub fn integer(&self, word: &str) -> Option<&'a str> {
        self.get(word).filter(|value| value.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// Replaces each variable among the dotted parts of `name`.
    pub fn in_name(&self, name: &str) -> String {
        if !name.contains('.') {
            return self.get(name).unwrap_or(name).to_owned();
        }
        name.split('.').map(|part| self.get(part).unwrap_or(part)).collect::<Vec<_>>().join(".")
    }

    /// Replaces each `{variable}`, and leaves other holes and doubled braces for the reader of templates.
    pub fn in_string(&self, text: String) -> String {
        if self.0.is_empty() {
            return text;
        }
        let (mut replaced, mut rest) = (String::new(), text.as_str());
        while let Some((before, after)) = rest.split_once('{') {
            let (kept, next) = match after.split_once('}') {
                _ if let Some(next) = after.strip_prefix('{') => ("{{", next),
                Some((hole, next)) if let Some(value) = self.get(hole) => (value, next),
                _ => ("{", after),
            };
            replaced.extend([before, kept]);
            rest = next;
        }
        replaced + rest
    }
}

/// Adds the item that `node` is, or all that it repeats. It lies inside `depth` repetitions.
pub(super) fn expand(mut node: Node, depth: usize, repeated_bytes: &mut usize, into: &mut Vec<Item>) -> Built<()> {
    if node.rule != Rule::repetition {
        into.push(items::item(node)?);
        return Ok(());
    }
    let keyword = node.keywords(1);
    if depth == MAX_DEPTH {
        return Err(Diagnostic::new(keyword, format!("`for` nests at most {MAX_DEPTH} deep")));
    }
    let variables = variables(node.child(Rule::row))?;
    let rows = node.each(Rule::row, |row| bind(&variables, row))?;
    let body: Vec<Node> = node.take(|rule| matches!(rule, Rule::operation | Rule::family | Rule::repetition)).collect();
    for bindings in rows {
        for declaration in &body {
            *repeated_bytes += declaration.text.len();
            if *repeated_bytes > MAX_REPEATED_BYTES {
                let message = format!("with this, `for` repeats more than {} KiB of text", MAX_REPEATED_BYTES >> 10);
                return Err(Diagnostic::new(keyword, message));
            }
            expand(Node { bindings: bindings.clone(), ..declaration.clone() }, depth + 1, repeated_bytes, into)?;
        }
    }
    Ok(())
}

fn cells<'a>(row: &mut Node<'a>) -> Vec<Node<'a>> {
    row.take(|rule| matches!(rule, Rule::name | Rule::number)).collect()
}

fn variables<'a>(mut row: Node<'a>) -> Built<Vec<&'a str>> {
    let mut variables = Vec::new();
    for cell in cells(&mut row) {
        let problem = match cell.rule {
            Rule::number => format!("expected a name, found `{}`", cell.text),
            _ if variables.contains(&cell.text) => format!("`{}` is declared twice", cell.text),
            _ if variables.len() == MAX_VARIABLES => format!("a `for` has at most {MAX_VARIABLES} variables"),
            _ => {
                variables.push(cell.text);
                continue;
            }
        };
        return Err(Diagnostic::new(cell.span, problem));
    }
    Ok(variables)
}

/// The bindings around `row`, and then its own.
fn bind<'a>(variables: &[&'a str], mut row: Node<'a>) -> Built<Bindings<'a>> {
    let cells = cells(&mut row);
    if cells.len() != variables.len() {
        let (wanted, found) = (variables.len(), cells.len());
        return Err(Diagnostic::new(
            row.span,
            format!("expected a value for each variable, {wanted} in all, found {found}"),
        ));
    }
    let mut bindings = row.bindings.0.to_vec();
    for (&variable, cell) in variables.iter().zip(cells) {
        if cell.rule == Rule::number && !matches!(expressions::number(cell.text, cell.span)?, ExprKind::Integer(_)) {
            return Err(Diagnostic::new(cell.span, format!("expected a name or an integer, found `{}`", cell.text)));
        }
        bindings.push((variable, row.bindings.get(cell.text).unwrap_or(cell.text)));
    }
    Ok(Bindings(bindings.into()))
}
