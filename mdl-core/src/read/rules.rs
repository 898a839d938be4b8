//! Rewrite rules, and the relocations that they may use.

use super::expressions::{Binding, Callee, Setting, Typer};
use super::operands::{Alternative, Kind};
use super::operators::is_true;
use super::reader::{Checked, Reader, check_all};
use super::syntax::Part;
use super::value::Element;
use crate::{Expr, MAX_OPERANDS, Relocation, Rule, RuleId, Variable, VariableKind};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::{self, ExprKind, ItemKind, Name};

const MAX_RULES: usize = 1024;
const MAX_RELOCATIONS: usize = 32;

/// A variable of the rule that is being read.
struct Unknown<'a> {
    name: &'a Name,
    element: Element,
    /// `None` if it is not declared, so that its uses decide.
    kind: Option<VariableKind>,
}

fn reads(expression: &Expr, variable: u8) -> bool {
    expression.any(|part| *part == Expr::Operand(variable))
}

impl<'a> Reader<'a> {
    pub fn declare_relocations(&mut self) {
        for item in self.items() {
            let ItemKind::Relocation(written) = &item.value else { continue };
            let id = self.relocation(written).map(|relocation| self.relocations.push(relocation));
            if let Some(Callee::Relocation(slot)) = self.callees.get_mut(&(false, &written.name.value)) {
                *slot = id;
            }
        }
    }

    fn relocation(&self, written: &'a ast::Relocation) -> Checked<Relocation> {
        if self.relocations.len() == MAX_RELOCATIONS {
            return Err(self.error(written.name.span, format!("a machine has at most {MAX_RELOCATIONS} relocations")));
        }
        let address = (written.argument.value.as_str(), Binding::Operand(0, Element::WORD.read(Expr::Operand(0))));
        let value = Typer::new(self, Setting::Pattern, vec![address]).word(&written.value);
        let syntax = self.relocation_syntax(written);
        let alternatives = self.named_type(&written.range).unwrap_or_else(|| Err(self.unknown_type(&written.range)))?;
        let [Alternative { kind: Kind::Immediate(range), .. }] = alternatives[..] else {
            return Err(self.error(written.range.span, "a relocation's type must be one immediate"));
        };
        Ok(Relocation { name: written.name.value.clone(), value: value?, range, syntax: syntax? })
    }

    fn relocation_syntax(&self, written: &ast::Relocation) -> Checked<[String; 2]> {
        let (mut sides, mut holes) = ([String::new(), String::new()], Vec::new());
        for part in self.template(&written.syntax)? {
            match part {
                Part::Text(character) => sides[holes.len().min(1)].push(character),
                Part::Hole(name) => holes.push(name),
            }
        }
        if holes != [&written.argument.value] {
            let message = format!("this syntax must hold `{{{}}}` once, and no other operand", written.argument.value);
            return Err(self.error(written.syntax.span, message));
        }
        Ok(sides)
    }

    pub fn rules(&self) -> IndexVec<RuleId, Rule> {
        let written = self.items().iter().filter_map(|item| match &item.value {
            ItemKind::Rule(rule) => Some(rule),
            _ => None,
        });
        let own = || written.clone().map(|rule| &rule.name).filter(|name| !self.in_prelude(name.span));
        if let Some(excess) = own().nth(MAX_RULES) {
            self.error(excess.span, format!("a machine has at most {MAX_RULES} rules"));
            return IndexVec::new();
        }
        let _ = self.check_distinct(own());
        written.flat_map(|rule| self.rule(rule).unwrap_or_default()).collect()
    }

    /// One rule for each direction.
    fn rule(&self, written: &'a ast::Rule) -> Checked<Vec<Rule>> {
        let unknowns = self.unknowns(written)?;
        let bind = |(index, unknown): (u8, &Unknown<'a>)| {
            (unknown.name.value.as_str(), Binding::Operand(index, unknown.element.read(Expr::Operand(index))))
        };
        let mut typer = Typer::new(self, Setting::Pattern, (0..).zip(&unknowns).map(bind).collect());
        let left = typer.value(&written.left);
        let guard = written.guard.as_ref().map(|guard| typer.integer(guard).map(|guard| is_true(&guard))).transpose();
        typer.setting = if written.both_ways { Setting::Pattern } else { Setting::Replacement };
        let (right, left, guard) = (typer.value(&written.right)?, left?, guard?);
        let width = left.readings().map(|(width, _)| width).find(|&width| right.at(width).is_some());
        let width = width.unwrap_or(left.natural().0);
        let (left, right) =
            (typer.fit(&left, width, written.left.span)?, typer.fit(&right, width, written.right.span)?);

        let variable = |(index, unknown)| self.variable(index, unknown, guard.as_ref(), &right);
        let forward = Rule {
            name: written.name.value.clone(),
            place: self.program.sources.place(written.name.span),
            variables: check_all((0..).zip(&unknowns).map(variable))?,
            left,
            right,
            guard,
            lowering: written.lowering,
            mutating: written.mutating || written.reassociating,
            reassociates: written.reassociating,
            assumed: written.assumed,
            from_prelude: self.in_prelude(written.name.span),
        };
        self.check_pattern(&forward, written.left.span)?;
        if !written.both_ways {
            return Ok(vec![forward]);
        }
        let backward = Rule { left: forward.right.clone(), right: forward.left.clone(), ..forward.clone() };
        self.check_pattern(&backward, written.right.span)?;
        Ok(vec![forward, backward])
    }

    /// The declared variables, then the other names on the left in order of appearance.
    fn unknowns(&self, written: &'a ast::Rule) -> Checked<Vec<Unknown<'a>>> {
        self.check_distinct(written.variables.iter().map(|(name, _)| name))?;
        let mut unknowns = check_all(written.variables.iter().map(|(name, type_name)| {
            let (element, kind) = match type_name.value.as_str() {
                "const" => (Element::WORD, VariableKind::Constant),
                "i1" => (self.element(type_name)?, VariableKind::Boolean),
                "i32" | "i64" | "f32" | "f64" => (self.element(type_name)?, VariableKind::Value),
                other => {
                    let help = "a variable is `i1`, `i32`, `i64`, `f32`, `f64` or `const`";
                    return Err(self.error_with_help(type_name.span, format!("unknown type `{other}`"), help));
                }
            };
            Ok(Unknown { name, element, kind: Some(kind) })
        }))?;
        self.find_unknowns(&written.left, &mut unknowns);
        match unknowns.get(MAX_OPERANDS) {
            Some(excess) => Err(self.error(excess.name.span, format!("a rule has at most {MAX_OPERANDS} variables"))),
            None => Ok(unknowns),
        }
    }

    fn find_unknowns(&self, expression: &'a ast::Expr, found: &mut Vec<Unknown<'a>>) {
        match &expression.value {
            _ if found.len() > MAX_OPERANDS => {}
            ExprKind::Place(ast::Place { name, index, .. }) => {
                let is_known = found.iter().any(|unknown| unknown.name.value == name.value);
                if index.is_none() && !is_known && name.value != "next" && self.parameter(name).is_none() {
                    found.push(Unknown { name, element: Element::WORD, kind: None });
                }
            }
            ExprKind::Call(name, arguments)
                if let Some(counter) = super::lanes::counter_of(name, arguments)
                    && !self.callees.contains_key(&(false, &name.value)) =>
            {
                let position = found.len();
                found.push(Unknown { name: counter, element: Element::WORD, kind: None });
                arguments[1..].iter().for_each(|argument| self.find_unknowns(argument, found));
                found.remove(position);
            }
            other => other.children().iter().for_each(|child| self.find_unknowns(child, found)),
        }
    }

    fn variable(&self, index: u8, unknown: &Unknown, guard: Option<&Expr>, right: &Expr) -> Checked<Variable> {
        let name = unknown.name;
        let must_be_constant = guard.is_some_and(|guard| reads(guard, index))
            || right.any(|part| matches!(part, Expr::Relocate(_, address) if reads(address, index)));
        let kind = match (unknown.kind, must_be_constant) {
            (None | Some(VariableKind::Constant), true) => VariableKind::Constant,
            (kind, false) => kind.unwrap_or(VariableKind::Value),
            (Some(_), true) => {
                let message = format!("`{}` must be `const`, since the guard or a relocation reads it", name.value);
                return Err(self.error(name.span, message));
            }
        };
        Ok(Variable { name: name.value.clone(), kind, width: unknown.element.width() })
    }

    /// Checks the side that is matched, which is written at `span`.
    fn check_pattern(&self, rule: &Rule, span: Span) -> Checked<()> {
        let matchable = match rule.left {
            Expr::Apply(..) => true,
            Expr::Operand(index) => rule.variables[usize::from(index)].kind == VariableKind::Constant,
            _ => false,
        };
        if !matchable {
            return Err(self.error(span, "a side that is matched must be an operation, or a lone `const` variable"));
        }
        match (0..).zip(&rule.variables).find(|&(index, _)| !reads(&rule.left, index)) {
            Some((_, unbound)) => {
                Err(self.error(span, format!("this side is matched, so it must use the variable `{}`", unbound.name)))
            }
            None => Ok(()),
        }
    }
}
