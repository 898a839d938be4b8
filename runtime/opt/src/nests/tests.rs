//! The examples of Wolfe's paper. Each is blocked as written, and transformed once its inverse is allowed.

use super::editor::NestObstacle;
use super::inverses::Inverses;
use super::moves::NestMove;
use super::moves::Transformation::{self, Distribution, Fusion, Interchange};
use super::survey::Survey;
use super::tree::{self, Nest};
use super::{Raised, with_repair};
use crate::loops::with_preheaders;
use mdl_ir::{Definition, Module, interpret, text};

/// `for index = 1 to last`. `last` is at least 1.
fn each(index: &str, last: &str, body: &[String]) -> String {
    let body = body.concat();
    format!(
        "jump {index}.head(1)\n{index}.head({index}):\n{body}{index}.next = add.32 {index}, 1\n\
         {index}.ends = eq.32 {index}, {last}\nbranch {index}.ends -> {index}.done, {index}.head({index}.next)\n\
         {index}.done:\n"
    )
}

fn when(value: &str, yes: &[String], no: &[String]) -> String {
    let yes = yes.concat();
    let no = no.concat();
    format!(
        "branch {value} -> {value}.yes, {value}.no\n{value}.yes:\n{yes}jump {value}.join\n\
         {value}.no:\n{no}jump {value}.join\n{value}.join:\n"
    )
}

/// Computes the address `name` of an element such as `b i+1 j`, in arrays whose dimensions are 8 long.
fn element(name: &str, element: &str) -> (String, String) {
    let (array, subscripts) = element.split_once(' ').unwrap();
    let mut code = String::new();
    let mut flat = "0".to_owned();
    for (at, subscript) in subscripts.split(' ').enumerate() {
        let (index, offset) = subscript.split_once('+').unwrap_or((subscript, "0"));
        code += &format!("{name}.r{at} = mul.32 {flat}, 8\n{name}.s{at} = add.32 {index}, {offset}\n");
        code += &format!("{name}.f{at} = add.32 {name}.r{at}, {name}.s{at}\n");
        flat = format!("{name}.f{at}");
    }
    (
        code + &format!("{name}.bytes = shl.32 {flat}, 2\n{name} = add.32 @{array}, {name}.bytes\n"),
        format!("[global @{array}]"),
    )
}

fn load(name: &str, place: &str) -> String {
    let (code, facts) = element(&format!("{name}.from"), place);
    format!("{code}{name} = load.32 {name}.from {facts}\n")
}

fn store(place: &str, value: &str) -> String {
    let (code, facts) = element(&format!("{value}.to"), place);
    format!("{code}store.32 {value}.to, {value} {facts}\n")
}

/// `to = factor * (from + 1)`, the paper's usual statement, with values named after `name`.
fn scale(name: &str, to: &str, factor: &str, from: &str) -> String {
    let (read, factor) = match factor.contains(' ') {
        true => (load(&format!("{name}.factor"), factor), format!("{name}.factor")),
        false => (String::new(), factor.to_owned()),
    };
    let from = load(&format!("{name}.x"), from);
    let to = store(to, name);
    format!("{read}{from}{name}.sum = add.32 {name}.x, 1\n{name} = mul.32 {factor}, {name}.sum\n{to}")
}

fn program(kernel: &[String]) -> Module {
    let mut random = fastrand::Rng::with_seed(7);
    let mut source = "mdl-ir 1\n".to_owned();
    for array in ["a", "b", "c", "d", "x"] {
        let words: Vec<String> =
            (0..512).map(|_| random.u32(..if array == "x" { 2 } else { 99 }).to_string()).collect();
        source += &format!("data @{array} {{ i32 {} }}\n", words.join(", "));
    }
    source += &format!("function @kernel(n, m, flag) {{\n{}return\n}}\n", kernel.concat());
    source += "function @main(n, m, flag) -> i32 {
        call @kernel(n, m, flag)
        jump sum(0, 0)
    sum(at, digest):
        p = add.32 @a, at
        q = add.32 @b, at
        first = load.32 p
        second = load.32 q
        turned = mul.32 digest, 31
        half = add.32 turned, first
        again = mul.32 half, 31
        whole = add.32 again, second
        next = add.32 at, 4
        more = ltu.32 next, 2048
        branch more -> sum(next, whole), done
    done:
        return whole
    }\n";
    text::parse("paper.mir", &source, None).unwrap()
}

/// Applies each transformation to the loop at its position, counted parents first, and holds the result against the
/// interpreter. Gives what `inspect` makes of the transformed nest.
fn transform<T>(
    kernel: &[String],
    inverses: Inverses,
    steps: &[(Transformation, usize)],
    inspect: impl FnOnce(&mut Raised, &Nest) -> T,
) -> Result<T, NestObstacle> {
    let source = program(kernel);
    let id = source.find("kernel").unwrap();
    let Definition::Function(mut function) = source.symbols[id].definition.clone() else { panic!("no kernel") };
    let flow = with_preheaders(&mut function);
    let first = flow.order.iter().find_map(|&block| flow.loop_of[block]).unwrap();
    let survey = Survey::of(&function, &flow);
    let mut raised =
        Raised::new(&survey, first, survey.is_followed_by_loop(first), &source.tags, inverses, true).unwrap();
    let mut nest = raised.source.clone();
    for &(transformation, position) in steps {
        let index = tree::loops(&nest.body)[position].index;
        nest = raised.editor.apply(&nest, NestMove { transformation, index })?;
    }
    let inspected = inspect(&mut raised, &nest);
    with_repair(&mut function, |function| raised.lower(function, &nest));
    let mut changed = source.clone();
    changed.symbols[id].definition = Definition::Function(function);
    for args in [[1, 1, 0], [6, 5, 0], [5, 6, 3]] {
        let [before, after] =
            [&source, &changed].map(|module| interpret::run(module, None, "main", &args, 1 << 20).unwrap());
        assert_eq!(before, after, "with {args:?}");
    }
    Ok(inspected)
}

/// The loops by their numbers in the source, each with its body in brackets, and the arrays that are stored to.
fn outline(_: &mut Raised, nest: &Nest) -> String {
    fn of(list: &[tree::Stmt]) -> String {
        let each = |statement: &tree::Stmt| match statement {
            tree::Stmt::Loop(nest_loop) => format!("{}[{}]", nest_loop.source, of(&nest_loop.body)),
            tree::Stmt::If(branch) => format!("if({}|{})", of(&branch.arms[0]), of(&branch.arms[1])),
            tree::Stmt::Reference(reference) => match reference.access.object {
                mdl_ir::Object::Global(array) if reference.is_store() => ["a", "b"][array.index()].to_owned(),
                _ => String::new(),
            },
        };
        list.iter().map(each).collect()
    }
    of(&nest.body)
}

#[track_caller]
fn assert_enables(
    kernel: &[String],
    without: Inverses,
    step: Transformation,
    blocked: NestObstacle,
    transformed: &str,
) {
    assert_eq!(transform(kernel, without, &[(step, 0)], outline), Err(blocked));
    assert_eq!(transform(kernel, Inverses::ALL, &[(step, 0)], outline).as_deref(), Ok(transformed));
}

#[test]
fn distribution_reorders_the_statements() {
    let kernel = [each("i", "n", &[scale("s1", "a i", "1", "b i"), scale("s2", "b i+1", "c i", "b i")])];
    assert_eq!(transform(&kernel, Inverses::ALL, &[(Distribution, 0)], outline).as_deref(), Ok("0[b]0[a]"));
}

#[test]
fn forward_substitution_enables_distribution() {
    let shared =
        [load("old", "b i"), "t = add.32 old, 1\n".to_owned(), scale("s1", "a i", "t", "a i"), store("b i+1", "t")];
    let without = Inverses { forward_substitution: false, ..Inverses::ALL };
    assert_enables(&[each("i", "n", &shared)], without, Distribution, NestObstacle::Scalar, "0[b]0[a]");
}

#[test]
fn fusion_must_not_turn_a_dependence_round() {
    let kernel =
        [each("i", "n", &[scale("s1", "a i", "1", "b i")]), each("j", "n", &[scale("s2", "b j+1", "d j", "c j")])];
    let cause = "an anti-dependence from line 0 to line 0, with direction (>) and distance (-1)";
    assert_eq!(
        transform(&kernel, Inverses::ALL, &[(Fusion, 0)], outline),
        Err(NestObstacle::Dependence(cause.to_owned()))
    );
}

#[test]
fn sinking_a_condition_enables_fusion() {
    let unswitched = when("flag", &[each("j", "n", &[scale("s3", "b j+1", "flag", "b j")])], &[]);
    let kernel = [each("i", "n", &[scale("s1", "a i", "a i", "c i")]), unswitched];
    let without = Inverses { condition_sinking: false, ..Inverses::ALL };
    assert_enables(&kernel, without, Fusion, NestObstacle::NotAdjacent, "0[aif(b|)]");
}

#[test]
fn sinking_invariant_code_enables_fusion() {
    let first = each("i", "n", &[scale("s1", "a i", "a i", "c i")]);
    let hoisted = load("old", "a 1") + "t = add.32 old, 1\n";
    let kernel = [first, hoisted, each("j", "n", &[scale("s2", "b j+1", "t", "d j")])];
    let without = Inverses { invariant_sinking: false, ..Inverses::ALL };
    assert_enables(&kernel, without, Fusion, NestObstacle::NotAdjacent, "0[ab]");
}

fn unswitched_nest() -> [String; 1] {
    let both = each("i", "m", &[scale("s1", "a i j", "a i j", "c i j"), scale("s3", "b i+1 j", "test", "b i j")]);
    let one = each("k", "m", &[scale("s4", "a k j", "a k j", "c k j")]);
    [each("j", "n", &[load("test", "x j"), when("test", &[both], &[one])])]
}

#[test]
fn sinking_a_condition_enables_interchange() {
    let without = Inverses { condition_sinking: false, ..Inverses::ALL };
    assert_enables(&unswitched_nest(), without, Interchange, NestObstacle::NotTight, "1[0[if(ab|a)]]");
}

#[test]
fn sinking_invariant_code_enables_interchange() {
    let kernel = [each("j", "n", &[load("t", "d j"), each("i", "m", &[scale("s", "b i+1 j", "t", "b i j")])])];
    let without = Inverses { invariant_sinking: false, ..Inverses::ALL };
    assert_enables(&kernel, without, Interchange, NestObstacle::NotTight, "1[0[b]]");
}

#[test]
fn interchange_must_not_turn_a_dependence_round() {
    let kernel = [each("i", "n", &[each("j", "m", &[scale("s", "a i+1 j", "3", "a i j+1")])])];
    let cause = "a flow dependence from line 0 to line 0, with direction (<, >) and distance (1, -1)";
    let outcome = transform(&kernel, Inverses::ALL, &[(Interchange, 0)], outline);
    assert_eq!(outcome, Err(NestObstacle::Dependence(cause.to_owned())));
}

#[test]
fn a_closed_form_enables_parallel_execution() {
    let body = [load("first", "c i"), store("b j", "first"), load("second", "d i"), store("b j+1", "second")].concat();
    let kernel = [format!(
        "jump head(1, 0)\nhead(i, before):\nj = add.32 before, 4\n{body}next = add.32 i, 1\n\
         more = les.32 next, n\nbranch more -> head(next, j), done\ndone:\n"
    )];
    let is_parallel = |raised: &mut Raised, nest: &Nest| raised.editor.is_parallel(tree::loops(&nest.body)[0]);
    assert_eq!(transform(&kernel, Inverses { closed_forms: false, ..Inverses::ALL }, &[], is_parallel), Ok(false));
    assert_eq!(transform(&kernel, Inverses::ALL, &[], is_parallel), Ok(true));
}

#[test]
fn distribution_lets_each_statement_have_its_own_order() {
    let guarded = when("test", &[scale("s3", "b i+1 j", "test", "b i j")], &[]);
    let kernel =
        [each("j", "n", &[each("i", "m", &[scale("s1", "a i j", "a i j", "c i j"), load("test", "x j"), guarded])])];
    let steps = [(Distribution, 1), (Distribution, 0), (Interchange, 2)];
    assert_eq!(transform(&kernel, Inverses::ALL, &steps, outline).as_deref(), Ok("0[1[a]]1[0[if(b|)]]"));
}

#[test]
fn the_skeleton_needs_interchange_both_before_and_after_fusion() {
    let first = each("j", "5", &[scale("s1", "a i j", "3", "a i j")]);
    let second = each("k", "m", &[each("l", "5", &[scale("s2", "b i k l", "5", "b i k l")])]);
    let kernel = [each("i", "n", &[first, second])];
    assert_eq!(transform(&kernel, Inverses::ALL, &[(Fusion, 1)], outline), Err(NestObstacle::Limits));
    let steps = [(Interchange, 2), (Fusion, 1), (Interchange, 0)];
    assert_eq!(transform(&kernel, Inverses::ALL, &steps, outline).as_deref(), Ok("1[0[a2[b]]]"));
}
