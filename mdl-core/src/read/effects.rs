//! Turns an operation's statements into guarded effects, for one choice of its operands.

use super::canonical::{apply, with_constant};
use super::expressions::{Binding, Setting, Typer};
use super::operands::{Alternative, Chosen, Kind};
use super::operators::{is_false, is_true};
use super::reader::{Checked, Reader, Reported, check_all};
use super::unspecified::Written;
use super::value::{Element, Sort, Value};
use crate::{Action, Effect, Expr, Op, Opcode, Readiness, Register, Width};
use mdl_parser::Span;
use mdl_parser::ast::{self, ExprKind, Name, Place, Statement, StatementKind};

const MAX_BINDINGS: usize = 256;

/// It has the size of its value.
const STORE_VECTOR: &str = "store_vector";
const STORES: [(&str, Opcode); 4] = [
    ("store8", Op::Store8.w32()),
    ("store16", Op::Store16.w32()),
    ("store32", Op::Store.w32()),
    ("store64", Op::Store.w64()),
];

#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub latency: u8,
    pub readiness: Readiness,
}

pub(super) fn readiness(keyword: &Name) -> Readiness {
    match keyword.value.as_str() {
        "exact" => Readiness::Exact,
        "interlocked" => Readiness::Interlocked,
        _ => Readiness::Undefined,
    }
}

/// What an operand's name means in an expression.
pub(super) fn binding<'a>(operand: &Chosen<'_, 'a>) -> (&'a str, Binding) {
    let at = operand.at;
    let binding = match operand.choice.kind {
        Kind::Registers(_, element) => Binding::Operand(at, element.read(Expr::Operand(at))),
        Kind::Pairs(_, element) => {
            Binding::Operand(at, element.read(apply(Op::Pair.w64(), operand.positions().map(Expr::Operand).collect())))
        }
        Kind::Immediate(_) => Binding::Operand(at, Element::WORD.read(Expr::Operand(at))),
        Kind::Label(_) => Binding::Label(at),
    };
    (&operand.name.value, binding)
}

/// Makes a write of a pair two writes, one for each half.
fn split_pair(effect: Effect, operands: &[Chosen], into: &mut Vec<Effect>) {
    match &effect.action {
        Action::Write { operand, value } if operands.iter().any(|chosen| chosen.at == *operand && chosen.is_pair()) => {
            into.extend([(*operand, Op::Low), (operand + 1, Op::High)].map(|(operand, half)| {
                let action = Action::Write { operand, value: apply(half.w64(), vec![value.clone()]) };
                Effect { action, ..effect.clone() }
            }));
        }
        _ => into.push(effect),
    }
}

/// An effect whose write, if it is one, is not yet masked to its register or split between a pair.
struct Draft {
    effect: Effect,
    span: Span,
    /// The type of the register written.
    element: Element,
    /// For a write, its operand and its right side as they were written.
    written: Option<(u8, Written)>,
}

impl Draft {
    fn write(operand: u8, written: Written, element: Element, timing: Timing, span: Span) -> Draft {
        let (value, unspecified) = written.clone().finish(element.width());
        let Timing { latency, readiness } = timing;
        let effect = Effect { guard: None, action: Action::Write { operand, value }, latency, readiness, unspecified };
        Draft { effect, span, element, written: Some((operand, written)) }
    }

    fn operand(&self) -> Option<u8> {
        self.written.as_ref().map(|&(operand, _)| operand)
    }

    /// Whether a form can hold only one of the two.
    fn rivals(&self, other: &Draft) -> bool {
        std::mem::discriminant(&self.effect.action) == std::mem::discriminant(&other.effect.action)
            && self.operand() == other.operand()
    }

    fn guarded(mut self, condition: &Expr) -> Draft {
        let both = |inner| apply(Op::And.w32(), vec![condition.clone(), inner]);
        self.effect.guard = Some(self.effect.guard.map_or_else(|| condition.clone(), both));
        self
    }

    fn finish(mut self) -> Effect {
        let (bits, width) = (self.element.bits, self.element.width());
        let is_boolean = self.written.is_some_and(|(_, written)| written.gives_boolean());
        if let Action::Write { value, .. } = &mut self.effect.action
            && u32::from(bits) < width.bits()
            && !(is_boolean && bits == 1)
        {
            *value = with_constant(Op::And.at(width), value.clone(), (1 << bits) - 1);
        }
        self.effect
    }
}

struct Body<'r, 'a> {
    typer: Typer<'r, 'a>,
    reader: &'r Reader<'a>,
    operands: &'r [Chosen<'r, 'a>],
    timing: Timing,
}

impl<'a> Reader<'a> {
    /// The effects, and the registers that they name. A guard's condition reads the last operand, which the
    /// statements do not see.
    pub fn effects(
        &self,
        statements: &'a [Statement],
        operands: &[Chosen<'_, 'a>],
        guard: Option<&'a ast::Expr>,
        timing: Timing,
    ) -> Checked<(Vec<Effect>, Vec<Register>)> {
        let (own, guarding) = operands.split_at(operands.len() - usize::from(guard.is_some()));
        let mut typer = Typer::new(self, Setting::Operation, own.iter().map(binding).collect());
        typer.declared = operands.last().map_or(0, |last| last.positions().end.into());
        let mut body = Body { typer, reader: self, operands: own, timing };
        let mut drafts = body.block(statements)?;
        if let Some(guard) = guard {
            body.typer.scope = guarding.iter().map(binding).collect();
            let condition = is_true(&body.typer.integer(guard)?);
            drafts = drafts.into_iter().map(|draft| draft.guarded(&condition)).collect();
        }
        self.check_next(&drafts).and(self.check_memory(&drafts))?;
        let mut effects = Vec::new();
        drafts.into_iter().for_each(|draft| split_pair(draft.finish(), own, &mut effects));
        Ok((effects, body.typer.implicit))
    }

    /// What follows `takes`.
    pub fn varying_latency(&self, written: &'a ast::Expr, operands: &[Chosen<'_, 'a>]) -> Checked<Expr> {
        Typer::new(self, Setting::Pattern, operands.iter().map(binding).collect()).word(written)
    }

    fn check_next(&self, drafts: &[Draft]) -> Checked<()> {
        let reads_pc = |draft: &Draft| draft.effect.expressions().any(|tree| tree.any(|part| *part == Expr::Pc));
        let jump = drafts.iter().map(|draft| &draft.effect).find(|effect| matches!(effect.action, Action::Jump { .. }));
        let reads_next = |draft: &&Draft| draft.effect.expressions().any(|tree| tree.any(|part| *part == Expr::Next));
        let check = |draft: &Draft| match jump {
            None => Err(self.error(draft.span, "`next` has a meaning only in an operation that jumps")),
            Some(jump) if draft.effect.latency > jump.latency => {
                Err(self.error(draft.span, "a write of `next` cannot have a longer latency than the jump"))
            }
            Some(_) if drafts.iter().any(reads_pc) => {
                Err(self.error(draft.span, "an operation can read `next` or `pc`, but not both"))
            }
            Some(_) => Ok(()),
        };
        check_all(drafts.iter().filter(reads_next).map(check)).map(drop)
    }

    fn check_memory(&self, drafts: &[Draft]) -> Checked<()> {
        let mut loads = Vec::new();
        let mut stores = Vec::new();
        for draft in drafts {
            if let Action::Store { opcode, address, .. } = &draft.effect.action {
                stores.push((opcode.access_bytes(), address));
            }
            for tree in draft.effect.expressions() {
                tree.visit(&mut |part| {
                    if matches!(part, Expr::Apply(opcode, _) if opcode.op.is_load()) && !loads.contains(&part) {
                        loads.push(part);
                    }
                });
            }
            let is_update = match (&loads[..], &stores[..]) {
                ([Expr::Apply(load, from)], &[(bytes, to)]) => load.access_bytes() == bytes && from[0] == *to,
                _ => false,
            };
            if loads.len() + stores.len() > 1 && !is_update {
                let message = "an operation can make only one load or one store, unless it stores just where it loads";
                return Err(self.error(draft.span, message));
            }
        }
        Ok(())
    }
}

impl<'a> Body<'_, 'a> {
    fn block(&mut self, statements: &'a [Statement]) -> Checked<Vec<Draft>> {
        let outer = self.typer.scope.len();
        let mut drafts = Vec::new();
        let checked = check_all(statements.iter().map(|statement| {
            self.statement(statement)?.into_iter().try_for_each(|draft| self.append(&mut drafts, draft))
        }));
        self.typer.scope.truncate(outer);
        checked.map(|_| drafts)
    }

    /// Where two writes of one operand both happen, the later wins.
    fn append(&self, drafts: &mut Vec<Draft>, later: Draft) -> Checked<()> {
        let Some(earlier) = drafts.iter_mut().find(|earlier| earlier.rivals(&later)) else {
            drafts.push(later);
            return Ok(());
        };
        let Some(condition) = later.effect.guard.clone() else { return Err(self.clash(&later)) };
        let guard = earlier.effect.guard.clone().map(|first| apply(Op::Or.w32(), vec![first, condition.clone()]));
        *earlier = self.merge(condition, &later, earlier, guard, later.span)?;
        Ok(())
    }

    fn clash(&self, later: &Draft) -> Reported {
        let message = match later.effect.action {
            Action::Write { .. } => "this overwrites an earlier write of the same operation",
            Action::Store { .. } => "an operation can make only one store",
            Action::Jump { .. } => "an operation can have only one `goto`",
        };
        self.reader.error(later.span, message)
    }

    /// One write of `then`'s value where `condition` holds, and of `otherwise`'s where not.
    fn merge(
        &self,
        condition: Expr,
        then: &Draft,
        otherwise: &Draft,
        guard: Option<Expr>,
        span: Span,
    ) -> Checked<Draft> {
        let (Some((operand, first)), Some((_, second))) = (&then.written, &otherwise.written) else {
            return Err(self.clash(if then.span == span { then } else { otherwise }));
        };
        let (latency, readiness) = (then.effect.latency, then.effect.readiness);
        if (latency, readiness) != (otherwise.effect.latency, otherwise.effect.readiness) {
            return Err(self.reader.error(span, "the writes of one operand must have the same timing"));
        }
        let written = Written::choice(&condition, first, second, then.element.width());
        let mut draft = Draft::write(*operand, written, then.element, Timing { latency, readiness }, span);
        draft.effect.guard = guard;
        self.check_write(&draft).map(|()| draft)
    }

    fn check_write(&self, draft: &Draft) -> Checked<()> {
        let is_load = |part: &Expr| matches!(part, Expr::Apply(opcode, _) if opcode.op.is_load());
        if draft.effect.unspecified.as_ref().is_some_and(|condition| condition.any(is_load)) {
            return Err(self.reader.error(draft.span, "whether a result is unspecified cannot depend on a load"));
        }
        draft.effect.expressions().try_for_each(|tree| self.typer.check_size(tree, draft.span))
    }

    fn statement(&mut self, statement: &'a Statement) -> Checked<Vec<Draft>> {
        let span = statement.span;
        self.reader.spend(span, 1)?;
        let (action, after, readiness) = match &statement.value {
            StatementKind::Let { name, value } => return self.bind(name, value).map(|()| Vec::new()),
            StatementKind::If { condition, then, otherwise } => return self.conditional(condition, then, otherwise),
            StatementKind::Write { place, value, after } => return Ok(vec![self.write(place, value, after, span)?]),
            StatementKind::Store { name, arguments, after } => {
                (self.store(name, arguments), after, Readiness::Undefined)
            }
            StatementKind::Goto { target, after } => (self.jump(target), after, Readiness::Exact),
        };
        if let Some(keyword) = after.as_ref().and_then(|after| after.readiness.as_ref()) {
            return Err(self
                .reader
                .error(keyword.span, format!("only a write of a register can be `{}`", keyword.value)));
        }
        let latency = after.as_ref().map_or(Ok(self.timing.latency), |after| self.reader.latency(&after.cycles))?;
        let effect = Effect { guard: None, action: action?, latency, readiness, unspecified: None };
        Ok(vec![Draft { effect, span, element: Element::WORD, written: None }])
    }

    fn bind(&mut self, name: &'a Name, value: &'a ast::Expr) -> Checked<()> {
        if self.typer.scope.len() >= MAX_BINDINGS + self.operands.len() {
            return Err(self.reader.error(name.span, format!("an operation has at most {MAX_BINDINGS} `let`s")));
        }
        let value = self.typer.value_or_vector(value);
        self.typer.scope.push((&name.value, Binding::Local(value.clone())));
        value.map(drop)
    }

    fn conditional(
        &mut self,
        test: &'a ast::Expr,
        then: &'a [Statement],
        otherwise: &'a [Statement],
    ) -> Checked<Vec<Draft>> {
        let (value, then, otherwise) = (self.typer.integer(test), self.block(then), self.block(otherwise));
        let (value, then, mut otherwise) = (value?, then?, otherwise?);
        let condition = is_true(&value);
        if let Expr::Const(holds) = condition {
            return Ok(if holds != 0 { then } else { otherwise });
        }
        let mut drafts = Vec::new();
        for first in then {
            let Some(position) = otherwise.iter().position(|second| second.rivals(&first)) else {
                drafts.push(first.guarded(&condition));
                continue;
            };
            let second = otherwise.remove(position);
            let guard = match [&first, &second].map(|draft| draft.effect.guard.clone()) {
                [None, None] => None,
                guards => {
                    let [first, second] = guards.map(|guard| guard.unwrap_or(Expr::Const(1)));
                    Some(apply(Op::Select.w32(), vec![condition.clone(), first, second]))
                }
            };
            drafts.push(self.merge(condition.clone(), &first, &second, guard, second.span)?);
        }
        drafts.extend(otherwise.into_iter().map(|draft| draft.guarded(&is_false(&value))));
        drafts
            .iter()
            .flat_map(|draft| &draft.effect.guard)
            .try_for_each(|guard| self.typer.check_size(guard, test.span))?;
        Ok(drafts)
    }

    fn write(&mut self, place: &Place, value: &'a ast::Expr, after: &Option<ast::Delay>, span: Span) -> Checked<Draft> {
        let destination = self.destination(place);
        let width = destination.ok().map(|(_, element, _)| element.width());
        let written = self.right_side(value, width);
        let (operand, element, mut timing) = destination?;
        let written = written?;
        if let Some(after) = after {
            timing.latency = self.reader.latency(&after.cycles)?;
            timing.readiness = after.readiness.as_ref().map_or(timing.readiness, readiness);
        }
        let draft = Draft::write(operand, written, element, timing, span);
        if draft.effect.unspecified.is_some() {
            self.check_write(&draft)?;
        }
        Ok(draft)
    }

    /// The right side of a write, which alone may be a label or unspecified. Without a `width` it is only checked.
    fn right_side(&mut self, value: &'a ast::Expr, width: Option<Width>) -> Checked<Written> {
        match &value.value {
            ExprKind::Place(place) if self.typer.is_unspecified(place) => Ok(Written::UNSPECIFIED),
            ExprKind::Parenthesised(inner) if self.may_be_unspecified(inner) => self.right_side(inner, width),
            ExprKind::Choice(parts) if self.may_be_unspecified(value) => {
                let test = self.typer.integer(&parts[0]);
                let then = self.arm(&parts[1], width);
                let otherwise = self.arm(&parts[2], width);
                Ok(Written::choice(&is_true(&test?), &then?, &otherwise?, width.ok_or(Reported)?))
            }
            _ => match self.label(value) {
                Some(label) => {
                    let address = Value::new(Sort::Integer, Width::W32, label);
                    self.specified(&address, value.span, width)
                }
                None => self.arm(value, width),
            },
        }
    }

    fn arm(&mut self, value: &'a ast::Expr, width: Option<Width>) -> Checked<Written> {
        if self.may_be_unspecified(value) {
            let reader = self.reader;
            return reader.nested(value.span, || self.right_side(value, width));
        }
        let typed = self.typer.value_or_vector(value)?;
        self.specified(&typed, value.span, width)
    }

    fn specified(&self, typed: &Value, span: Span, width: Option<Width>) -> Checked<Written> {
        let value = self.typer.fit(typed, width.ok_or(Reported)?, span)?;
        Ok(Written::specified(value, typed.sort == Sort::Boolean))
    }

    fn may_be_unspecified(&self, value: &ast::Expr) -> bool {
        match &value.value {
            ExprKind::Place(place) => self.typer.is_unspecified(place),
            ExprKind::Parenthesised(inner) => self.may_be_unspecified(inner),
            ExprKind::Choice(parts) => parts[1..].iter().any(|arm| self.may_be_unspecified(arm)),
            _ => false,
        }
    }

    fn destination(&mut self, place: &Place) -> Checked<(u8, Element, Timing)> {
        let what = match self.typer.binding(place) {
            Some(&Binding::Operand(operand, _)) => {
                match self.operands.iter().find(|chosen| chosen.at == operand).map(|chosen| chosen.choice) {
                    Some(Alternative {
                        kind: Kind::Registers(_, element) | Kind::Pairs(_, element), latency, ..
                    }) => {
                        let latency = latency.unwrap_or(self.timing.latency);
                        return Ok((operand, *element, Timing { latency, ..self.timing }));
                    }
                    _ => "an immediate",
                }
            }
            Some(Binding::Label(_)) => "a label",
            Some(Binding::Local(_)) => "bound by `let`",
            None if place.index.is_none() && self.reader.parameter(&place.name).is_some() => "a parameter",
            None if place.index.is_none() && place.name.value == "next" => "changed only by `goto`",
            None => {
                let (operand, register) = self.typer.implicit_operand(place)?;
                return Ok((operand, self.reader.registers.file_of(register).element, self.timing));
            }
        };
        Err(self.reader.error(place.span, format!("cannot write to `{}`, which is {what}", place.name.value)))
    }

    fn store(&mut self, name: &Name, arguments: &'a [ast::Expr]) -> Checked<Action> {
        let sized = STORES.iter().find(|(known, _)| *known == name.value).map(|&(_, opcode)| opcode);
        if sized.is_none() && name.value != STORE_VECTOR {
            return Err(self.reader.unknown(
                "statement",
                name,
                STORES.map(|(name, _)| name).into_iter().chain([STORE_VECTOR]),
            ));
        }
        self.typer.check_arity(name, arguments, 2)?;
        let address = self.typer.word(&arguments[0]);
        let value = self.typer.value_or_vector(&arguments[1])?;
        let opcode = sized.unwrap_or(Op::Store.at(value.natural().0.max(Width::W64)));
        let value = self.typer.fit(&value, opcode.input_width(1), arguments[1].span)?;
        Ok(Action::Store { opcode, address: address?, value })
    }

    fn jump(&mut self, target: &'a ast::Expr) -> Checked<Action> {
        Ok(Action::Jump { target: self.label(target).map_or_else(|| self.typer.word(target), Ok)? })
    }

    /// The operand, if `written` is a label and nothing more.
    fn label(&self, written: &ast::Expr) -> Option<Expr> {
        match &written.value {
            ExprKind::Parenthesised(inner) => self.label(inner),
            ExprKind::Place(place) if let Some(&Binding::Label(operand)) = self.typer.binding(place) => {
                Some(Expr::Operand(operand))
            }
            _ => None,
        }
    }
}
