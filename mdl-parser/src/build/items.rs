//! Top-level declarations, and the entries of their blocks.

use super::expressions::place;
use super::operations::{alternative, family, guard, register_range, reservation};
use super::{Built, Node, encodings, platform, unescape};
use crate::ast::{self, Binary, Entry, EntryKind, ExprKind, Item, ItemKind, Spanned};
use crate::grammar::Rule;

pub(super) fn item(mut node: Node) -> Built<Item> {
    let span = node.keywords(1);
    let form_set = |node: &mut Node| node.child(Rule::form_set).names();
    let value = match node.rule {
        Rule::version => ItemKind::Version(node.expression()?),
        Rule::include if node.has(Rule::less) => ItemKind::Include { path: node.name(), standard: true },
        Rule::include => ItemKind::Include { path: node.string()?, standard: false },
        Rule::parameter => ItemKind::Parameter { name: node.name(), value: node.expression()? },
        Rule::register_file => ItemKind::RegisterFile(ast::RegisterFile {
            name: node.name(),
            count: node.expression()?,
            element: match node.optional(Rule::vector) {
                Some(mut vector) => ast::RegisterType::Vector(vector.expression()?),
                None => ast::RegisterType::Named(node.name()),
            },
            entries: entries(node)?,
        }),
        Rule::pairs => ItemKind::Pairs(ast::Pairs {
            name: node.name(),
            registers: node.each(Rule::register_range, register_range)?,
            syntax: node.string()?,
        }),
        Rule::cluster => ItemKind::Cluster(node.each(Rule::register_range, register_range)?),
        Rule::guard => ItemKind::Guard(guard(node)?),
        Rule::class => ItemKind::Class { name: node.name(), alternatives: node.each(Rule::alternative, alternative)? },
        Rule::immediate => ItemKind::Immediate(immediate(node)?),
        Rule::label => ItemKind::Label(ast::Label {
            name: node.name(),
            signed: node.has(Rule::kw_signed),
            bits: node.expression()?,
            absolute: node.has(Rule::kw_absolute),
            anchor: node.names().pop(),
            align: node.optional_expression()?,
        }),
        Rule::relocation => ItemKind::Relocation(ast::Relocation {
            name: node.name(),
            argument: node.name(),
            range: node.name(),
            value: node.expression()?,
            syntax: node.string()?,
        }),
        Rule::unit if node.has(Rule::colon) => ItemKind::Unit { name: node.name(), count: node.expression()? },
        Rule::unit => ItemKind::UnitAlias { name: node.name(), units: node.names() },
        Rule::issue => ItemKind::Issue(node.each(Rule::reservation, reservation)?),
        Rule::timing => ItemKind::Timing(node.readiness().expect("the grammar requires a readiness")),
        Rule::operation | Rule::family => ItemKind::Family(family(node)?),
        Rule::bypass => ItemKind::Bypass {
            producers: form_set(&mut node),
            consumers: form_set(&mut node),
            latency: node.expression()?,
        },
        Rule::hot_spot => ItemKind::HotSpot {
            unit: node.name(),
            name: node.name(),
            distance: node.expression()?,
            consumers: form_set(&mut node),
        },
        Rule::bundle_stall => ItemKind::Stall(node.expression()?),
        Rule::exclusion if node.has(Rule::kw_target) => ItemKind::ExclusionAtTarget(form_set(&mut node)),
        Rule::exclusion if node.has(Rule::kw_after) => {
            ItemKind::ExclusionAfter { forms: form_set(&mut node), jumps: form_set(&mut node) }
        }
        Rule::exclusion => ItemKind::Exclusion { first: form_set(&mut node), second: form_set(&mut node) },
        Rule::function => {
            ItemKind::Function(ast::Function { name: node.name(), arguments: node.names(), body: node.expression()? })
        }
        Rule::rewrite | Rule::lowering | Rule::mutation => ItemKind::Rule(rule(node)?),
        Rule::abi => ItemKind::Abi(entries(node)?),
        Rule::memory => ItemKind::Memory(entries(node)?),
        Rule::region => ItemKind::Region(platform::region(node)?),
        Rule::cache => ItemKind::Cache(platform::cache(node)?),
        Rule::device => ItemKind::Device(platform::device(node)?),
        Rule::assembly => ItemKind::Assembly(entries(node)?),
        Rule::cost => ItemKind::Cost(node.expression()?),
        Rule::nans => ItemKind::Nans {
            bits: node.each(Rule::nan_bits, |mut nan| Ok((nan.name(), nan.expression()?)))?,
            propagating: node.has(Rule::kw_propagating),
        },
        Rule::encoding => ItemKind::Encoding(entries(node)?),
        Rule::encode => ItemKind::Encode(encodings::encode(node)?),
        Rule::field => ItemKind::Field(encodings::field(node)?),
        _ => ItemKind::Platform(entry(node)?.expect("the other items are entries")),
    };
    Ok(Spanned { value, span })
}

fn immediate(mut node: Node) -> Built<ast::Immediate> {
    // `BITS << SHIFT` has parsed as one expression.
    let (bits, shift) = match node.expression()? {
        Spanned { value: ExprKind::Binary(Binary::ShiftLeft, sides), .. } => {
            let [bits, shift] = *sides;
            (bits, Some(shift))
        }
        bits => (bits, None),
    };
    Ok(ast::Immediate {
        name: node.name(),
        signed: node.has(Rule::kw_signed),
        bits,
        shift,
        numeric: node.has(Rule::kw_numeric),
        reservations: node.each(Rule::reservation, reservation)?,
        extra_bytes: node.optional_expression()?,
    })
}

fn rule(mut node: Node) -> Built<ast::Rule> {
    Ok(ast::Rule {
        name: node.name(),
        lowering: node.rule == Rule::lowering,
        mutating: node.rule == Rule::mutation,
        variables: node.each(Rule::variable, |mut variable| Ok((variable.name(), variable.name())))?,
        left: node.expression()?,
        both_ways: node.has(Rule::both_ways),
        right: node.expression()?,
        guard: node.optional_expression()?,
        reassociating: node.has(Rule::kw_reassociating),
        assumed: node.has(Rule::kw_assumed),
    })
}

fn entries(mut block: Node) -> Built<Vec<Entry>> {
    block.take(|_| true).filter_map(|node| entry(node).transpose()).collect()
}

/// `None` for a child that is not an entry.
fn entry(mut node: Node) -> Built<Option<Entry>> {
    let register = |node: &mut Node| place(node.child(Rule::place));
    let registers = |node: &mut Node| node.each(Rule::register_range, register_range);
    let value = match node.rule {
        Rule::names => {
            let names = node.take(|rule| matches!(rule, Rule::name | Rule::string));
            let name = |name: Node| if name.rule == Rule::string { unescape(name) } else { Ok(name.word()) };
            EntryKind::Names(names.map(name).collect::<Built<_>>()?)
        }
        Rule::prefix => EntryKind::Prefix(node.string()?),
        Rule::zero => EntryKind::Zero(register(&mut node)?),
        Rule::constant => EntryKind::Constant(register(&mut node)?, node.expression()?),
        Rule::alias => EntryKind::Alias(node.name(), register(&mut node)?),
        Rule::reads_on => EntryKind::ReadsOn(node.names()),
        Rule::writes_on => EntryKind::WritesOn(node.names()),
        Rule::fill => EntryKind::Fill(node.name()),
        Rule::clang => EntryKind::Clang(node.name()),
        Rule::convention => EntryKind::Convention(node.names()),
        Rule::stack_pointer => {
            EntryKind::StackPointer { register: register(&mut node)?, alignment: node.optional_expression()? }
        }
        Rule::link => EntryKind::Link(register(&mut node)?),
        Rule::callee => EntryKind::Callee(register(&mut node)?),
        Rule::argument_registers => EntryKind::Arguments(registers(&mut node)?),
        Rule::result_registers => EntryKind::Results(registers(&mut node)?),
        Rule::float_registers if node.has(Rule::kw_arguments) => EntryKind::FloatArguments(registers(&mut node)?),
        Rule::float_registers => EntryKind::FloatResults(registers(&mut node)?),
        Rule::preserved => EntryKind::Preserved(registers(&mut node)?),
        Rule::reserved => EntryKind::Reserved(registers(&mut node)?),
        Rule::supplies => EntryKind::Supplies(node.each(Rule::supplied, |mut routine| {
            Ok((routine.name(), routine.optional(Rule::string).map(unescape).transpose()?))
        })?),
        Rule::base => EntryKind::Base(node.expression()?),
        Rule::memory_size => EntryKind::Size(node.expression()?),
        Rule::stack_size => EntryKind::StackSize(node.expression()?),
        Rule::unaligned => EntryKind::Unaligned,
        Rule::ordered => EntryKind::Ordered,
        Rule::reset => EntryKind::Reset(node.expression()?),
        Rule::comment => EntryKind::Comment(node.string()?),
        Rule::header => EntryKind::Header(node.string()?),
        Rule::routine => EntryKind::Routine { symbol: node.name(), text: node.string()? },
        Rule::bundle => EntryKind::Bundle(node.string()?, node.string()?),
        Rule::nop => EntryKind::Nop { text: node.string()?, size: node.optional_expression()? },
        Rule::endian => EntryKind::Endian(node.name()),
        Rule::pointer => EntryKind::Pointer(node.expression()?),
        Rule::word_size => EntryKind::WordSize(node.expression()?),
        Rule::nop_layout => EntryKind::NopLayout(encodings::layout(node.child(Rule::layout))?),
        Rule::slot_nop => {
            EntryKind::SlotNop { unit: node.name(), layout: encodings::layout(node.child(Rule::layout))? }
        }
        Rule::slots => EntryKind::Slots(node.names()),
        Rule::order => EntryKind::Order(node.names()),
        Rule::counting => EntryKind::Counting(node.name()),
        Rule::align => EntryKind::Align(node.expression()?),
        Rule::boundary => EntryKind::Within(node.expression()?),
        Rule::count => EntryKind::Count(node.expression()?),
        _ => return Ok(None),
    };
    Ok(Some(Spanned { value, span: node.keywords(if node.rule == Rule::float_registers { 2 } else { 1 }) }))
}
