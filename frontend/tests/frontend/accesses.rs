//! What loads and stores are known to touch, and where they are in the source.

use crate::{function, read};
use mdl_ir::{Access, Module, Object, Slot};

pub const ACCESSES: &str = include_str!("fixtures/accesses.ll");

fn accesses(module: &Module, name: &str) -> Vec<(Access, String)> {
    let insts = function(module, name).blocks.iter().flat_map(|block| &block.insts);
    insts.filter_map(|inst| Some((**inst.access.as_ref()?, module.place(inst.location)?))).collect()
}

#[test]
fn objects_types_and_lines() {
    let module = read(ACCESSES).unwrap();
    let (accesses, places): (Vec<Access>, Vec<String>) = accesses(&module, "objects").into_iter().unzip();
    let (counter, local) = (Object::Global(module.find("counter").unwrap()), Object::Local(Slot::new(0)));
    let found: Vec<_> = accesses.iter().map(|access| (access.object, access.align, access.volatile)).collect();
    let expected = [
        (Object::Restricted(1), 4, false),
        (Object::Parameter(2), 2, false),
        (Object::Unknown, 1, false),
        (Object::ReadOnly, 4, false),
        (counter, 4, true),
        (local, 8, false),
        (local, 4, false),
    ];
    assert_eq!(found, expected);
    assert_eq!(places[..3], ["walk (1).c:5", "walk (1).c:5", "walk.h:70"]);

    let [int, short, byte] = [0, 1, 2].map(|index| Access { object: Object::Unknown, ..accesses[index] });
    assert!(!int.may_alias(&short, &module.tags));
    assert!(int.may_alias(&byte, &module.tags));
}

#[test]
fn scopes_that_a_cycle_renews_are_dropped() {
    let module = read(ACCESSES).unwrap();
    let scopes = |name| accesses(&module, name).iter().map(|(a, _)| (a.scopes, a.avoided_scopes)).collect::<Vec<_>>();
    assert_eq!(scopes("scopes"), [(1, 0), (0, 1), (0, 0), (0, 0)]);
    assert_eq!(scopes("irreducible"), [(0, 0)]);
    assert_eq!(accesses(&module, "scopes")[0].1, "test.ll:29");
}
