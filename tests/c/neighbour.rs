//! Someone else's Rust archive, with `std` or, under `--cfg bare`, with its own panic handler.

#![cfg_attr(bare, no_std)]

#[unsafe(no_mangle)]
extern "C" fn neighbour(index: i32) -> i32 {
    [10, 20][index as usize]
}

#[cfg(bare)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
