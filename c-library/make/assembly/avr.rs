//! AVR code that does not lose a product.
//!
//! An instruction reaches only 63 bytes into a frame. For a slot beyond that, LLVM moves the frame pointer
//! there and back, and meanwhile keeps the flags in r0. It forgets that `mul` leaves its low byte in r0,
//! which a later instruction may still want. Only there is r0 saved: LLVM has already chosen its short
//! branches, and much more code would put them out of reach.

use std::collections::HashSet;

use super::line::Line;

pub fn rewrite<'a>(lines: impl Iterator<Item = Line<'a>>) -> String {
    let lines = Vec::from_iter(lines);
    let rewrite_line = |(at, line): (usize, &Line)| match (line.operation, line.operands) {
        ("in", "r0, 63") if is_product_wanted(&lines, at) => {
            format!("\tpush\tr0\n{}", line.unchanged())
        }
        ("out", "63, r0") if is_product_wanted(&lines, at) => line.unchanged() + "\tpop\tr0\n",
        _ => line.unchanged(),
    };
    lines.iter().enumerate().map(rewrite_line).collect()
}

/// Whether any path from `start` reads a product in r0 before another is made.
fn is_product_wanted(lines: &[Line], start: usize) -> bool {
    let find =
        |label: &str| lines.iter().position(|line| line.operation.strip_suffix(':') == Some(label));
    let (mut to_visit, mut seen) = (vec![start], HashSet::new());
    while let Some(at) = to_visit.pop() {
        let Some(line) = lines.get(at).filter(|_| seen.insert(at)) else { continue };
        match line.operation {
            "out" => to_visit.push(at + 1),
            _ if line.operands.ends_with(", r0") => return true,
            "mul" | "muls" | "mulsu" | "call" | "ret" | ".size" => {}
            "jmp" | "rjmp" => to_visit.extend(find(line.operands)),
            _ if line.is_any(&["br"]) => {
                to_visit.extend(find(line.operands).into_iter().chain([at + 1]))
            }
            _ => to_visit.push(at + 1),
        }
    }
    false
}
