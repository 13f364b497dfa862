//! Numbers at seven bits a byte (LEB128).

pub(super) fn write(number: u64, bytes: &mut Vec<u8>) {
    leb128::write::unsigned(bytes, number).expect("a vector takes any write");
}

pub(super) fn read(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read::unsigned(bytes).ok()
}
