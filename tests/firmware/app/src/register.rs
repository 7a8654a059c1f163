//! Memory-mapped registers. A larger program would take these from its chip's crate.

/// One register of a peripheral.
pub(crate) struct Register<Word>(*mut Word);

impl<Word: Copy> Register<Word> {
    /// # Safety
    ///
    /// `address` is that of a register of this width, which cannot be used to change memory.
    pub(crate) const unsafe fn at(address: usize) -> Self {
        Self(address as *mut Word)
    }

    pub(crate) fn read(&self) -> Word {
        // SAFETY: `at` was promised a register.
        unsafe { self.0.read_volatile() }
    }

    pub(crate) fn write(&self, value: Word) {
        // SAFETY: `at` was promised a register.
        unsafe { self.0.write_volatile(value) }
    }
}
