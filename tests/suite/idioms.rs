//! Misaligned loads, clamps, byte switches and counters that outlive their loops, against the interpreter.

use crate::cases::{Case, assert_machines_match_interpreter, list};

fn case(body: &str, inputs: impl IntoIterator<Item = u64>) -> Case {
    Case { body: format!("x = low.64 a\n{body}"), inputs: inputs.into_iter().map(|input| [input, 0]).collect() }
}

#[test]
fn misaligned_loads_at_every_offset() {
    let loads = |offset: i32| {
        let address = format!("base = add.32 x, @words+16\np = add.32 base, {offset}");
        [
            case(&format!("{address}\nw = load.32 p [align 1]\nr = zext.64 w\nreturn r"), 0..9),
            case(&format!("{address}\nr = load.64 p [align 1]\nreturn r"), 0..9),
        ]
    };
    assert_machines_match_interpreter(&[0, 1, 3, 4, 6, -1, -5].map(loads).into_iter().flatten().collect::<Vec<_>>());
}

#[test]
fn clamps_written_with_a_sign_mask() {
    let inputs = [0, 1, 254, 255, 256, 65535, 65536, 0x7fff_ffff, 0x8000_0000, 0xffff_ff00, 0xffff_ffff];
    let masks = ["sign = lts.32 -1, x\nm = sub.32 0, sign", "flipped = xor.32 x, -1\nm = shrs.32 flipped, 31"];
    // The last keeps bits that the clamp would lose.
    let cases = [(255, 255), (65535, 65535), (255, 65535)].into_iter().flat_map(|(limit, kept)| {
        masks.map(|mask| {
            let choice = format!("over = ltu.32 {limit}, x\n{mask}\nc = select.32 over, m, x");
            case(&format!("{choice}\nk = and.32 c, {kept}\nr = zext.64 k\nreturn r"), inputs)
        })
    });
    assert_machines_match_interpreter(&cases.collect::<Vec<_>>());
}

#[test]
fn a_switch_on_a_byte_in_a_loop() {
    let edges = list([-1, 0, 9, 10, 32, 44, 93, 125, 255, 256].map(|key| format!("{key}: join({})", key * 7 + 3)));
    let body = format!(
        "jump loop(x, 0)
        loop(i, sum):
            byte = and.32 i, 255
            switch byte -> join(1), {edges}
        join(value):
            scaled = mul.32 sum, 3
            total = add.32 scaled, value
            next = add.32 i, 1
            more = ltu.32 next, 300
            branch more -> loop(next, total), done
        done:
            r = zext.64 total
            return r"
    );
    assert_machines_match_interpreter(&[case(&body, [0, 100, 255])]);
}

#[test]
fn a_counter_is_read_after_its_next_value() {
    let body = |test: &str| {
        format!(
            "jump loop(0)
            loop(i):
                offset = shl.32 i, 2
                p = add.32 offset, @words
                word = load.32 p
                low = and.32 word, 15
                next = add.32 i, 1
                more = {test}
                branch more -> loop(next), done
            done:
                r = pair.64 i, word
                return r"
        )
    };
    assert_machines_match_interpreter(&["ne.32 i, x", "ne.32 low, x", "lts.32 i, x"].map(|it| case(&body(it), 0..16)));
}
