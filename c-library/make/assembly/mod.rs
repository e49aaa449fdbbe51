//! Makes rustc's assembly fit any build: the user's own preprocessor and assembler take it as a `.S` file.
//!
//! The library passes no floats, so only the tags on an object tie it to a float ABI. They are dropped,
//! and once the user's assembler sets them, they always match.

mod arm;
mod avr;
mod line;
mod riscv;
mod xtensa;

use crate::Result;
use line::Line;

/// Directives that name our tools, or that only LLVM's newest assembler knows.
const DROPPED: [&str; 8] = [
    ".aeabi_",
    ".file",
    ".ident",
    ".build_version",
    ".seh_startepilogue",
    ".seh_endepilogue",
    "#APP",
    "#NO_APP",
];

/// Directives for tags, and for unwinding, whose tables would cost a chip flash.
const DROPPED_ON_A_CHIP: [&str; 11] = [
    ".eabi_attribute",
    ".attribute",
    ".cpu",
    ".cfi_",
    ".fnstart",
    ".fnend",
    ".cantunwind",
    ".save",
    ".vsave",
    ".setfp",
    ".pad",
];

/// GNU ld warns unless all objects have this section or none does. Only a Linux toolchain's have it.
const STACK_NOTE: &str = "\
#ifdef __linux__
\t.section\t.note.GNU-stack,\"\",%progbits
#endif
";

/// Returns the text of a `.S` file.
pub fn portable(text: &str, target: &str) -> Result<String> {
    let lines = text.lines().map(Line::new);
    let lines = lines.filter(|line| !line.is_any(&DROPPED) && !is_linkers_note(*line));
    let chip_lines = lines.clone().filter(|line| !line.is_any(&DROPPED_ON_A_CHIP));
    let body = match target.split('-').next().unwrap_or_default() {
        cpu if cpu.starts_with("thumb") => arm::rewrite(chip_lines, cpu)?,
        cpu if cpu.starts_with("riscv") => riscv::rewrite(chip_lines),
        "xtensa" => xtensa::rewrite(chip_lines, target),
        "avr" => avr::rewrite(chip_lines),
        // The user's flags may ask for Intel's syntax.
        "x86_64" => "\t.att_syntax\n".to_owned() + &String::from_iter(lines.map(Line::unchanged)),
        "aarch64" => lines.map(Line::unchanged).collect(),
        _ => return Err(format!("there is no assembly for {target}").into()),
    };
    Ok(body + STACK_NOTE)
}

/// The stack's note, which is put back where it is wanted, and the export of a symbol for Microsoft's linker.
fn is_linkers_note(line: Line) -> bool {
    line.operands.contains(".note.GNU-stack") || line.operands == "@feat.00"
}
