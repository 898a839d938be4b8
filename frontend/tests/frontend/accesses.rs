//! What loads and stores are known to touch, and where they are in the source.

use crate::{function, read, run};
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

#[test]
fn volatile_and_inline_blocks_are_written_in_place() {
    for (bytes, align) in [(0, 4), (3, 4), (6, 2), (8, 4), (17, 1), (80, 4)] {
        let cases = [
            ("memcpy", 100, 0, true),
            ("memcpy.inline", 100, 0, false),
            ("memmove", 4, 0, true),
            ("memmove", 0, 4, true),
            ("memset", 4, 0, true),
        ];
        for ((name, to, from, volatile), size) in cases.into_iter().flat_map(|c| [(c, "%n"), (c, "BYTES")]) {
            let mut expected: Vec<u8> = (0..200).collect();
            let initial: String = expected.iter().map(|byte| format!("\\{byte:02X}")).collect();
            let source = if name == "memset" {
                expected[to..to + bytes].fill(0xab);
                "i8 -85".to_owned()
            } else {
                expected.copy_within(from..from + bytes, to);
                format!("ptr align {align} getelementptr (i8, ptr @data, i32 {from})")
            };
            let text = format!(
                "@data = global [200 x i8] c\"{initial}\", align 4
                declare void @llvm.{name}()
                define void @write(i32 %n) {{
                    call void @llvm.{name}(ptr align {align} getelementptr (i8, ptr @data, i32 {to}), {source}, i32 {size}, i1 {volatile})
                    ret void
                }}
                define [200 x i8] @f() {{
                    call void @write(i32 BYTES)
                    %all = load [200 x i8], ptr @data
                    ret [200 x i8] %all
                }}"
            );
            let module = read(&text.replace("BYTES", &bytes.to_string())).unwrap();
            assert_eq!(run(&module, "f", &[]), expected.into_iter().map(u64::from).collect::<Vec<_>>(), "{text}");
            let accesses = accesses(&module, "write");
            assert!(accesses.iter().all(|(access, _)| access.volatile == volatile), "{text}");
            assert!(bytes == 0 || !accesses.is_empty(), "{text}");
        }
    }
}
