//! The commands that show data: `print`, `x`, `info registers` and `backtrace`.

use crate::expression::{self, Object, Scalar, ScalarKind, Value, parse};
use crate::program::ProgramMap;
use crate::{Debugger, Done, Refusal};
use mdl_runtime::{RegisterState, Simulation, StackFrame};

/// `print` cuts an array or a string short after so many elements.
const MAX_ELEMENTS: u32 = 200;
const BYTES_PER_ROW: u32 = 16;
const FORMATS: &str = "xduotcfas";

/// What follows the slash of `x/4dh`.
#[derive(Default)]
struct Layout {
    count: Option<u32>,
    format: Option<char>,
    bytes: Option<u32>,
}

impl Layout {
    /// Also gives the rest of `arguments`.
    fn read(arguments: &str) -> Result<(Layout, &str), Refusal> {
        let Some(slashed) = arguments.strip_prefix('/') else { return Ok((Layout::default(), arguments)) };
        let (word, rest) = slashed.split_once(char::is_whitespace).unwrap_or((slashed, ""));
        let (digits, letters) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len()));
        let mut layout = Layout::default();
        if !digits.is_empty() {
            layout.count = Some(digits.parse().map_err(|_| format!("the count {digits} is too large"))?);
        }
        for letter in letters.chars() {
            match "bhwg".find(letter) {
                Some(size) => layout.bytes = Some(1 << size),
                None if letter == 'i' || FORMATS.contains(letter) => layout.format = Some(letter),
                None => return Err(format!("`{letter}` is neither a format ({FORMATS}i) nor a size (bhwg)").into()),
            }
        }
        Ok((layout, rest.trim()))
    }
}

fn number_text(scalar: Scalar, bits: u64, format: Option<char>) -> String {
    let unsigned = scalar.truncate(bits);
    let usual = match scalar.kind {
        ScalarKind::Signed => 'd',
        ScalarKind::Unsigned => 'u',
        ScalarKind::Float => 'f',
    };
    match (format.unwrap_or(usual), scalar.bytes) {
        ('x' | 'a', _) => format!("{unsigned:#x}"),
        ('u', _) => unsigned.to_string(),
        ('o', _) => format!("0{unsigned:o}"),
        ('t', _) => format!("{unsigned:b}"),
        ('c', _) => format!("{} '{}'", scalar.integer(bits), (bits as u8).escape_ascii()),
        ('f', 4) => format!("{:?}", f32::from_bits(bits as u32)),
        ('f', 8) => format!("{:?}", f64::from_bits(bits)),
        _ => Scalar::signed(scalar.bytes).integer(bits).to_string(),
    }
}

/// An array is shown with the type that it has been taken for.
pub(crate) fn object_text(object: Object, elements: &[u64], format: Option<char>) -> String {
    let texts: Vec<String> = elements.iter().map(|&bits| number_text(object.element, bits, format)).collect();
    let Some(count) = object.count else { return texts.concat() };
    let rest = if elements.len() < count as usize { ", ..." } else { "" };
    format!("({}[{count}]) {{{}{rest}}}", object.element.name(), texts.join(", "))
}

pub(crate) fn address_text(address: u32, is_code: bool, program: &ProgramMap) -> String {
    let name = program.name_of(address, is_code).map(|name| format!(" <{name}>")).unwrap_or_default();
    format!("{address:#010x}{name}")
}

/// The quoted string at `address`, and how many bytes it takes.
fn string_text(address: u32, simulation: &mut Simulation) -> Result<(String, u32), Refusal> {
    let mut bytes = Vec::new();
    for offset in 0..MAX_ELEMENTS {
        match expression::read(address.wrapping_add(offset), 1, simulation)? {
            0 => return Ok((format!("\"{}\"", bytes.escape_ascii()), offset + 1)),
            byte => bytes.push(byte as u8),
        }
    }
    Ok((format!("\"{}\"...", bytes.escape_ascii()), MAX_ELEMENTS))
}

fn register_text(register: &RegisterState) -> String {
    if !register.vector.is_empty() {
        let pieces: Vec<String> = register.vector.iter().rev().map(|piece| format!("{piece:016x}")).collect();
        let source = register.in_flight.last().map(|result| format!("  once `{}` has landed", result.operation));
        return format!("{:<8} 0x{}{}", register.name, pieces.join("_"), source.unwrap_or_default());
    }
    let scalar = Scalar::signed(if register.bits > 32 { 8 } else { 4 });
    let mut text = format!("{:<8} {:<#12x} {}", register.name, register.value, scalar.integer(register.value));
    for result in &register.in_flight {
        let unit = if result.is_interlocked { "cycle" } else { "bundle" };
        let plural = if result.remaining == 1 { "" } else { "s" };
        let value = scalar.integer(result.value);
        text += &format!(
            "  <- {value} ({:#x}) from `{}` in {} {unit}{plural}",
            result.value, result.operation, result.remaining
        );
    }
    text
}

impl Debugger<'_> {
    pub(crate) fn print(&mut self, arguments: &str) -> Done {
        let (Layout { format, count: None, bytes: None }, text) = Layout::read(arguments)? else {
            return Err("`print` takes only a format; `x` takes a count and a size too".into());
        };
        let (program, simulation) = self.machine()?;
        let shown = match (parse(text, program)?.evaluate(simulation)?, format) {
            (_, Some('i')) => return Err("`x/i` and `disassemble` show code".into()),
            (value, Some('s')) => string_text(value.integer(simulation)? as u32, simulation)?.0,
            (Value::Object(object), _) => object_text(object, &object.read(MAX_ELEMENTS, simulation)?, format),
            (Value::Number(scalar, bits), _) => number_text(scalar, bits, format),
            (Value::Pointer(_, address), None) => address_text(address, false, program),
            (Value::Code(address), None) => address_text(address, true, program),
            (Value::Pointer(_, address) | Value::Code(address), _) => number_text(Scalar::INT, address.into(), format),
        };
        Ok(writeln!(self.out, "{text} = {shown}")?)
    }

    pub(crate) fn examine(&mut self, arguments: &str) -> Done {
        let (layout, text) = Layout::read(arguments)?;
        let (program, simulation) = self.machine()?;
        let mut address = parse(text, program)?.integer(simulation)? as u32;
        let format = layout.format.unwrap_or('x');
        let mut left = layout.count.unwrap_or(1);
        if format == 'i' {
            let first = program.position_of(address).ok_or_else(|| format!("no bundle starts at {address:#x}"))?;
            let end = program.bundles.len().min(first.saturating_add(left as usize));
            return self.show_bundles(first..end, false);
        }
        let scalar = Scalar::signed(layout.bytes.unwrap_or(if format == 'c' { 1 } else { 4 }));
        while left > 0 {
            let (program, simulation) = self.machine()?;
            let start = address_text(address, false, program);
            let (row, count, bytes) = if format == 's' {
                let (text, bytes) = string_text(address, simulation)?;
                (text, 1, bytes)
            } else {
                let count = left.min(BYTES_PER_ROW / scalar.bytes.max(2));
                let cell = |bits: u64| match format {
                    'x' => format!("{bits:#0width$x}", width = 2 + 2 * scalar.bytes as usize),
                    _ => number_text(scalar, bits, Some(format)),
                };
                let cells = Object { address, element: scalar, count: Some(count) }.read(count, simulation)?;
                (cells.into_iter().map(cell).collect::<Vec<_>>().join("  "), count, count * scalar.bytes)
            };
            writeln!(self.out, "{start}:  {row}")?;
            address = address.wrapping_add(bytes);
            left -= count;
        }
        Ok(())
    }

    /// Without names it leaves out those that are zero, since a machine may have hundreds.
    pub(crate) fn info_registers(&mut self, names: &str) -> Done {
        self.show_registers(names, |register| register.value != 0 || !register.in_flight.is_empty())
    }

    pub(crate) fn info_all_registers(&mut self, names: &str) -> Done {
        self.show_registers(names, |_| true)
    }

    fn show_registers(&mut self, names: &str, is_shown: fn(&RegisterState) -> bool) -> Done {
        self.require_process()?;
        let (program, simulation) = self.machine()?;
        let line_of = |name: &str| match (simulation.register(name), name.trim_start_matches('$')) {
            (Some(register), _) => Ok(register_text(&register)),
            (None, "pc") => Ok(format!("pc       {}", address_text(simulation.address(), true, program))),
            (None, "cycle") => Ok(format!("cycle    {}", simulation.cycle())),
            (None, _) => Err(format!("the machine has no register `{name}`")),
        };
        let mut lines: Vec<String> = names.split_whitespace().map(line_of).collect::<Result<_, _>>()?;
        if lines.is_empty() {
            lines.extend(simulation.registers().into_iter().filter(is_shown).map(|register| register_text(&register)));
            lines.extend([line_of("pc")?, line_of("cycle")?]);
        }
        Ok(writeln!(self.out, "{}", lines.join("\n"))?)
    }

    /// The call stack from the line in focus.
    pub(crate) fn frames(&mut self) -> Result<Vec<StackFrame>, Refusal> {
        let focus = self.focus;
        let (program, simulation) = self.machine()?;
        let mut frames = Vec::new();
        for spot in program.outwards(focus) {
            let mut frame = program.spots[spot].frame.clone();
            frame.address = simulation.address();
            frames.push(frame);
        }
        let is_whole = frames.last().is_some_and(|frame| !frame.is_inlined);
        Ok(if is_whole { [frames, simulation.callers()].concat() } else { simulation.call_stack() })
    }

    pub(crate) fn backtrace(&mut self, arguments: &str) -> Done {
        self.require_process()?;
        let frames = self.frames()?;
        let wanted: i64 = match arguments {
            "" => i64::MAX,
            count => count.parse().map_err(|_| format!("`{count}` is not a number of frames"))?,
        };
        let count = wanted.unsigned_abs().min(frames.len() as u64) as usize;
        let first = if wanted < 0 { frames.len() - count } else { 0 };
        for (number, frame) in frames.iter().enumerate().skip(first).take(count) {
            writeln!(self.out, "#{number:<2} {frame}")?;
        }
        Ok(())
    }
}
