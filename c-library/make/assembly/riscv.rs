//! RISC-V code that imports only `memcpy`, `memset` and libgcc's routines.

use super::line::Line;

pub fn rewrite<'a>(lines: impl Iterator<Item = Line<'a>>) -> String {
    String::from_iter(lines.map(rewrite_line)) + include_str!("riscv.s")
}

fn rewrite_line(line: Line) -> String {
    match (line.operation, line.operands) {
        // Assemblers before binutils 2.36 lack this alias.
        ("zext.b", operands) => format!("\tandi\t{operands}, 255\n"),
        (_, "memmove") => line.with_operands("knight_pawns_memmove"),
        _ => line.unchanged(),
    }
}
