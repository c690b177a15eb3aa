//! The columns of the table of toolchains.

use gridwave_judge::Message;
use gridwave_judge::source::{Language, Source};

/// How a language is built and run on this machine.
pub struct Toolchain {
    pub language: &'static Language,
    /// Commands after `--` that get its limits.
    pub commands: &'static [&'static str],
    /// The names that its compiler or interpreter goes by.
    pub tools: &'static [&'static str],
    /// How to ask the tool where it really is.
    pub locate: Option<Locate>,
    /// A language whose tools its own run in turn.
    pub relies_on: Option<&'static Toolchain>,
    /// How to get the tool.
    pub install: fn() -> Message,
    /// A right program that prints nothing. If this fails too, the fault is in the set-up.
    pub empty_program: &'static str,
    /// For a whole program.
    pub program: Recipe,
    /// For a function, which a wrapper calls.
    pub function: Option<Recipe>,
    /// For the tracer. Its command is followed by how many entries to watch along each axis, the file, and the arguments of the program's
    /// own command.
    pub tracer: Option<Recipe>,
    /// For timing the lines. Its command is followed by the seconds to watch for, and then as the tracer's.
    pub timer: Option<Recipe>,
    /// Whether its tracer and timer talk to the program over a socket.
    pub uses_debugger: bool,
    /// Flags that make the compiler stop the program at a bad address or other undefined behaviour.
    pub sanitizers: Option<&'static str>,
    /// The least megabytes for a command, whose runtime cannot be told the limit and may hoard garbage.
    pub command_memory: u64,
}

impl Toolchain {
    /// The recipe for a whole program, or for a function if the source is one.
    pub fn recipe(&self, source: &Source) -> &Recipe {
        self.function.as_ref().filter(|_| source.function.is_some()).unwrap_or(&self.program)
    }
}

/// A question whose answer is paths, one a line: the tool or the folder that it was installed in, and then any other
/// folders that it needs.
pub struct Locate {
    pub question: &'static [&'static str],
    /// What each of those lines starts with.
    pub label: &'static str,
    /// Whether the last is a cache, which the compiler writes to.
    pub ends_with_cache: bool,
}

/// How to build and run a source file. Commands are split at spaces, and then these are filled in:
///
/// | | |
/// |---|---|
/// | `{tool}` | the compiler or interpreter |
/// | `{file}`, `{class}` | the copy of the source, and the class in it to use |
/// | `{binary}`, `{build}` | what a compiler makes, and its folder |
/// | `{memory}` | the limit, in megabytes |
/// | `{stack}`, `{stack-bytes}` | the flag for a large stack, where it is the linker that sets it, and the size |
/// | `{node-stack}` | the stack that Node may use, in kilobytes |
/// | `{macros}` | the flags that define the judge's names |
/// | `{maths}` | the flag for C's maths library, where that is a file of its own |
/// | `{static}` | on Windows, the flag that keeps another compiler's DLLs on the PATH from being loaded |
/// | `{function}`, `{argument}`, `{judge}` | the function to call, the kind of its argument, and the problem's judge |
pub struct Recipe {
    /// Files to put in the build folder, by name.
    pub support: &'static [(&'static str, &'static str)],
    pub compile: &'static str,
    /// Flags to add to `compile`, tried in turn until it succeeds.
    pub variants: &'static [&'static str],
    pub run: &'static str,
}
