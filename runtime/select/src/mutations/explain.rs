//! Finds the uses of rules on which a mutation rests, which the checker needs as its witness.
//!
//! A match says which sets its pattern's operands matched, and not through which nodes. So the pattern is traced
//! through the sets again. Each node on the way that a rule made brings in that rule, whose left side is traced in turn.
//!
//! For example, `shli v0, 3` matches the node `shl(v0, 3)`, which the rule `x * c => x << log2(c)` made from
//! `mul(v0, 8)`. The witness is that rule with `x = v0` and `c = 8`. The `mul` was read from the program, and needs
//! none.

use super::grow::{GrownNeighbourhood, RuleApplication};
use crate::{Bindings, Node, SetId};
use mdl_core::Expr;
use mdl_ir::Value;
use mdl_ir::witness::{Rewrite, Term};

/// A pattern, or the left side of a rule, that has matched at a node of a set.
pub(super) struct MatchedExpression<'e> {
    pub expr: &'e Expr,
    pub set: SetId,
    pub node: Node,
    pub bound: Bindings,
}

struct RuleTracer<'a> {
    grown: &'a GrownNeighbourhood<'a>,
    /// The positions of the applications that have been met, perhaps more than once.
    used: Vec<usize>,
}

/// The uses of rules on which `matches` rest, each after those that it needs where that is known.
pub(super) fn rewrites_behind<'e>(
    grown: &GrownNeighbourhood,
    matches: impl Iterator<Item = MatchedExpression<'e>>,
) -> Vec<Rewrite> {
    let mut tracer = RuleTracer { grown, used: Vec::new() };
    for matched in matches {
        tracer.trace_node(matched.expr, matched.set, matched.node, &matched.bound);
    }
    let mut rewrites = Vec::new();
    // Tracing a rule's left side adds to the list that is being walked.
    let mut next = 0;
    while let Some(&position) = tracer.used.get(next) {
        let is_repeat = tracer.used[..next].contains(&position);
        next += 1;
        if is_repeat {
            continue;
        }
        let RuleApplication { rule: id, bound, set, from, .. } = grown.applications[position];
        let rule = &grown.selector.machine.rules[id];
        tracer.trace_node(&rule.left, set, from, &bound);
        let terms = bound[..rule.variables.len()].iter().map(|&set| term_of(grown, set)).collect();
        rewrites.push(Rewrite { rule: id, bound: terms });
    }
    rewrites.reverse();
    rewrites
}

impl RuleTracer<'_> {
    /// Whether `expr` matches at `node` with these bindings. If so, the applications on the way have been noted.
    fn trace_node(&mut self, expr: &Expr, set: SetId, node: Node, bound: &Bindings) -> bool {
        let Expr::Apply(opcode, parts) = expr else { return false };
        if *opcode != node.opcode {
            return false;
        }
        let is_match = self.trace_inputs(parts, node, bound)
            || (opcode.op.is_commutative() && self.trace_inputs(parts, node.swapped(), bound));
        if is_match
            && let Some(maker) = self.grown.applications.iter().position(|made| made.set == set && made.to == node)
        {
            self.used.push(maker);
        }
        is_match
    }

    /// Whether each of `parts` matches its input of `node`. If not, nothing has been noted.
    fn trace_inputs(&mut self, parts: &[Expr], node: Node, bound: &Bindings) -> bool {
        let noted_before = self.used.len();
        let all_match = parts.iter().zip(node.inputs).all(|(part, input)| self.trace_set(part, input, bound));
        if !all_match {
            self.used.truncate(noted_before);
        }
        all_match
    }

    fn trace_set(&mut self, expr: &Expr, set: SetId, bound: &Bindings) -> bool {
        let sets = &self.grown.sets;
        match expr {
            Expr::Operand(operand) => bound[*operand as usize] == set,
            Expr::Const(bits) => sets.number(set) == Some(*bits),
            _ => sets.nodes(set).iter().any(|&node| self.trace_node(expr, set, node, bound)),
        }
    }
}

/// A set as the checker can read it: a leaf, a value of the neighbourhood, or else its first node.
fn term_of(grown: &GrownNeighbourhood, set: SetId) -> Term {
    let width = grown.sets.width(set);
    if let Some(leaf) = grown.sets.leaf(set) {
        return Term::Leaf(leaf, width);
    }
    if let Some(value) = grown.value_sets.iter().position(|&value_set| value_set == set) {
        return Term::Leaf(Value::new(value).into(), width);
    }
    let node = grown.sets.nodes(set)[0];
    Term::Apply(node.opcode, node.inputs().iter().map(|&input| term_of(grown, input)).collect())
}
