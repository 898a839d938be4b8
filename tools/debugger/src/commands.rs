//! The commands, with GDB's names. Any unambiguous start of a name will do, and so will GDB's own abbreviations.

use crate::motion::Stride;
use crate::{Debugger, Done, Refusal};

struct Command {
    name: &'static str,
    aliases: &'static [&'static str],
    arguments: &'static str,
    summary: &'static str,
    action: fn(&mut Debugger, &str) -> Done,
}

const fn command(
    name: &'static str,
    aliases: &'static [&'static str],
    arguments: &'static str,
    summary: &'static str,
    action: fn(&mut Debugger, &str) -> Done,
) -> Command {
    Command { name, aliases, arguments, summary, action }
}

#[rustfmt::skip]
const COMMANDS: &[Command] = &[
    command("run", &["r"], "", "Start the program, or start it again", |it, rest| it.run(rest)),
    command("start", &[], "", "Run to the start of `main`", |it, rest| it.add_breakpoint("main", true).and_then(|()| it.run(rest))),
    command("starti", &[], "", "Stop before the first bundle", |it, rest| it.start_stopped(rest).and_then(|()| it.show_next_bundle())),
    command("continue", &["c"], "", "Go on to the next breakpoint", |it, rest| it.resume(rest)),
    command("step", &["s"], "[COUNT]", "Go to the next line, into calls", |it, rest| it.step(rest, Stride::Line)),
    command("next", &["n"], "[COUNT]", "Go to the next line, over calls", |it, rest| it.step(rest, Stride::LineOverCalls)),
    command("stepi", &["si"], "[COUNT]", "Issue one bundle", |it, rest| it.step(rest, Stride::Bundle)),
    command("nexti", &["ni"], "[COUNT]", "Issue one bundle, and finish any call", |it, rest| it.step(rest, Stride::BundleOverCalls)),
    command("finish", &[], "", "Run until this function returns", |it, rest| nothing(rest).and_then(|()| it.finish())),
    command("break", &["b"], "[PLACE] [if EXPRESSION]", "Stop at FUNCTION, LINE, FILE:LINE or *ADDRESS", |it, rest| it.add_breakpoint(rest, false)),
    command("tbreak", &[], "[PLACE] [if EXPRESSION]", "Stop there once", |it, rest| it.add_breakpoint(rest, true)),
    command("watch", &[], "EXPRESSION [if EXPRESSION]", "Stop when a variable or other memory changes", |it, rest| it.watch(rest)),
    command("delete", &["d"], "[NUMBER...]", "Remove breakpoints and watchpoints", |it, rest| it.delete(rest)),
    command("disable", &["dis"], "[NUMBER...]", "Switch them off", |it, rest| it.enable(rest, false)),
    command("enable", &[], "[NUMBER...]", "Switch them on", |it, rest| it.enable(rest, true)),
    command("ignore", &[], "NUMBER COUNT", "Pass over the next hits of one", |it, rest| it.ignore(rest)),
    command("backtrace", &["bt", "where"], "[COUNT]", "Show the call stack, or with a negative count its outer end", |it, rest| it.backtrace(rest)),
    command("frame", &["f"], "", "Show where the program is", |it, rest| nothing(rest).and_then(|()| it.show_place(""))),
    command("print", &["p"], "[/FORMAT] EXPRESSION", "Show a value, such as `total`, `table[3]`, `$sp` or `*(short *) 0x1000@8`", |it, rest| it.print(rest)),
    command("x", &[], "[/COUNT FORMAT SIZE] ADDRESS", "Show memory, as in `x/8dh table`; formats are xduotcfasi, sizes bhwg", |it, rest| it.examine(rest)),
    command("info", &["i"], "TOPIC", "Show `registers [NAME...]`, `all-registers` or `breakpoints`", |it, rest| dispatch(TOPICS, "topic", it, rest)),
    command("list", &["l"], "[PLACE[,LINE]]", "Show source lines", |it, rest| it.list(rest)),
    command("disassemble", &[], "[/s] [ADDRESS[,END]]", "Show a function's bundles, with /s among its source lines", |it, rest| it.disassemble(rest)),
    command("help", &["h"], "[COMMAND]", "Show this list", |it, rest| it.help(rest)),
    command("quit", &["q", "exit"], "", "Leave the debugger", |it, rest| nothing(rest).map(|()| it.has_quit = true)),
];

const TOPICS: &[Command] = &[
    command("registers", &["r"], "", "", |it, rest| it.info_registers(rest)),
    command("all-registers", &[], "", "", |it, rest| it.info_all_registers(rest)),
    command("breakpoints", &["watchpoints"], "", "", |it, rest| it.info_breakpoints(rest)),
];

/// At the prompt, an empty line does one of these again.
const REPEATED: [&str; 6] = ["continue", "step", "next", "stepi", "nexti", "finish"];

fn nothing(arguments: &str) -> Done {
    if arguments.is_empty() { Ok(()) } else { Err(format!("expected nothing more, but found `{arguments}`").into()) }
}

fn split(line: &str) -> (&str, &str) {
    let (word, rest) =
        line.split_at(line.find(|letter: char| letter.is_whitespace() || letter == '/').unwrap_or(line.len()));
    (word, rest.trim())
}

fn find(table: &'static [Command], kind: &str, word: &str) -> Result<&'static Command, Refusal> {
    if let Some(exact) = table.iter().find(|command| command.name == word || command.aliases.contains(&word)) {
        return Ok(exact);
    }
    let candidates: Vec<&Command> = table.iter().filter(|command| command.name.starts_with(word)).collect();
    let names = || candidates.iter().map(|command| command.name).collect::<Vec<_>>().join(", ");
    match candidates[..] {
        [only] => Ok(only),
        [] => Err(format!("there is no {kind} `{word}`; `help` lists them").into()),
        _ => Err(format!("expected one of {}", names()).into()),
    }
}

fn dispatch(table: &'static [Command], kind: &str, debugger: &mut Debugger, line: &str) -> Done {
    let (word, arguments) = split(line);
    (find(table, kind, word)?.action)(debugger, arguments)
}

/// What an empty line stands for after `line`.
pub(crate) fn repetition(line: &str) -> &str {
    match find(COMMANDS, "command", split(line.trim()).0).map(|command| command.name) {
        Ok("list") => "list",
        Ok(name) if REPEATED.contains(&name) => line,
        _ => "",
    }
}

impl Debugger<'_> {
    /// Carries out one line. It may be empty, or a comment that starts with `#`.
    pub fn execute(&mut self, line: &str) -> Done {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let done = dispatch(COMMANDS, "command", self, line);
        self.out.flush()?;
        done
    }

    fn help(&mut self, word: &str) -> Done {
        let shown = if word.is_empty() { COMMANDS } else { std::slice::from_ref(find(COMMANDS, "command", word)?) };
        for Command { name, aliases, arguments, summary, .. } in shown {
            let usage = format!("{} {arguments}", [&[*name], *aliases].concat().join(", "));
            writeln!(self.out, "{usage:<35} {summary}")?;
        }
        Ok(())
    }
}
