//! Works around two differences between QEMU's UART and the real one.

use microbit::hal::timer::Timer;
use microbit::pac::{TIMER0, UART0};

pub fn prepare(uart: &UART0, timer: TIMER0) {
    // `Uart::new` writes a NUL before it starts the transmitter, and the next write waits for that
    // byte to be sent. QEMU would drop it, so the transmitter starts early.
    uart.enable.write(|w| w.enable().enabled());
    // SAFETY: writing 1 is how any task is triggered.
    uart.tasks_starttx.write(|w| unsafe { w.bits(1) });

    // QEMU notices that the receiver has started only when a timer wakes it.
    Timer::periodic(timer).start(Timer::<TIMER0>::TICKS_PER_SECOND / 100);
}
