//! Each kind of alias fact lets loads pass stores, which shows as fewer cycles for the same work.

use mdl_runtime::{Engine, Program};
use mdl_tests::{odd_machine, run, shipped_machines};

/// A copy of eight words from `%from` to `%to`, of which nothing is known unless a field says so.
#[derive(Clone, Copy)]
struct Kernel {
    attribute: &'static str,
    from: &'static str,
    to: &'static str,
    stored_type: &'static str,
}

const UNKNOWN: Kernel = Kernel { attribute: "", from: "ptr %p, i32 0", to: "ptr %q, i32 0", stored_type: "int" };

fn cycles(Kernel { attribute, from, to, stored_type }: Kernel) -> u64 {
    let store_tag = if stored_type == "int" { "!4" } else { "!5" };
    let copy = |at| {
        format!(
            "%source{at} = getelementptr inbounds i32, ptr %from, i32 {at}
            %word{at} = load i32, ptr %source{at}, align 4, !tbaa !4
            %target{at} = getelementptr inbounds i32, ptr %to, i32 {at}
            store i32 %word{at}, ptr %target{at}, align 4, !tbaa {store_tag}\n"
        )
    };
    let copies: String = (0..8).map(copy).collect();
    let text = format!(
        r#"@first = global [32 x i32] [{words}], align 4
@second = global [32 x i32] zeroinitializer, align 4

define i32 @kernel(ptr {attribute} %p, ptr {attribute} %q, i32 %zero, i32 %sixteen) {{
    %from = getelementptr inbounds i32, {from}
    %to = getelementptr inbounds i32, {to}
    {copies}
    %result = load volatile i32, ptr %target7, align 4
    ret i32 %result
}}

define i32 @main() {{
    %result = call i32 @kernel(ptr @first, ptr @second, i32 0, i32 16)
    ret i32 %result
}}

!0 = !{{!"Simple C/C++ TBAA"}}
!1 = !{{!"omnipotent char", !0, i64 0}}
!2 = !{{!"int", !1, i64 0}}
!3 = !{{!"{stored_type}", !1, i64 0}}
!4 = !{{!2, !2, i64 0}}
!5 = !{{!3, !3, i64 0}}
"#,
        words = crate::cases::list((100..132).map(|word| format!("i32 {word}")))
    );
    // Its loads are slow, so waiting for each store costs much.
    let backend = odd_machine("delay_slots");
    let (run, _) = run("the copy", &Program::from_llvm("copy.ll", &text, backend).unwrap(), backend, Engine::List);
    assert_eq!(run.result, 107);
    run.cycles
}

#[track_caller]
fn assert_faster(informed: Kernel, uninformed: Kernel) {
    let (informed, uninformed) = (cycles(informed), cycles(uninformed));
    // By more than a difference in the address arithmetic could explain.
    assert!(informed + 8 < uninformed, "{informed} cycles with the fact, and {uninformed} without");
}

#[test]
fn restrict() {
    assert_faster(Kernel { attribute: "noalias", ..UNKNOWN }, UNKNOWN);
}

#[test]
fn distinct_objects() {
    let same = Kernel { from: "ptr @first, i32 %zero", to: "ptr @first, i32 %sixteen", ..UNKNOWN };
    assert_faster(Kernel { to: "ptr @second, i32 %sixteen", ..same }, same);
}

#[test]
fn distinct_types() {
    assert_faster(Kernel { stored_type: "long", ..UNKNOWN }, UNKNOWN);
}

#[test]
fn offsets_from_one_base() {
    assert_faster(Kernel { to: "ptr %p, i32 16", ..UNKNOWN }, Kernel { to: "ptr %p, i32 %sixteen", ..UNKNOWN });
}

#[test]
fn a_scope_that_an_outer_loop_renews_does_not_outlive_the_inner_loop() {
    let text = "@a = global [260 x i32] zeroinitializer
@n = global i32 100
@gap = global i32 2
declare void @llvm.experimental.noalias.scope.decl(metadata)
define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
  %from = phi ptr [ @a, %entry ], [ %to, %latch ]
  %gap = load volatile i32, ptr @gap
  %to = getelementptr i32, ptr %from, i32 %gap
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j1, %inner ]
  %p = getelementptr i32, ptr %from, i32 %j
  %q = getelementptr i32, ptr %to, i32 %j
  %x = load i32, ptr %p, !noalias !2
  %y = mul i32 %x, %n
  %z = add i32 %y, 1
  store i32 %z, ptr %q, !alias.scope !2
  %j1 = add i32 %j, 1
  %more = icmp ne i32 %j1, 2
  br i1 %more, label %inner, label %latch
latch:
  %i1 = add i32 %i, 1
  %again = icmp ne i32 %i1, %n
  br i1 %again, label %outer, label %done
done:
  %r = load i32, ptr %to
  ret i32 %r
}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}";
    let expected = (0..100).fold(0u32, |word, _| word.wrapping_mul(100).wrapping_add(1));
    for backend in shipped_machines() {
        let program = Program::from_llvm("scopes.ll", text, backend).unwrap();
        assert_eq!(run("scopes", &program, backend, Engine::Auto).0.result, expected, "{}", backend.name());
    }
}

/// The outer loop renews the scopes, and each of its iterations reads what the one before stored.
#[test]
fn renewed_scopes_go_however_the_inner_loop_does() {
    let inner_loops = [
        // Scalar replacement empties it.
        "v = load.32 from\nstore.32 to, v\nagain = ne.32 next_j, m",
        // Its test folds.
        "byte = and.32 m, 255\nagain = eq.32 byte, 256",
    ];
    let case = |inner: &str| {
        let body = format!(
            "first = low.64 a
            m = low.64 b
            from = add.32 first, @words+2048
            far = shl.32 m, 4
            to = add.32 far, @words+3072
            source = add.32 first, @words
            gap = high.64 a
            target = add.32 gap, @words
            jump outer(0)
        outer(i):
            jump inner(0)
        inner(j):
            next_j = add.32 j, 1
            {inner}
            branch again -> inner(next_j), rest
        rest:
            p = add.32 source, i
            q = add.32 target, i
            x = load.32 p [scopes 1, avoids 2]
            y = mul.32 x, 3
            z = add.32 y, m
            store.32 q, z [scopes 2, avoids 1]
            next_i = add.32 i, 4
            more = ne.32 next_i, 160
            branch more -> outer(next_i), done
        done:
            r = zext.64 z
            return r"
        );
        crate::cases::Case { body, inputs: vec![[4 << 32, 5]] }
    };
    // A program for each, since a case would otherwise find its answer left in memory.
    for inner in inner_loops {
        crate::cases::assert_machines_match_interpreter(&[case(inner)]);
    }
}
