//! Gives expressions their types: names, calls and limits. Operators and built-in functions have their own files.

use super::canonical::constant_inputs;
use super::reader::{Checked, Reader, Reported, check_all};
use super::value::{Sort, Value};
use super::{builtins, lanes};
use crate::{Expr, Register, RelocationId, Width};
use mdl_parser::Span;
use mdl_parser::ast::{self, ExprKind, ItemKind, Name, Place, Unary};

/// Limits on one expression, after functions, relocations and `let`s are inlined.
const MAX_NODES: usize = 1000;
const MAX_VECTOR_NODES: usize = 20_000;
const MAX_HEIGHT: usize = 100;
const MAX_ARGUMENTS: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Callee<'a> {
    Function(&'a ast::Function),
    Relocation(Checked<RelocationId>),
}

/// Where an expression stands, which decides what it may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Operation,
    /// The right side of a one-way rule.
    Replacement,
    /// Any other part of a rule, or a relocation.
    Pattern,
}

#[derive(Clone)]
pub(super) enum Binding {
    /// An operand of the form, or a variable of the rule.
    Operand(u8, Value),
    Label(u8),
    Local(Checked<Value>),
}

pub(super) struct Typer<'r, 'a> {
    pub reader: &'r Reader<'a>,
    pub setting: Setting,
    /// Innermost last.
    pub scope: Vec<(&'a str, Binding)>,
    /// The registers that have been named, which follow the declared operands.
    pub implicit: Vec<Register>,
    /// The number of declared operands, in which a pair counts twice.
    pub declared: usize,
    /// The functions that are being inlined.
    calls: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn declare_functions(&mut self) {
        let mut names = [Vec::new(), Vec::new()];
        for item in self.items() {
            let (name, callee) = match &item.value {
                ItemKind::Function(function) => {
                    let _ = self.check_distinct(&function.arguments);
                    if let Some(excess) = function.arguments.get(MAX_ARGUMENTS) {
                        self.error(excess.span, format!("a function has at most {MAX_ARGUMENTS} arguments"));
                    }
                    (&function.name, Callee::Function(function))
                }
                ItemKind::Relocation(relocation) => (&relocation.name, Callee::Relocation(Err(Reported))),
                _ => continue,
            };
            if builtins::names().any(|built_in| built_in == name.value) {
                self.error(name.span, format!("`{}` is a built-in function", name.value));
                continue;
            }
            let private = self.in_prelude(name.span);
            names[usize::from(private)].push(name);
            self.callees.entry((private, &name.value)).or_insert(callee);
        }
        let _ = check_all(names.map(|names| self.check_distinct(names)));
    }
}

impl<'r, 'a> Typer<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>, setting: Setting, operands: Vec<(&'a str, Binding)>) -> Self {
        Typer { reader, setting, declared: operands.len(), scope: operands, implicit: Vec::new(), calls: Vec::new() }
    }

    pub fn value(&mut self, expression: &'a ast::Expr) -> Checked<Value> {
        let value = self.value_or_vector(expression)?;
        if value.natural().0.is_vector() {
            let help =
                "`lane8`, `lane16` and `lane32` read its lanes, and `lanes8`, `lanes16` and `lanes32` make a new one";
            return Err(self.reader.error_with_help(expression.span, "expected a number, found a vector", help));
        }
        Ok(value)
    }

    pub fn value_or_vector(&mut self, expression: &'a ast::Expr) -> Checked<Value> {
        let mut value = self.reader.nested(expression.span, || self.unchecked_value(expression))?;
        // Folding has left only the arithmetic that gives a NaN, since that depends on the machine.
        for reading in value.readings_mut() {
            if let Expr::Apply(opcode, inputs) = reading
                && let Some(constants) = constant_inputs(*opcode, inputs)
            {
                *reading = Expr::Const(self.reader.nans.apply(*opcode, constants));
            }
        }
        check_all(value.readings().map(|(_, reading)| self.check_size(reading, expression.span)))?;
        Ok(value)
    }

    pub fn check_size(&self, expression: &Expr, span: Span) -> Checked<()> {
        let (nodes, height) = self.measure(expression);
        self.reader.spend(span, nodes)?;
        let most = if nodes > MAX_NODES && expression.has_vector() { MAX_VECTOR_NODES } else { MAX_NODES };
        if nodes > most || height > MAX_HEIGHT {
            let help = format!("with each `fn` and `let` inlined, the limits are {most} nodes and {MAX_HEIGHT} levels");
            return Err(self.reader.error_with_help(span, "this expression is too large", help));
        }
        Ok(())
    }

    fn unchecked_value(&mut self, expression: &'a ast::Expr) -> Checked<Value> {
        let span = expression.span;
        match &expression.value {
            ExprKind::Integer(value) => Ok(Value::integer_literal((*value).into())),
            ExprKind::Unary(Unary::Negate, inner) if matches!(inner.value, ExprKind::Integer(_)) => {
                self.reader.constant(expression).map(Value::integer_literal)
            }
            ExprKind::Float(digits) => self.float_literal(digits, span),
            ExprKind::Place(place) => self.read(place),
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::Parenthesised(inner) => self.value_or_vector(inner),
            ExprKind::Unary(operator, inner) => self.unary(*operator, inner),
            ExprKind::Binary(operator, sides) => self.binary(*operator, sides, span),
            ExprKind::Choice(parts) => self.choice(parts, span),
        }
    }

    fn float_literal(&self, digits: &str, span: Span) -> Checked<Value> {
        let value = Value::of_widths(Sort::Float, |width| {
            let bits = match width {
                Width::W32 => digits.parse().ok().filter(|value: &f32| value.is_finite())?.to_bits().into(),
                _ => digits.parse().ok().filter(|value: &f64| value.is_finite())?.to_bits(),
            };
            Some(Expr::Const(bits))
        });
        if value.at(Width::W64).is_none() {
            return Err(self.reader.error(span, "this number is too large for an f64"));
        }
        Ok(value)
    }

    /// `value` at `width`, be it an integer or a float.
    pub fn fit(&self, value: &Value, width: Width, span: Span) -> Checked<Expr> {
        value.at(width).cloned().ok_or_else(|| {
            if width.is_vector() || value.natural().0.is_vector() {
                return self
                    .reader
                    .error(span, format!("expected {} bits, found {}", width.bits(), value.natural().0.bits()));
            }
            if value.literal {
                return self.reader.error(span, format!("this number does not fit in {} bits", width.bits()));
            }
            let message = format!("expected {} bits, found an {}", width.bits(), value.type_name());
            let help = match (value.is_float(), width) {
                (true, Width::W32) => "`to_f32` rounds it",
                (true, _) => "`to_f64` widens it",
                (false, Width::W32) => "`low` and `high` give its halves",
                (false, _) => "`sext` and `zext` widen it",
            };
            self.reader.error_with_help(span, message, help)
        })
    }

    pub fn integer(&mut self, expression: &'a ast::Expr) -> Checked<Value> {
        let value = self.value(expression)?;
        if value.is_float() {
            return Err(self
                .reader
                .error(expression.span, format!("expected an integer, found an {}", value.type_name())));
        }
        Ok(value)
    }

    /// A 32-bit integer.
    pub fn word(&mut self, expression: &'a ast::Expr) -> Checked<Expr> {
        let value = self.integer(expression)?;
        self.fit(&value, Width::W32, expression.span)
    }

    pub fn binding(&self, place: &Place) -> Option<&Binding> {
        let bound = self.scope.iter().rev().find(|(name, _)| place.index.is_none() && *name == place.name.value);
        bound.map(|(_, binding)| binding)
    }

    fn read(&mut self, place: &Place) -> Checked<Value> {
        let (reader, name) = (self.reader, &place.name);
        match self.binding(place) {
            Some(Binding::Operand(_, value)) => return Ok(value.clone()),
            Some(Binding::Local(value)) => return value.clone(),
            Some(Binding::Label(_)) => {
                let message = format!("the label `{}` can only be jumped to, or written as it is", name.value);
                return Err(reader.error(place.span, message));
            }
            None => {}
        }
        if let (None, Some(value)) = (&place.index, reader.parameter(name)) {
            return Ok(Value::integer_literal(value?.into()));
        }
        if self.is_unspecified(place) {
            let message = "`unspecified` can only be what a register is given, or an arm of a `?:` there";
            return Err(reader.error(place.span, message));
        }
        match (self.setting, name.value.as_str(), &place.index) {
            (Setting::Operation, "next", None) => Ok(Value::new(Sort::Integer, Width::W32, Expr::Next)),
            (Setting::Operation, "pc", None) if !reader.registers.contains("pc") => {
                Ok(Value::new(Sort::Integer, Width::W32, Expr::Pc))
            }
            (Setting::Operation, ..) => {
                let (operand, register) = self.implicit_operand(place)?;
                Ok(reader.registers.file_of(register).element.read(Expr::Operand(operand)))
            }
            (_, "next", None) | (_, _, Some(_)) => {
                Err(reader.error(place.span, format!("only an operation can read `{}`", reader.text(place.span))))
            }
            _ => Err(reader.unknown("name", name, self.names())),
        }
    }

    /// No word is reserved, so anything else of that name comes first.
    pub fn is_unspecified(&self, place: &Place) -> bool {
        place.name.value == "unspecified"
            && place.index.is_none()
            && self.binding(place).is_none()
            && self.reader.parameter(&place.name).is_none()
            && !self.reader.registers.contains(&place.name.value)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.scope.iter().map(|&(name, _)| name).chain(self.reader.parameters.keys().copied())
    }

    /// The operand that stands for a register that the effects name.
    pub fn implicit_operand(&mut self, place: &Place) -> Checked<(u8, Register)> {
        if place.index.is_none() && !self.reader.registers.contains(&place.name.value) {
            return Err(self.reader.unknown_register("name", &place.name, self.names().chain(["next"])));
        }
        let register = self.reader.register(place)?;
        let position = self.implicit.iter().position(|&earlier| earlier == register).unwrap_or(self.implicit.len());
        self.reader.check_operand_count(self.declared + position + 1, place.span)?;
        if position == self.implicit.len() {
            self.implicit.push(register);
        }
        Ok(((self.declared + position) as u8, register))
    }

    pub fn check_arity(&self, name: &Name, arguments: &[ast::Expr], wanted: usize) -> Checked<()> {
        if arguments.len() == wanted {
            return Ok(());
        }
        let (plural, found) = (if wanted == 1 { "" } else { "s" }, arguments.len());
        Err(self.reader.error(name.span, format!("`{}` takes {wanted} argument{plural}, not {found}", name.value)))
    }

    fn call(&mut self, name: &'a Name, arguments: &'a [ast::Expr]) -> Checked<Value> {
        let (reader, private) = (self.reader, self.reader.in_prelude(name.span));
        match reader.callees.get(&(private, name.value.as_str())) {
            Some(Callee::Function(function)) => self.inline(name, function, arguments),
            Some(&Callee::Relocation(relocation)) => {
                if self.setting != Setting::Replacement {
                    return Err(reader.error(name.span, "a relocation can stand only on the right of a rule's `=>`"));
                }
                self.check_arity(name, arguments, 1)?;
                let address = Box::new(self.word(&arguments[0])?);
                // An operand holds one relocation, so such a rule could never build an address.
                if address.any(|part| matches!(part, Expr::Relocate(..))) {
                    return Err(reader.error(name.span, "a relocation cannot be applied to another's result"));
                }
                Ok(Value::new(Sort::Integer, Width::W32, Expr::Relocate(relocation?, address)))
            }
            None => {
                self.built_in(name, arguments).or_else(|| self.lane_function(name, arguments)).unwrap_or_else(|| {
                    let declared = reader.callees.keys().filter(|key| key.0 == private).map(|key| key.1);
                    Err(reader.unknown("function", name, builtins::names().chain(lanes::names()).chain(declared)))
                })
            }
        }
    }

    fn inline(&mut self, name: &'a Name, function: &'a ast::Function, arguments: &'a [ast::Expr]) -> Checked<Value> {
        if self.calls.contains(&name.value.as_str()) {
            return Err(self.reader.error(name.span, format!("`{}` calls itself", name.value)));
        }
        if function.arguments.len() > MAX_ARGUMENTS {
            return Err(Reported);
        }
        self.check_arity(name, arguments, function.arguments.len())?;
        let values = check_all(arguments.iter().map(|argument| self.value_or_vector(argument)))?;
        let bind = |(name, value): (&'a Name, _)| (name.value.as_str(), Binding::Local(Ok(value)));
        let outer = std::mem::replace(&mut self.scope, function.arguments.iter().zip(values).map(bind).collect());
        self.calls.push(&name.value);
        let result = self.value_or_vector(&function.body);
        self.calls.pop();
        self.scope = outer;
        result
    }

    /// The count of nodes, and the height. A rule's claim holds a relocation's definition once for each use.
    fn measure(&self, expression: &Expr) -> (usize, usize) {
        let add = |(nodes, height): (usize, usize), input: &Expr| {
            let input = self.measure(input);
            (nodes + input.0, height.max(input.1 + 1))
        };
        match expression {
            Expr::Apply(_, inputs) => inputs.iter().fold((1, 1), add),
            Expr::Relocate(id, input) => [&self.reader.relocations[*id].value, &**input].into_iter().fold((1, 1), add),
            Expr::Operand(_) | Expr::Const(_) | Expr::Next | Expr::Pc => (1, 1),
        }
    }
}
