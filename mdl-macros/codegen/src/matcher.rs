//! Patterns and rules as `match` trees, and each rule's guard and right side as a function.

use crate::{number, opcode, width};
use mdl_core::plan::{Case, Make, Plan, Recipe, Step, Test};
use mdl_core::{Description, Expr, MAX_OPERANDS, Range, Rule, RuleId};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

pub(crate) fn generate(machine: &Description, plan: &Plan) -> TokenStream {
    let trees = [
        ("match_forms", &plan.forms),
        ("match_rules", &plan.rules),
        ("match_lowerings", &plan.lowerings),
        ("match_mutations", &plan.mutations),
    ];
    let methods = trees.map(|(name, tree)| {
        let (name, tree) = (format_ident!("{name}"), cases(tree));
        quote!(fn #name(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) { #tree })
    });
    let rewrites = machine.rules.iter_enumerated().map(|(id, rule)| rewrite(id, rule, &plan.recipes[id]));
    let (numbers, names): (Vec<_>, Vec<_>) =
        machine.rules.indices().map(|id| (number(id.index()), rewrite_name(id))).unzip();
    quote! {
        impl Matcher for Specialised {
            #(#methods)*

            fn rewrite(&self, rule: RuleId, bound: &Bindings, sets: &mut MutationSets) -> Option<Node> {
                match rule.raw() { #(#numbers => #names(bound, sets),)* _ => None }
            }
        }
        #(#rewrites)*
    }
}

fn slot(index: usize) -> Ident {
    format_ident!("set_{index}")
}

fn cases(cases: &[Case]) -> TokenStream {
    let arms = cases.iter().map(|case| {
        let (opcode, slots, then) = (
            opcode(case.opcode),
            (0..case.opcode.op.arity()).map(|input| slot(case.first_slot + input)),
            steps(&case.then),
        );
        quote!(#opcode => { let [#(#slots,)* ..] = node.inputs; #then })
    });
    quote!(match node.opcode { #(#arms)* _ => {} })
}

fn steps(all: &[Step]) -> TokenStream {
    let step = |step: &Step| match step {
        Step::Open { slot: index, cases: inner } => {
            let (set, inner) = (slot(*index), cases(inner));
            quote!(for node in sets.nodes(#set) { #inner })
        }
        Step::Check { slot: index, test: wanted, then } => {
            let (test, then) = (test(&slot(*index), *wanted), steps(then));
            quote!(if #test { #then })
        }
        Step::Accept { id, slots } => {
            let bound = (0..MAX_OPERANDS).map(|operand| match slots.get(operand).copied().flatten().map(slot) {
                Some(set) => quote!(#set),
                None => quote!(NONE),
            });
            let id = number(*id as usize);
            quote!(accept(found, #id, [#(#bound),*]);)
        }
    };
    all.iter().map(step).collect()
}

fn test(set: &Ident, test: Test) -> TokenStream {
    match test {
        Test::Equals(value) => {
            let value = Literal::u64_unsuffixed(value);
            quote!(sets.number(#set) == Some(#value))
        }
        Test::SameAs(other) => {
            let other = slot(other);
            quote!(#set == #other)
        }
        Test::Fits(Range { bits, shift, signed, numeric, offset }) => {
            let (bits, shift) = (number(bits.into()), number(shift.into()));
            let offset = Literal::i32_unsuffixed(offset);
            quote!(sets.fits(#set, Range { bits: #bits, shift: #shift, signed: #signed, numeric: #numeric, offset: #offset }))
        }
        Test::IsConstant => quote!(sets.is_constant(#set)),
        Test::IsBoolean => quote!(sets.is_boolean(#set)),
    }
}

fn rewrite_name(id: RuleId) -> Ident {
    format_ident!("rewrite_{}", id.index())
}

fn rewrite(id: RuleId, rule: &Rule, recipe: &Recipe) -> TokenStream {
    let (name, documentation) = (rewrite_name(id), format!(" `{}`", rule.name));
    let guard = rule.guard.as_ref().map(guard).map(|holds| quote!(if #holds == 0 { return None; }));
    let made = |inputs: &[usize]| inputs.iter().copied().map(slot).collect::<Vec<_>>();
    let steps = recipe.steps.iter().enumerate().map(|(index, step)| {
        let value = match step {
            Make::Variable(variable) => {
                let variable = number((*variable).into());
                quote!(bound[#variable])
            }
            Make::Const(value, size) => {
                let (value, size) = (Literal::u64_unsuffixed(*value), width(*size));
                quote!(sets.constant(#value, #size))
            }
            Make::Apply(primitive, inputs) => {
                let (primitive, inputs) = (opcode(*primitive), made(inputs));
                quote!(sets.apply(#primitive, &[#(#inputs),*]))
            }
            Make::Relocate(relocation, input) => {
                let (relocation, input) = (number(relocation.index()), slot(*input));
                quote!(sets.relocate(RelocationId::new(#relocation), #input)?)
            }
        };
        let set = slot(index);
        quote!(let #set = #value;)
    });
    let (root, inputs) = (opcode(recipe.opcode), made(&recipe.inputs));
    quote! {
        #[doc = #documentation]
        fn #name(bound: &Bindings, sets: &mut MutationSets) -> Option<Node> {
            #guard
            #(#steps)*
            Some(sets.node(#root, &[#(#inputs),*]))
        }
    }
}

fn guard(expr: &Expr) -> TokenStream {
    match expr {
        Expr::Operand(variable) => {
            let variable = number((*variable).into());
            quote!(sets.number(bound[#variable])?)
        }
        Expr::Const(value) => quote!(#value),
        Expr::Apply(primitive, inputs) => {
            let (primitive, inputs) =
                (opcode(*primitive), (0..3).map(|index| inputs.get(index).map_or(quote!(0), guard)));
            quote!(apply_to(#primitive, [#(#inputs),*]))
        }
        Expr::Next | Expr::Pc | Expr::Relocate(..) => quote!(None::<u64>?),
    }
}
