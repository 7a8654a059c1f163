//! What a received frame means for the app. It touches no register, so a host can test it.

use knight_app::App;

pub struct Frame {
    pub byte: u8,
    /// Frames were lost before this one, which is itself good.
    pub overrun: bool,
    /// The stop bit was missing, so the byte is not to be trusted.
    pub framing_error: bool,
}

impl Frame {
    /// Reports any loss, passes on the byte if it is good, and returns the bytes to send.
    pub fn deliver(self, app: &mut App) -> &[u8] {
        if self.overrun || self.framing_error {
            app.read_failed();
        }
        if self.framing_error {
            return &[];
        }
        app.receive(self.byte).unwrap_or_default()
    }
}
