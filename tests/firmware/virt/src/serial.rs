//! The 16550's driver, as the app needs it.

use knight_app::{Lost, Uart};
use uart_16550::Uart16550;
use uart_16550::backend::MmioBackend;

pub struct Serial(pub Uart16550<MmioBackend>);

impl Uart for Serial {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        // Reading the line status register clears its error flags. The driver saves them for `lsr`
        // whenever it reads that register, so never read it except through the driver.
        if self.0.lsr().has_error() {
            return Some(Err(Lost));
        }
        self.0.try_receive_byte().ok().map(Ok)
    }

    fn write(&mut self, byte: u8) -> bool {
        self.0.try_send_byte(byte).is_ok()
    }
}
