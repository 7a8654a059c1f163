//! The 16550's driver, as the app needs it.

use knight_app::{Lost, Uart};
use uart_16550::Uart16550;
use uart_16550::backend::MmioBackend;
use uart_16550::spec::registers::LSR;

pub struct Serial(pub Uart16550<MmioBackend>);

impl Uart for Serial {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        // Reading the line status register clears its error flags. The driver saves them for `lsr`
        // whenever it reads that register, so never read it except through the driver.
        let status = self.0.lsr();
        // Some compatible UARTs keep a byte's error flags set until that byte is read.
        let byte = self.0.try_receive_byte().ok();
        // Bit 7 is set for a bad byte anywhere in the FIFO. The other flags report that byte once
        // it is the oldest.
        if status.difference(LSR::FIFO_DATA_ERROR).has_error() {
            return Some(Err(Lost));
        }
        byte.map(Ok)
    }

    fn write(&mut self, byte: u8) -> bool {
        self.0.try_send_byte(byte).is_ok()
    }
}
