//! Feeding the app from an interrupt handler, through a queue. Copy this into a board as a module.
//!
//! A loss must be queued among the bytes, or the app would blame the wrong line and could answer a
//! pair that was never sent. But many UARTs do not tell where the gap is: a 16550 or an STM32 flags
//! an overrun at once, while older bytes still wait. So after an error, this marks every byte that
//! is waiting, and the next one. That suits any UART, though intact lines may get the error too.

use core::cell::{Cell, RefCell};

use critical_section::Mutex;
use heapless::Deque;
use knight_app::App;

/// Room for five lines such as `a1 h8` with LF. Raise it for a sender that runs further ahead.
const CAPACITY: usize = 32;

/// Each byte, with a mark if input may have been lost just before it.
static QUEUE: Mutex<RefCell<Deque<(bool, u8), CAPACITY>>> = Mutex::new(RefCell::new(Deque::new()));
static MARK_NEXT: Mutex<Cell<bool>> = Mutex::new(Cell::new(false));

/// Empties the UART into the queue. Call this from the UART's interrupt handler.
///
/// `read` must not wait, and returns `None` if there is neither a byte nor an error. It must clear
/// an error, and return it before any byte that arrived after the loss. So it must read the UART
/// itself, and not a driver that hides its losses, such as Embassy's buffered UART on an STM32.
pub fn on_interrupt<E>(mut read: impl FnMut() -> Option<Result<u8, E>>) {
    critical_section::with(|cs| {
        // The queue is never borrowed twice, but `borrow_mut` would link the panic handler.
        let Ok(mut queue) = QUEUE.borrow(cs).try_borrow_mut() else {
            return;
        };
        let mark_next = MARK_NEXT.borrow(cs);
        let mut uart_failed = false;
        while let Some(result) = read() {
            uart_failed |= result.is_err();
            let is_queued =
                result.is_ok_and(|byte| queue.push_back((mark_next.get(), byte)).is_ok());
            mark_next.set(uart_failed || !is_queued);
        }
    });
}

/// Gives the app one queued byte, and returns the bytes to send, which are often none. Returns
/// `None` if the queue is empty. Call this from the main loop.
pub fn poll(app: &mut App) -> Option<&[u8]> {
    let (is_marked, byte) =
        critical_section::with(|cs| QUEUE.borrow(cs).try_borrow_mut().ok()?.pop_front())?;
    if is_marked {
        app.read_failed();
    }
    Some(app.receive(byte).unwrap_or_default())
}
