//! How a profile recognises a function. Any change here needs a new version of the format.

use super::Shape;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Block, Function, Kind, Linkage, Module, SymbolId};

/// One word. That of a `static` function starts with the stem of its file, and lacks the number that linking adds
/// to tell it from its namesakes, so that it depends on neither the folder nor the other inputs.
pub(super) fn name(module: &Module, id: SymbolId, function: &Function) -> String {
    let symbol = &module.symbols[id];
    let mut name = symbol.name.as_str();
    if symbol.linkage != Linkage::Local {
        return escaped(name);
    }
    while let Some((start, _)) = name.rsplit_once('.').filter(|(_, end)| end.parse::<u32>().is_ok()) {
        name = start;
    }
    let path = if function.location.line == 0 { "" } else { &module.sources[function.location.source] };
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    escaped(&format!("{}:{name}", file.rsplit_once('.').map_or(file, |(stem, _)| stem)))
}

fn escaped(name: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !matches!(byte, b'%' | b'#');
    let spell = |byte: u8| if is_plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    if name.is_empty() { "%".to_owned() } else { name.bytes().map(spell).collect() }
}

pub(super) struct Outline {
    pub shape: Shape,
    /// The blocks with several edges, in reverse post-order.
    pub branches: Vec<Block>,
}

impl Outline {
    pub fn of(function: &Function) -> Outline {
        let order = reverse_post_order(function);
        let mut position = index_vec::index_vec![0; function.blocks.len()];
        order.iter().zip(0u32..).for_each(|(&block, number)| position[block] = number);
        let mut words = Vec::new();
        for data in order.iter().map(|&block| &function.blocks[block]) {
            words.push(data.edges.len() as u32);
            words.extend(data.edges.iter().map(|edge| position[edge.to]));
            if let Kind::Switch(cases) = &data.terminator().kind {
                words.extend(cases);
            }
        }
        let edges = |block: &Block| function.blocks[*block].edges.len();
        let branches: Vec<Block> = order.into_iter().filter(|block| edges(block) > 1).collect();
        Outline { shape: Shape { hash: fnv1a(&words), branches: branches.iter().map(edges).collect() }, branches }
    }
}

/// The standard library's hashes may change from one release to the next.
fn fnv1a(words: &[u32]) -> u64 {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
