use crate::{Fixture, sample, segment};
use mdl_core::MemoryMap;
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Label};
use mdl_ir::{Address, Error};

const CODE: u32 = Image::CODE_BASE;

/// Links with data from 0x2000 to 0x10000.
fn link(mut fixture: Fixture) -> Result<Image, Error> {
    fixture.machine.memory = MemoryMap::hosted(0x1000, 0xf000, 0x1000);
    mdl_object::image(&fixture.program())
}

fn words(image: &Image) -> Vec<u32> {
    let fields = image.code.iter().flat_map(|(_, bundle)| bundle).flat_map(|operation| &operation.fields);
    let word = |field: &Field| match field {
        Field::Word(word) => Some(*word),
        Field::Register(_) => None,
        _ => panic!("{field:?} is not resolved"),
    };
    fields.filter_map(word).collect()
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

#[test]
fn everything_has_its_address() {
    let image = link(sample()).unwrap();
    let starts: Vec<u32> = image.code.iter().map(|(address, _)| address - CODE).collect();
    assert_eq!(starts, [0, 4, 8, 12, 16, 20, 24, 28, 36, 40]);
    assert_eq!(image.functions, [(CODE, "main".into()), (CODE + 40, "helper".into())]);
    assert_eq!(words(&image), [0x3000, -0x7e0i32 as u32, CODE + 36, 0xffff_f000, -5i32 as u32, 0x20, CODE + 40]);
    let data = [
        (0x1ff0, [&bytes(&[0x1ff8, 0])[..], b"main\0"].concat()),
        (0x2000, b"a\"\\\n1\0".to_vec()),
        (0x2008, bytes(&[7, 0x2001, 0])),
        (0x3020, bytes(&[CODE + 36, CODE])),
        (0x3028, bytes(&[0, 1 << 31])),
    ];
    assert_eq!(image.data, data);
    assert_eq!((image.entry, image.arguments, image.at_exit), (CODE, vec![1, 0x1ff0], None));
    assert_eq!(image.sources.raw, ["a.c"]);
}

#[test]
fn the_platform_s_symbols() {
    let used = ["__mdlc_write", "__mdlc_trap", Image::HEAP_START, Image::HEAP_END];
    let mut f = Fixture::rv32(&(used.map(|name| format!("declare @{name}\n")).concat() + "weak declare @absent"));
    f.define_straight("__mdlc_trap", vec![vec![]]);
    f.define_straight(Image::AT_EXIT, vec![vec![]]);
    let mut bundles = used.map(|name| f.call(name)).to_vec();
    bundles.push(vec![f.op("j", &[Field::Address(Address { target: f.symbol("absent"), offset: 0, part: None })])]);
    f.define_straight("main", bundles);
    let image = link(f).unwrap();
    assert_eq!(
        words(&image),
        [Service::Write.address(), Service::Trap.address(), 0x2000, 0x1_0000, Service::Trap.address()]
    );
    assert_eq!((image.at_exit, image.entry), (Some(CODE + 4), CODE + 8));
}

#[test]
fn what_cannot_be_linked() {
    let error = |items: &str, function: &str| {
        let mut f = Fixture::rv32(&format!("declare @missing\n{items}"));
        f.define_straight(function, if items.is_empty() { vec![f.call("missing")] } else { vec![] });
        link(f).unwrap_err().to_string()
    };
    assert_eq!(error("data @main", "other"), "the program has no `main`");
    assert_eq!(error("", "main"), "a.c:3: `missing` is not defined, but `main` uses it");
    assert_eq!(error("data @p { address 0: @missing }", "main"), "`missing` is not defined, but `p` uses it");
    assert_eq!(
        error("data @a size 0xfffffff0\ndata @b size 0xfffffff0", "main"),
        "the data takes 8589934560 bytes, but the memory has 57344 beside the stack"
    );
}

#[test]
fn a_branch_reaches_exactly_its_range() {
    let over = |nops: usize| {
        let mut f = Fixture::rv32("");
        let branch = f.op("beq", &[f.register("a0"), f.register("a1"), Field::Label(Label::new(2))]);
        let segments = [(vec![vec![branch]], &[2, 1][..]), (vec![vec![]; nops], &[2]), (vec![vec![]], &[])];
        f.define("main", segments.map(|(bundles, next)| segment(bundles, next)).into(), Vec::new());
        link(f).map(|image| words(&image)).map_err(|error| error.to_string())
    };
    assert_eq!(over(1022), Ok(vec![CODE + 4092]));
    assert_eq!(over(1023), Err("a.c:3: in `main`: `beq` cannot reach its target, 4096 bytes away".into()));
}
