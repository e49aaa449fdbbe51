//! For targets with no vector back end.

use super::backend::Backend;

pub fn backends() -> [Option<Backend>; 0] {
    []
}
