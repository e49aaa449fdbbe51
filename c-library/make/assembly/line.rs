//! A line of LLVM's assembly.

#[derive(Clone, Copy)]
pub struct Line<'a> {
    text: &'a str,
    /// An instruction, a directive or a label.
    pub operation: &'a str,
    pub operands: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let (operation, operands) =
            text.trim().split_once(['\t', ' ']).unwrap_or((text.trim(), ""));
        Self { text, operation, operands }
    }

    pub fn is_any(self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.operation.starts_with(prefix))
    }

    /// With its line's end, and with no trigraph for the preprocessor to find in a string.
    pub fn unchanged(self) -> String {
        match self.operation {
            ".ascii" | ".asciz" => self.text.replace('?', "\\077") + "\n",
            _ => format!("{}\n", self.text),
        }
    }

    pub fn with_operands(self, operands: &str) -> String {
        format!("\t{}\t{operands}\n", self.operation)
    }
}
