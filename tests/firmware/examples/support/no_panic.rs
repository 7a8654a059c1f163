//! A panic handler that cannot be linked: if an image builds, no panic is reachable in it.

use core::panic::PanicInfo;

unsafe extern "C" {
    /// Defined nowhere.
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn refuse_to_link(_: &PanicInfo<'_>) -> ! {
    a_panic_is_reachable()
}
