//! The 16550's driver, as the app needs it.

use knight_app::{Lost, Uart};
use uart_16550::Uart16550;
use uart_16550::backend::MmioBackend;

pub struct Serial(pub Uart16550<MmioBackend>);

impl Uart for Serial {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        // Any read of the line status clears its errors, and the driver reads it to send too. But
        // it remembers what it saw for `lsr`, so the register must not be read in any other way.
        if self.0.lsr().has_error() {
            return Some(Err(Lost));
        }
        self.0.try_receive_byte().ok().map(Ok)
    }

    fn write(&mut self, byte: u8) -> bool {
        self.0.try_send_byte(byte).is_ok()
    }
}
