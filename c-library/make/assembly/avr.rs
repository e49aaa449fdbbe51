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
            "sbrc" | "sbrs" | "cpse" => to_visit.extend([at + 1, at + 2]),
            "jmp" | "rjmp" => to_visit.extend(find(line.operands)),
            _ if line.is_any(&["br"]) => {
                to_visit.extend(find(line.operands).into_iter().chain([at + 1]))
            }
            _ => to_visit.push(at + 1),
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A load from far into a frame, as LLVM writes it. Here `;` ends a line.
    const FAR: &str = "in r0, 63; adiw r28, 40; ldd r24, Y+63; sbiw r28, 40; out 63, r0";
    const GUARDED: &str =
        "push r0; in r0, 63; adiw r28, 40; ldd r24, Y+63; sbiw r28, 40; out 63, r0; pop r0";

    /// In `code`, `FAR` is such a load that must stay as it is, and `GUARDED` one that must save r0.
    #[track_caller]
    fn check(code: &str) {
        let before = code.replace("GUARDED", "FAR").replace("FAR", FAR);
        let after = rewrite(before.split("; ").map(Line::new));
        let after = Vec::from_iter(after.lines().map(|line| line.trim().replace('\t', " ")));
        assert_eq!(after.join("; "), code.replace("GUARDED", GUARDED).replace("FAR", FAR));
    }

    #[test]
    fn a_product_that_is_read_later_is_saved() {
        for product in ["mul", "muls", "mulsu"] {
            check(&format!("{product} r18, r19; GUARDED; mov r20, r0; ret"));
        }
        check("mul r18, r19; GUARDED; GUARDED; add r20, r0; FAR; ret");
        check("mul r18, r19; GUARDED; std Y+1, r0; ret");
        check("mul r18, r19; GUARDED; movw r20, r0; ret");
    }

    #[test]
    fn a_product_that_is_never_read_is_not_saved() {
        for end in ["mul r20, r21", "muls r20, r21", "mulsu r20, r21", "call f", "ret", ".size f"] {
            check(&format!("mul r18, r19; FAR; {end}; mov r20, r0"));
        }
        check("mul r18, r19; mov r20, r0; FAR; FAR; ret");
    }

    #[test]
    fn every_way_from_a_branch_is_followed() {
        check("mul r18, r19; GUARDED; breq .L1; ret; .L1:; mov r20, r0; ret");
        check("mul r18, r19; GUARDED; breq .L1; mov r20, r0; .L1:; ret");
        check("mul r18, r19; .L1:; mov r20, r0; GUARDED; rjmp .L1");
        check("mul r18, r19; FAR; jmp .L1; mov r20, r0; .L1:; ret");
        check(".L1:; FAR; brne .L1; ret");
    }

    #[test]
    fn an_instruction_that_may_be_skipped_hides_nothing() {
        for skip in ["sbrc r18, 0", "sbrs r18, 7", "cpse r18, r19"] {
            check(&format!("mul r18, r19; GUARDED; {skip}; rjmp .L1; mov r20, r0; .L1:; ret"));
        }
    }
}
