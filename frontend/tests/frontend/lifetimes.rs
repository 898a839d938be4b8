//! Which locals share a slot, and what their accesses may then claim.

use crate::{function, read};
use mdl_ir::Function;

/// A function with the locals `%a` of 8 bytes, `%b` of 16 and `%c` of 4. In `body`, `+a` starts a lifetime and `-a`
/// ends one, and `;` parts lines.
fn with_locals(body: &str) -> Function {
    let line = |line: &str| match line.trim().split_at_checked(1) {
        Some(("+", local)) => format!("call void @llvm.lifetime.start.p0(i64 -1, ptr %{local})\n"),
        Some(("-", local)) => format!("call void @llvm.lifetime.end.p0(i64 -1, ptr %{local})\n"),
        _ => format!("{line}\n"),
    };
    let body: String = body.split(';').map(line).collect();
    let text = format!(
        "declare void @llvm.lifetime.start.p0(i64, ptr nocapture)
        declare void @llvm.lifetime.end.p0(i64, ptr nocapture)
        declare i32 @checkpoint() returns_twice
        declare ptr @keeps(ptr)
        declare ptr @reads(ptr captures(none))
        define void @f(i1 %x) {{
            %a = alloca i64, align 8
            %b = alloca [16 x i8], align 1
            %c = alloca i32, align 4
            {body}
            ret void
        }}
        !0 = !{{!1, !1, i64 0}}
        !1 = !{{!\"int\", !2, i64 0}}
        !2 = !{{!\"root\"}}"
    );
    function(&read(&text).unwrap_or_else(|error| panic!("{error}\n{text}")), "f").clone()
}

#[test]
fn only_locals_that_are_never_live_together_share() {
    let cases: [(&str, &[(u32, u32)]); 9] = [
        ("+a; -a; +b; -b; +c; -c", &[(16, 8)]),
        ("+a; +b; -a; +c; -b; -c", &[(8, 8), (16, 1)]),
        ("+a; -a; +b; -b", &[(16, 8), (4, 4)]),
        ("br i1 %x, label %l, label %r; l:; +a; br label %j; r:; +b; br label %j; j:; +c", &[(16, 8), (4, 4)]),
        // `a` is still live in the next iteration.
        ("br label %l; l:; +b; -b; +a; br i1 %x, label %l, label %e; e:", &[(8, 8), (16, 1), (4, 4)]),
        ("%p = getelementptr i8, ptr %a, i32 0; +p; -p; +b; -b", &[(16, 8), (4, 4)]),
        ("+a; %p = getelementptr i8, ptr %a, i32 4; -p; +b; -b", &[(8, 8), (16, 1), (4, 4)]),
        ("+a; -a; +b; %p = select i1 %x, ptr %a, ptr %c; +p", &[(8, 8), (16, 1), (4, 4)]),
        ("+a; %r = call i32 @checkpoint(); -a; +b; -b", &[(8, 8), (16, 1), (4, 4)]),
    ];
    for (body, expected) in cases {
        let slots: Vec<_> = with_locals(body).slots.iter().map(|slot| (slot.bytes, slot.align)).collect();
        assert_eq!(slots, expected, "{body}");
    }
}

#[test]
fn an_access_keeps_its_type_unless_it_may_touch_a_shared_slot() {
    let typed = |callee: &str| {
        let store = |pointer: &str| format!("store i32 0, ptr %{pointer}, !tbaa !0");
        let [shared, own, unknown] = ["a", "c", "p"].map(store);
        let body = format!("+a; %p = call ptr @{callee}(ptr %a); {shared}; {own}; {unknown}; -a; {unknown}; +b; -b");
        let function = with_locals(&body);
        let accesses = function.blocks[0].insts.iter().filter_map(|inst| inst.access.as_deref());
        accesses.map(|access| access.tag.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(typed("keeps"), [false, true, false, true]);
    assert_eq!(typed("reads"), [false, true, true, true]);
}
