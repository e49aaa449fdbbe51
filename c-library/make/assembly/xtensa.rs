//! Xtensa code that imports only `memcpy` and `memset`, and that each SDK links into flash.

use std::mem;

use super::line::Line;

/// The ESP8266's linker scripts put a `.S` file's `.text` in the 32 KiB of instruction RAM, and this section
/// in flash. Its SDKs and its Arduino core define the macro.
const ESP8266_SECTION: &str =
    "#ifdef ICACHE_FLASH\n\t.section\t.irom0.text,\"ax\",@progbits\n#else\n";

pub fn rewrite<'a>(lines: impl Iterator<Item = Line<'a>>, target: &str) -> String {
    let is_call0 = target.ends_with("call0");
    let stand_ins = include_str!("xtensa.s").lines().map(Line::new);
    let mut text = String::new();
    // LLVM writes a function's literals before its section. They belong in it, before the function.
    let mut literals = String::new();
    for line in lines.chain(stand_ins) {
        match line.operation {
            ".literal_position" => literals += &line.unchanged(),
            ".literal" => literals += &rewrite_literal(line),
            ".p2align" => text += &(mem::take(&mut literals) + &line.unchanged()),
            ".section" if is_call0 && line.operands.starts_with(".text") => {
                text += &format!("{ESP8266_SECTION}{}#endif\n", line.unchanged());
            }
            _ => text += &line.unchanged(),
        }
    }
    text
}

/// Every call is by way of a literal.
fn rewrite_literal(line: Line) -> String {
    match line.operands.split_once(", ") {
        Some((label, "abort")) => line.with_operands(&format!("{label}, knight_pawns_trap")),
        _ => line.unchanged(),
    }
}
