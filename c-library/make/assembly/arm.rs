//! Cortex-M code that imports only `memcpy`, `memset` and libgcc's routines.

use super::line::Line;
use crate::Result;

/// `cpu` is the first part of Rust's target, such as `thumbv8m.main`.
pub fn rewrite<'a>(lines: impl Iterator<Item = Line<'a>>, cpu: &str) -> Result<String> {
    let version = cpu.strip_prefix("thumb").and_then(|version| version.split_once('m'));
    let (version, variant) = version.ok_or("Arm's assembly is only for Cortex-M")?;
    // The two tags say that the stack is aligned to 8 bytes.
    let head = format!(
        "\t.thumb\n\t.arch\tarm{version}-m{variant}\n\t.eabi_attribute\t24, 1\n\t.eabi_attribute\t25, 1\n"
    );
    Ok(head + &String::from_iter(lines.map(rewrite_line)) + include_str!("arm.s"))
}

/// A firmware with its own memcpy lacks Arm's variants, and picolibc's bring in a second one.
fn rewrite_line(line: Line) -> String {
    let routine = line.operands.strip_prefix("__aeabi_").unwrap_or(line.operands);
    match routine.trim_end_matches(['4', '8']) {
        "memcpy" => line.with_operands("memcpy"),
        // Its arguments are not in the order of Arm's variant, which the stand-in takes.
        _ if line.operands == "memset" => line.unchanged(),
        routine @ ("memset" | "memclr" | "memmove") => {
            line.with_operands(&format!("knight_pawns_{routine}"))
        }
        _ => line.unchanged(),
    }
}
