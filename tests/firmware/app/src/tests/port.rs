// The examples in `lib.rs` include this file too.

extern crate std;

use std::vec::Vec;

use embedded_io::{ErrorKind, ErrorType, Read, Write};

/// A port that buffers its output, takes one byte a write, and breaks after `room` bytes.
///
/// Each `!` in its input is a read that fails.
pub struct Port<'a> {
    input: &'a [u8],
    unflushed: Vec<u8>,
    pub output: Vec<u8>,
    pub room: usize,
}

impl<'a> Port<'a> {
    pub fn new(input: &'a str) -> Self {
        Self {
            input: input.as_bytes(),
            unflushed: Vec::new(),
            output: Vec::new(),
            room: usize::MAX,
        }
    }
}

impl ErrorType for Port<'_> {
    type Error = ErrorKind;
}

impl Read for Port<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        assert!(self.unflushed.is_empty(), "the other end is still waiting");
        match self.input.split_off_first() {
            None => Ok(0),
            Some(b'!') => Err(ErrorKind::Other),
            Some(&byte) => {
                buffer[0] = byte;
                Ok(1)
            }
        }
    }
}

impl embedded_io_async::Read for Port<'_> {
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        Read::read(self, buffer)
    }
}

impl Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.room = self.room.checked_sub(1).ok_or(ErrorKind::BrokenPipe)?;
        self.unflushed.push(bytes[0]);
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        self.output.append(&mut self.unflushed);
        Ok(())
    }
}
