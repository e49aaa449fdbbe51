//! Makes a chip's assembly fit any firmware. The library passes no floats, so only the tags on an
//! object tie it to a float ABI; once the user's own assembler sets those, they always match.

use crate::Result;

/// Directives for tags, and for unwinding, which nothing here does.
const DROPPED: [&str; 13] = [
    ".eabi_attribute",
    ".attribute",
    ".cpu",
    ".file",
    ".ident",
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

/// Returns the text of a `.S` file that imports only `memcpy`, `memset` and libgcc's routines.
pub fn portable(text: &str, target: &str) -> Result<String> {
    let body: String = text.lines().filter_map(portable_line).map(|line| line + "\n").collect();
    let cpu = target.split('-').next().unwrap_or_default();
    if cpu.starts_with("riscv") {
        return Ok(body + include_str!("riscv.s") + STACK_NOTE);
    }
    let version = cpu.strip_prefix("thumb").and_then(|version| version.split_once('m'));
    let (version, variant) = version.ok_or("assembly is only for Cortex-M and RISC-V")?;
    // The two tags say that the stack is aligned to 8 bytes.
    let head = format!(
        "\t.thumb\n\t.arch\tarm{version}-m{variant}\n\t.eabi_attribute\t24, 1\n\t.eabi_attribute\t25, 1\n"
    );
    Ok(head + &body + include_str!("arm.s") + STACK_NOTE)
}

fn portable_line(line: &str) -> Option<String> {
    let (operation, operands) =
        line.trim_start().split_once('\t').unwrap_or((line.trim_start(), ""));
    if DROPPED.iter().any(|name| operation.starts_with(name))
        || operands.contains(".note.GNU-stack")
    {
        return None;
    }
    Some(match (operation, operands.strip_prefix("__aeabi_mem")) {
        // The preprocessor must find no trigraph.
        (".ascii" | ".asciz", _) => line.replace('?', "\\077"),
        // Assemblers before binutils 2.36 lack this alias.
        ("zext.b", _) => format!("\tandi\t{operands}, 255"),
        // A firmware with its own memcpy lacks Arm's variants, and picolibc's bring in a second one.
        (_, Some(routine)) => match routine.trim_end_matches(['4', '8']) {
            "cpy" => format!("\t{operation}\tmemcpy"),
            routine => format!("\t{operation}\tknight_pawns_mem{routine}"),
        },
        _ if operands == "memmove" => format!("\t{operation}\tknight_pawns_memmove"),
        _ => line.into(),
    })
}
