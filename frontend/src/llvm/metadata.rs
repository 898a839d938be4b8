//! Metadata, parsed one node at a time and only on demand. It holds hints, so a node that makes no sense is ignored.

use super::{Grammar, Pair, Rule, unquote};
use mdl_ir::{AccessTag, InlinedId, Location, Module, SourceId, TagTree};
use pest::Parser;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    /// From `!12`.
    pub(super) fn from_reference(text: &str) -> Option<NodeId> {
        text.strip_prefix('!')?.parse().ok().map(NodeId)
    }
}

pub type NodeTexts<'a> = FxHashMap<NodeId, &'a str>;

/// How many parents a C type may have in the tree of types. Only a cycle has more.
const MAX_ANCESTORS: u32 = 64;
/// How many inlined calls, or blocks of C, a line may lie in. Any further out are dropped, and so is a cycle.
const MAX_NESTING: u32 = 256;

/// What a `DILocation` or a `DISubprogram` says.
struct LineNode {
    line: u32,
    scope: NodeId,
    /// The location of the call, if the line has been inlined.
    inlined_at: Option<NodeId>,
}

pub struct Metadata<'a> {
    texts: &'a NodeTexts<'a>,
    locations: FxHashMap<NodeId, Option<Location>>,
    sources: FxHashMap<NodeId, Option<SourceId>>,
    /// By the scope of an inlined line and the location of its call.
    calls: FxHashMap<(NodeId, NodeId), Option<InlinedId>>,
    tags: FxHashMap<NodeId, Option<AccessTag>>,
}

fn tuple(text: &str) -> Option<Vec<Pair<'_>>> {
    let node = Grammar::parse(Rule::node, text).ok()?.next()?;
    (node.as_rule() == Rule::tuple).then(|| node.into_inner().collect())
}

fn reference(item: &Pair) -> Option<NodeId> {
    NodeId::from_reference(item.as_str())
}

fn string<'a>(item: &Pair<'a>) -> Option<Cow<'a, str>> {
    (item.as_rule() == Rule::text).then(|| unquote(item.as_str()))
}

fn field<'a>(record: &Pair<'a>, name: &str) -> Option<Pair<'a>> {
    record.clone().into_inner().skip_while(|pair| pair.as_rule() != Rule::key || pair.as_str() != name).nth(1)
}

impl<'a> Metadata<'a> {
    pub fn new(texts: &'a NodeTexts<'a>) -> Metadata<'a> {
        Metadata {
            texts,
            locations: FxHashMap::default(),
            sources: FxHashMap::default(),
            calls: FxHashMap::default(),
            tags: FxHashMap::default(),
        }
    }

    fn items(&self, id: NodeId) -> Option<Vec<Pair<'a>>> {
        tuple(self.texts.get(&id)?)
    }

    fn record(&self, id: NodeId) -> Option<Pair<'a>> {
        Grammar::parse(Rule::node, self.texts.get(&id)?).ok()?.next()
    }

    /// The string value of a flag in the tuple `flags`.
    pub fn module_flag(&self, flags: &str, name: &str) -> Option<Cow<'a, str>> {
        tuple(flags)?.iter().find_map(|flag| match &self.items(reference(flag)?)?[..] {
            [_, key, value] if string(key)? == name => string(value),
            _ => None,
        })
    }

    /// The C line of a `DILocation` or a `DISubprogram`.
    pub fn location(&mut self, id: NodeId, module: &mut Module) -> Option<Location> {
        if let Some(&known) = self.locations.get(&id) {
            return known;
        }
        let node = self.line_node(id).filter(|node| node.line != 0);
        let location = node.and_then(|node| self.place(node, 0, module));
        self.locations.insert(id, location);
        location
    }

    fn place(&mut self, node: LineNode, depth: u32, module: &mut Module) -> Option<Location> {
        let source = self.source(node.scope, module)?;
        let call = node.inlined_at.filter(|_| depth < MAX_NESTING);
        let inlined = call.and_then(|call| self.inlined_call(node.scope, call, depth, module));
        Some(Location { source, line: node.line, inlined })
    }

    fn inlined_call(&mut self, scope: NodeId, call: NodeId, depth: u32, module: &mut Module) -> Option<InlinedId> {
        if let Some(&known) = self.calls.get(&(scope, call)) {
            return known;
        }
        let site = self.line_node(call).and_then(|node| self.place(node, depth + 1, module));
        let id = site.zip(self.function_name(scope)).map(|(site, callee)| module.inlined.intern(&callee, site));
        self.calls.insert((scope, call), id);
        id
    }

    /// Of the scopes round a line, only the function has a name.
    fn function_name(&self, scope: NodeId) -> Option<Cow<'a, str>> {
        let outer = |record: &Pair<'a>| self.record(reference(&field(record, "scope")?)?);
        let mut scopes = std::iter::successors(self.record(scope), outer).take(MAX_NESTING as usize);
        string(&scopes.find_map(|record| field(&record, "name"))?)
    }

    fn line_node(&self, id: NodeId) -> Option<LineNode> {
        let mut pairs = Grammar::parse(Rule::node, self.texts.get(&id)?).ok()?;
        let first = pairs.next()?;
        if first.as_rule() == Rule::count {
            let mut next_node = || pairs.next()?.as_str().parse().ok().map(NodeId);
            return Some(LineNode { line: first.as_str().parse().ok()?, scope: next_node()?, inlined_at: next_node() });
        }
        Some(LineNode {
            line: field(&first, "line")?.as_str().parse().ok()?,
            scope: if field(&first, "file").is_some() { id } else { reference(&field(&first, "scope")?)? },
            inlined_at: field(&first, "inlinedAt").as_ref().and_then(reference),
        })
    }

    fn source(&mut self, scope: NodeId, module: &mut Module) -> Option<SourceId> {
        if let Some(&known) = self.sources.get(&scope) {
            return known;
        }
        let file = reference(&field(&self.record(scope)?, "file")?)?;
        let source = match self.sources.get(&file) {
            Some(&known) => known,
            None => Some(module.source(&string(&field(&self.record(file)?, "filename")?)?)),
        };
        self.sources.extend([(scope, source), (file, source)]);
        source
    }

    /// The type by which a `!tbaa` tag accesses memory.
    pub fn access_tag(&mut self, id: NodeId, tree: &mut TagTree) -> Option<AccessTag> {
        if let Some(&known) = self.tags.get(&id) {
            return known;
        }
        let access_type = self.items(id).and_then(|items| reference(items.first()?).and(reference(items.get(1)?)));
        let tag = access_type.and_then(|ty| self.scalar_type(ty, tree, 0));
        self.tags.insert(id, tag);
        tag
    }

    fn scalar_type(&self, id: NodeId, tree: &mut TagTree, depth: u32) -> Option<AccessTag> {
        let items = self.items(id).filter(|items| items.len() <= 3 && depth < MAX_ANCESTORS)?;
        let name = string(items.first()?)?;
        let parent = match items.get(1) {
            Some(parent) => Some(self.scalar_type(reference(parent)?, tree, depth + 1)?),
            None => None,
        };
        Some(tree.intern(&name, parent))
    }

    /// Each alias scope of a list, with its domain.
    pub fn scopes(&self, list: NodeId) -> Option<Vec<(NodeId, NodeId)>> {
        let with_domain = |item: &Pair| {
            let scope = reference(item)?;
            Some((scope, reference(self.items(scope)?.get(1)?)?))
        };
        self.items(list)?.iter().map(with_domain).collect()
    }

    pub fn branch_weights(&self, id: NodeId) -> Option<Vec<u32>> {
        let items = self.items(id)?;
        let weights = items.iter().filter(|item| item.as_rule() == Rule::number);
        // Weights are unsigned, but printed as signed.
        let weights = weights.map(|weight| weight.as_str().parse::<i64>().ok().map(|weight| weight as u32));
        if string(items.first()?)? == "branch_weights" { weights.collect() } else { None }
    }
}
