//! The toolchains. To add a language, add it here and to the judge's `source/language.rs`.

use gridwave_judge::source::Language;

use super::toolchain::{Locate, Recipe, Toolchain};
use crate::say;

pub static ALL: [&Toolchain; 9] = [&JAVA, &PYTHON, &PYPY, &C, &CPP, &JAVASCRIPT, &KOTLIN, &GO, &RUST];

macro_rules! support {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../support/", $name)))),*] };
}

/// The first flags make for a quick start, and no file in the system's temporary folder. A small young generation
/// keeps garbage from counting as the program's memory. Without reserved pages, a stack overflow is quick and small;
/// Java 8 before update 265 has none, and does not know that flag.
macro_rules! jvm {
    ($rest:literal) => {
        concat!(
            "java -XX:+UseSerialGC -XX:-UsePerfData -Xms48m -Xmn32m -Xmx{memory}m -Xss128m ",
            "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -Dfile.encoding=UTF-8 {macros} ",
            $rest
        )
    };
}

const fn ask(question: &'static [&'static str]) -> Locate {
    Locate { question, label: "", ends_with_cache: false }
}

const ONE_WAY: &[&str] = &[""];

/// The library's assertions catch a bad index that stays within a `vector`'s spare room, and `front` of an empty queue.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

pub const C: Toolchain = Toolchain { sanitizers: Some(SANITIZERS), ..BASE };

/// C, without what other languages must not inherit from it.
const BASE: Toolchain = Toolchain {
    language: &Language::C,
    commands: &[],
    tools: &["gcc", "cc", "clang"],
    // Clang on Windows may link with Visual C++'s linker, which has flags of its own.
    locate: if cfg!(windows) { Some(ask(&["-dumpmachine"])) } else { None },
    relies_on: None,
    install: say::install_gcc,
    empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
    program: Recipe {
        support: &[],
        compile: "{tool} -O2 -w {macros} -o {binary} {file} {maths} {stack}",
        // GCC 14 and Clang 16 made errors of what the judges' compilers only warn of.
        variants: &[
            "-std=gnu11 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
                     -Wno-incompatible-pointer-types -Wno-return-type",
        ],
        run: "{binary}",
    },
    function: None,
    tracer: None,
    timer: None,
    uses_debugger: false,
    sanitizers: None,
    command_memory: 0,
};

/// Clang refuses `{v.size(), 0}` for a struct of `int`s, which the judges' GCC takes.
const CPP: Toolchain = Toolchain {
    language: &Language::CPP,
    tools: &["g++", "c++", "clang++"],
    empty_program: "#include <cstdio>\nint main() {}",
    program: Recipe {
        support: support!["bits/stdc++.h"],
        compile: "{tool} -O2 -w -Wno-narrowing {macros} -idirafter . -o {binary} {file} {stack} {static}",
        // Judges differ, and a global named `visit` or `size` is legal only up to C++14.
        variants: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"],
        run: "{binary}",
    },
    function: Some(Recipe {
        support: support!["bits/stdc++.h", "call.cpp"],
        compile: "{tool} -O2 -w -Wno-narrowing {macros} -idirafter . -o {binary} call.cpp {stack} {static} \
                  -DGRIDWAVE_FUNCTION={class}{function} -DGRIDWAVE_ARGUMENT={argument}",
        // A global named `map` or `queue` is legal only without LeetCode's headers.
        variants: &["-std=gnu++17", "-std=gnu++20 -DGRIDWAVE_IMPLICIT", "-std=gnu++14"],
        run: "{binary}",
    }),
    ..C
};

const RUST: Toolchain = Toolchain {
    language: &Language::RUST,
    tools: &["rustc"],
    locate: Some(ask(&["--print", "sysroot"])),
    relies_on: Some(&C),
    install: say::install_rust,
    empty_program: "fn main() {}",
    program: Recipe {
        support: &[],
        compile: "{tool} --edition=2021 -O -Awarnings -o {binary} {file}",
        variants: match () {
            // The linker may be Visual C++'s or MinGW's, and only MinGW's refuses the other's flag.
            () if cfg!(windows) => &["-Clink-arg=/STACK:{stack-bytes}", "-Clink-arg={stack}"],
            () if cfg!(target_vendor = "apple") => &["-Clink-arg={stack}"],
            () => ONE_WAY,
        },
        run: "{binary}",
    },
    ..BASE
};

const GO: Toolchain = Toolchain {
    language: &Language::GO,
    commands: &["go"],
    tools: &["go"],
    locate: Some(Locate { ends_with_cache: true, ..ask(&["env", "GOROOT", "GOCACHE"]) }),
    install: say::install_go,
    empty_program: "package main\nfunc main() {}",
    program: Recipe {
        support: &[],
        compile: "{tool} build -o {binary} {file}",
        variants: ONE_WAY,
        run: "{binary}",
    },
    ..BASE
};

const JAVAC: &str = "{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 \
                     -g -nowarn -cp . -d . {file}";

const JAVA_WATCHERS: Recipe = Recipe {
    support: support!["gridwave/Debugger.java", "gridwave/LineTimer.java", "gridwave/Tables.java"],
    compile: "{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -d .",
    variants: &["gridwave/Debugger.java gridwave/LineTimer.java gridwave/Tables.java"],
    run: "",
};

const JAVA: Toolchain = Toolchain {
    language: &Language::JAVA,
    commands: &["java", "scala"],
    tools: &["javac"],
    locate: Some(Locate {
        label: "java.home = ",
        ..ask(&["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-J-version"])
    }),
    install: say::install_jdk,
    empty_program: "public class Main { public static void main(String[] args) {} }",
    program: Recipe { support: &[], compile: JAVAC, variants: ONE_WAY, run: jvm!("-cp {build} {class}") },
    function: Some(Recipe {
        support: support!["gridwave/Call.java", "gridwave/Pair.java"],
        compile: JAVAC,
        variants: &["gridwave/Call.java gridwave/Pair.java"],
        run: jvm!("-cp {build} gridwave.Call {class} {function}"),
    }),
    tracer: Some(Recipe {
        run: jvm!("-XX:TieredStopAtLevel=1 -cp {build} gridwave.Debugger"),
        ..JAVA_WATCHERS
    }),
    timer: Some(Recipe {
        run: jvm!("-XX:TieredStopAtLevel=1 -cp {build} gridwave.LineTimer"),
        ..JAVA_WATCHERS
    }),
    uses_debugger: true,
    command_memory: 1024,
    ..BASE
};

const KOTLIN: Toolchain = Toolchain {
    language: &Language::KOTLIN,
    commands: &["kotlin"],
    tools: &["kotlinc"],
    locate: None,
    relies_on: Some(&JAVA),
    install: say::install_kotlin,
    empty_program: "fun main() {}",
    program: Recipe {
        support: &[],
        compile: "{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=. -nowarn \
                  -include-runtime -no-reflect -d solution.jar {file}",
        variants: ONE_WAY,
        run: jvm!("-jar {build}/solution.jar"),
    },
    function: None,
    tracer: None,
    timer: None,
    ..JAVA
};

/// Python 2 cannot parse this.
const PY_LOCATE: &str =
    "import os, site, sys; print(sys.executable, os.path.dirname(os.__file__), site.USER_SITE, sep=chr(10))";
const PY_COMPILE: &str = "{tool} -m py_compile {file}";

pub const PYTHON: Toolchain = Toolchain {
    language: &Language::PYTHON,
    commands: &["python", "py"],
    tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    locate: Some(ask(&["-c", PY_LOCATE])),
    install: say::install_python,
    empty_program: "import collections",
    program: Recipe { support: &[], compile: PY_COMPILE, variants: ONE_WAY, run: "{tool} {file}" },
    function: Some(Recipe {
        support: support!["call.py"],
        compile: PY_COMPILE,
        variants: ONE_WAY,
        run: "{tool} {build}/call.py {file} {function} {judge}",
    }),
    tracer: Some(Recipe {
        support: support!["record.py"],
        compile: PY_COMPILE,
        variants: ONE_WAY,
        run: "{tool} {build}/record.py",
    }),
    timer: Some(Recipe {
        support: support!["time_lines.py"],
        compile: PY_COMPILE,
        variants: ONE_WAY,
        run: "{tool} {build}/time_lines.py",
    }),
    ..BASE
};

/// It comes after Python, so it is used only when asked for.
pub const PYPY: Toolchain = Toolchain {
    language: &Language::PYPY,
    commands: &["pypy"],
    tools: &["pypy3", "pypy"],
    install: say::install_pypy,
    ..PYTHON
};

macro_rules! node {
    ($rest:literal) => {
        concat!(
            "{tool} --stack-size={node-stack} --max-old-space-size={memory} --require {build}/input.cjs ",
            $rest
        )
    };
}

const JAVASCRIPT: Toolchain = Toolchain {
    language: &Language::JAVASCRIPT,
    commands: &["node", "nodejs"],
    tools: &["node", "nodejs"],
    locate: Some(ask(&["-p", "process.execPath"])),
    install: say::install_node,
    empty_program: "",
    program: Recipe {
        support: support!["input.cjs"],
        compile: "{tool} --check {file}",
        variants: ONE_WAY,
        run: node!("{file}"),
    },
    function: Some(Recipe {
        support: support!["input.cjs", "call.cjs", "queue.cjs"],
        compile: "{tool} --check {file}",
        variants: ONE_WAY,
        run: node!("{build}/call.cjs {file} {function}"),
    }),
    ..BASE
};
