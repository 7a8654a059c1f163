//! Squares, and their names, indices and coordinates.

use core::error::Error;
use core::fmt;
use core::str::{self, FromStr};

/// A square of the chessboard.
///
/// Squares are numbered and ordered rank by rank, as in most chess crates: a1 is 0, h1 is 7
/// and h8 is 63. No value lies off the board, so no lookup needs a bounds check.
///
/// ```
/// use knight_moves::Square;
///
/// let square: Square = "E4".parse()?;
/// assert_eq!(square, Square::E4);
/// assert_eq!(format!("{square:>3}"), " e4");
/// assert_eq!(Square::try_from(28), Ok(square));
/// assert_eq!(u8::from(square), 28);
/// # Ok::<(), knight_moves::InvalidSquare>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[allow(missing_docs, reason = "the names speak for themselves")]
#[rustfmt::skip]
pub enum Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

/// The names in index order. On a 32-bit chip, an array of 64 `&str`s would add 512 bytes.
static NAMES: &str = "\
    a1b1c1d1e1f1g1h1\
    a2b2c2d2e2f2g2h2\
    a3b3c3d3e3f3g3h3\
    a4b4c4d4e4f4g4h4\
    a5b5c5d5e5f5g5h5\
    a6b6c6d6e6f6g6h6\
    a7b7c7d7e7f7g7h7\
    a8b8c8d8e8f8g8h8";

impl Square {
    /// All the squares, in ascending order.
    ///
    /// On AVR, using this array at run time costs 64 bytes of RAM.
    /// [`from_index`](Self::from_index) costs none.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::ALL[7..9], [Square::H1, Square::A2]);
    /// ```
    pub const ALL: [Self; 64] = {
        let mut all = [Self::A1; 64];
        let mut index = 0;
        while let Some(square) = Self::from_index(index) {
            all[index] = square;
            index += 1;
        }
        all
    };

    /// The square with this index, or `None` past 63.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::from_index(63), Some(Square::H8));
    /// assert_eq!(Square::from_index(64), None);
    /// ```
    #[inline]
    #[must_use]
    #[rustfmt::skip]
    pub const fn from_index(index: usize) -> Option<Self> {
        #[allow(clippy::enum_glob_use, reason = "each rank then fits on one line")]
        use Square::*;

        // This compiles to one comparison. Indexing `ALL` instead would link that array.
        Some(match index {
             0 => A1,  1 => B1,  2 => C1,  3 => D1,  4 => E1,  5 => F1,  6 => G1,  7 => H1,
             8 => A2,  9 => B2, 10 => C2, 11 => D2, 12 => E2, 13 => F2, 14 => G2, 15 => H2,
            16 => A3, 17 => B3, 18 => C3, 19 => D3, 20 => E3, 21 => F3, 22 => G3, 23 => H3,
            24 => A4, 25 => B4, 26 => C4, 27 => D4, 28 => E4, 29 => F4, 30 => G4, 31 => H4,
            32 => A5, 33 => B5, 34 => C5, 35 => D5, 36 => E5, 37 => F5, 38 => G5, 39 => H5,
            40 => A6, 41 => B6, 42 => C6, 43 => D6, 44 => E6, 45 => F6, 46 => G6, 47 => H6,
            48 => A7, 49 => B7, 50 => C7, 51 => D7, 52 => E7, 53 => F7, 54 => G7, 55 => H7,
            56 => A8, 57 => B8, 58 => C8, 59 => D8, 60 => E8, 61 => F8, 62 => G8, 63 => H8,
            _ => return None,
        })
    }

    /// The square on this file and rank, both counted from 0, or `None` if either is past 7.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::from_coords(4, 3), Some(Square::E4));
    /// assert_eq!(Square::from_coords(8, 0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_coords(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 {
            Self::from_index(rank.wrapping_mul(8).wrapping_add(file) as usize)
        } else {
            None
        }
    }

    /// The square with this name: exactly two bytes, the letter in either case.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::from_ascii(b"E4"), Some(Square::E4));
    /// assert_eq!(Square::from_ascii(b"e4\n"), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_ascii(name: &[u8]) -> Option<Self> {
        match *name {
            [letter, digit] => {
                // A byte below `a` or `1` wraps around to a coordinate that is off the board.
                let file = letter.to_ascii_lowercase().wrapping_sub(b'a');
                Self::from_coords(file, digit.wrapping_sub(b'1'))
            }
            _ => None,
        }
    }

    /// The index, from 0 for a1 to 63 for h8.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::A2.index(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The file, from 0 for a to 7 for h.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::E2.file(), 4);
    /// ```
    #[inline]
    #[must_use]
    pub const fn file(self) -> u8 {
        self as u8 % 8
    }

    /// The rank, from 0 for the first to 7 for the eighth.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::E2.rank(), 1);
    /// ```
    #[inline]
    #[must_use]
    pub const fn rank(self) -> u8 {
        self as u8 / 8
    }

    /// The name in lower case, for firmware that would rather not link `core::fmt`.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(&Square::E4.to_ascii(), b"e4");
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_ascii(self) -> [u8; 2] {
        [
            b'a'.wrapping_add(self.file()),
            b'1'.wrapping_add(self.rank()),
        ]
    }

    /// The name in lower case, for a display or a logger that takes a `&str`.
    ///
    /// This is how to log a square with defmt (`{=str}`) or ufmt, without linking `core::fmt`.
    ///
    /// The names take 128 bytes, which are linked only if this is called. On AVR they also take
    /// 128 bytes of RAM, so prefer [`to_ascii`](Self::to_ascii) there if bytes will do.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// const START: &str = Square::G1.as_str();
    /// assert_eq!(START, "g1");
    /// ```
    #[inline]
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        // Both splits always succeed, but slicing with `[..]` would link the panic handler.
        if let Some((_, rest)) = NAMES.split_at_checked(self.index().wrapping_mul(2))
            && let Some((name, _)) = rest.split_at_checked(2)
        {
            name
        } else {
            ""
        }
    }

    /// The bitboard that holds this square alone: `1 << index`.
    ///
    /// ```
    /// # use knight_moves::Square;
    /// assert_eq!(Square::A2.bit(), 0x100);
    /// ```
    #[inline]
    #[must_use]
    pub const fn bit(self) -> u64 {
        1_u64.wrapping_shl(self as u32)
    }
}

/// The name in lower case, padded like a string.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_name(self.to_ascii(), f)
    }
}

/// The variant's name, such as `E4`. A derived `Debug` would link a table of 64 strings.
impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [letter, digit] = self.to_ascii();
        pad_name([letter.to_ascii_uppercase(), digit], f)
    }
}

/// Takes the name as bytes, so that formatting does not link [`NAMES`].
fn pad_name(name: [u8; 2], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // A name is always ASCII, but `unwrap` would link the panic handler.
    f.pad(str::from_utf8(&name).or(Err(fmt::Error))?)
}

/// Parses a name, as [`Square::from_ascii`] does.
impl FromStr for Square {
    type Err = InvalidSquare;

    #[inline]
    fn from_str(name: &str) -> Result<Self, InvalidSquare> {
        Self::from_ascii(name.as_bytes()).ok_or(InvalidSquare(()))
    }
}

/// Takes an index, as [`Square::from_index`] does.
impl TryFrom<u8> for Square {
    type Error = InvalidSquare;

    #[inline]
    fn try_from(index: u8) -> Result<Self, InvalidSquare> {
        Self::from_index(index.into()).ok_or(InvalidSquare(()))
    }
}

/// Gives the index.
impl From<Square> for u8 {
    #[inline]
    fn from(square: Square) -> Self {
        square as Self
    }
}

/// The error for a name or an index that does not belong to any [`Square`].
///
/// ```
/// use knight_moves::{InvalidSquare, Square};
///
/// let error = "a9".parse::<Square>().unwrap_err();
/// assert_eq!(error.to_string(), "not a square: squares run from a1 to h8 (index 0 to 63)");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct InvalidSquare(());

impl fmt::Debug for InvalidSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("InvalidSquare")
    }
}

impl fmt::Display for InvalidSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a square: squares run from a1 to h8 (index 0 to 63)")
    }
}

impl Error for InvalidSquare {}
