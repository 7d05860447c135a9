//! Finding the n-th set bit of a word, with no branch and no instruction that some processors lack.

const ONE_EACH: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = ONE_EACH << 7;

/// For each byte, where its set bits are.
static BITS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut left, mut place) = (byte, 0);
        while left != 0 {
            table[byte][place] = left.trailing_zeros() as u8;
            (left, place) = (left & (left - 1), place + 1);
        }
        byte += 1;
    }
    table
};

/// Where the set bit is that has `place` others below it. `word` must have one.
#[inline]
pub(crate) fn nth_bit(word: u64, place: usize) -> usize {
    let pairs = word - ((word >> 1) & (0x55 * ONE_EACH));
    let nibbles = (pairs & (0x33 * ONE_EACH)) + ((pairs >> 2) & (0x33 * ONE_EACH));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0F * ONE_EACH);
    // Each byte now counts the set bits up to its own end.
    let running = bytes.wrapping_mul(ONE_EACH);
    let passed = (((place as u64 * ONE_EACH) | TOP_BITS) - running) & TOP_BITS;
    let start = (!passed & TOP_BITS).trailing_zeros() as usize - 7;
    let before = usize::from(((running << 8) >> start) as u8);
    start + usize::from(nth_bit_of_byte((word >> start) as u8, place - before))
}

#[inline]
pub(crate) fn nth_bit_of_byte(byte: u8, place: usize) -> u8 {
    BITS_OF_BYTE[usize::from(byte)][place % 8]
}
