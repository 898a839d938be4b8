//! The IR after the calling convention and after selection.

use crate::module_for;
use mdl_core::Description;
use mdl_ir::{interpret, text};

fn read(description: &str) -> Description {
    mdl_core::read::from_text("test.mdl", description, &[]).unwrap().description
}

fn rv32() -> Description {
    read(include_str!("../../../../machines/rv32.mdl"))
}

fn results(machine: &Description, text: &str) -> Vec<u64> {
    interpret::run(&module_for(text, Some(machine)), Some(machine), "main", &[], 1000).unwrap().results
}

#[test]
fn frames() {
    let text = "function @callee(a in $a0) -> i32 in $a0, i32 in $a1 {
        frame outgoing 0 near 8 far 16 base $s0
        incoming = entry_address 4
        b = load.32 incoming
        sum = add.32 a, b
        lower = sub.32 $sp, 64
        stack_restore lower
        now = stack_save
        grown = sub.32 $s0, now
        frame = sub.32 incoming, $s0
        both = add.32 grown, frame
        return sum, both
    }
    function @main() -> i32, i32, i32, i32 {
        frame outgoing 8 near 8 far 0 base $sp
        second = add.32 $sp, 4
        store.32 second, 40 [outgoing]
        sum in $a0, both in $a1 = call @callee(2 in $a0)
        top = entry_address 0
        frame = sub.32 top, $sp
        return sum, both, frame, $zero
    }";
    assert_eq!(results(&rv32(), text), [42, 64 + 32 + 4, 16, 0]);
}

#[test]
fn forms_with_relocations_and_jumps() {
    let text = "data @counter size 4096
    function @main() -> i32, f64 {
        table targets = [done]
        upper = form lui#0 %hi(@counter+2052)
        jump loop(3)
    loop(n):
        old = form lw#0 upper, %lo(@counter+2052)
        new = form add#0 old, n
        form sw#0 new, upper, %lo(@counter+2052)
        left = form addi#0 n, -1
        form bne#0 left, $zero, 0 -> loop(left), leave
    leave:
        form j#0 0 -> indirect
    indirect:
        target = load.32 &targets
        form jr#0 target -> leave, done
    done:
        total = load.32 @counter+2052
        float: f64 = form fcvt.d.w#0 total
        return total, float
    }";
    assert_eq!(results(&rv32(), text), [6, 6f64.to_bits()]);
}

#[test]
fn several_results_guards_and_dismissible_loads() {
    let extra = "op movc(d: r, c: b, a: r) on alu { if c { d = a } }\n";
    let machine = read(&(include_str!("../../../../machines/vex4.mdl").to_owned() + extra));
    let text = "function @main() -> i32, i32, i32, i32, i32 {
        sum, carry = form addcg#0 1, -1, 5
        nothing = form ldw.d#1 $r0, 0
        kept = form movc#0 7, 0, 8
        moved = form movc#0 7, carry, 8
        return sum, carry, nothing, kept, moved
    }";
    assert_eq!(results(&machine, text), [5, 1, 0, 7, 8]);
}

#[test]
fn errors_against_the_machine() {
    let machine = rv32();
    let cases = [
        ("x = form add#1 a, a", "the machine has no form `add#1`"),
        ("x = form addi#0 a, 2048", "`b` of `addi` must be a constant in its range"),
        ("x = form addi#0 a, a", "`b` of `addi` must be a constant in its range"),
        ("x = form fneg.d#0 a", "`a` has 32 bits, but needs 64"),
        ("form beq#0 a, a, 0 -> b\nb:", "expected 2 edges, found 1"),
        ("x = copy.32 $r1", "the machine has no register `r1`"),
        ("x = copy.32 $64", "there is no register 64"),
        ("x = copy.32 %top(@f)", "the machine has no relocation `top`"),
    ];
    for (body, cause) in cases {
        let error = text::parse("t", &format!("mdl-ir 1\nfunction @f(a) {{\n{body}\nreturn\n}}"), Some(&machine));
        assert_eq!(error.unwrap_err().to_string(), format!("t:3: {cause}"));
    }
}
