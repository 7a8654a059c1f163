//! The operators on sets of squares.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::Squares;

/// The squares that are in both sets.
impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.bits & other.bits)
    }
}

/// The squares that are in either set.
impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.bits | other.bits)
    }
}

/// The squares of the first set that are not in the second.
impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.bits & !other.bits)
    }
}

/// The squares of the board that are not in the set.
impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.bits)
    }
}

impl Not for &Squares {
    type Output = Squares;

    #[inline]
    fn not(self) -> Squares {
        !self.clone()
    }
}

/// Given an operator on two values, implements it on two references, and as a compound assignment.
///
/// Only the assignment accepts both a value and a reference on the right. If `&`, `|` or `-` did,
/// the compiler could not infer the type in code such as `set & squares.collect()`.
macro_rules! forward {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident) => {
        impl $Op for &Squares {
            type Output = Squares;

            #[inline]
            fn $op(self, other: Self) -> Squares {
                self.clone().$op(other.clone())
            }
        }

        impl $Assign for Squares {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.clone().$op(other);
            }
        }

        impl $Assign<&Self> for Squares {
            #[inline]
            fn $assign(&mut self, other: &Self) {
                self.$assign(other.clone());
            }
        }
    };
}

forward!(BitAnd::bitand, BitAndAssign::bitand_assign);
forward!(BitOr::bitor, BitOrAssign::bitor_assign);
forward!(Sub::sub, SubAssign::sub_assign);
