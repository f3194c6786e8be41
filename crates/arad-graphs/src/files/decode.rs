use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::GraphError;

/// The text, and the encoding if it had to be guessed.
pub(super) fn decode(bytes: &[u8]) -> Result<(String, Option<&'static str>), GraphError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(GraphError::new(
            "it is a spreadsheet or an archive; save it as CSV or plain text",
        ));
    }
    let head = &bytes[..bytes.len().min(400)];
    let mostly_zero = |offset| {
        head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 4 > head.len()
    };
    let (encoding, mark_length, assumed) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (encoding, length, None),
        None if mostly_zero(1) => (UTF_16LE, 0, Some("UTF-16")),
        None if mostly_zero(0) => (UTF_16BE, 0, Some("UTF-16")),
        None if std::str::from_utf8(bytes).is_ok() => (UTF_8, 0, None),
        None => (WINDOWS_1252, 0, Some("Windows-1252")),
    };
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    // A mark inside the text comes from joining files, and Ctrl-Z ends one from DOS.
    let text = text
        .trim_end_matches('\x1A')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{FEFF}', '\u{200B}'], "");
    if let Some(at) = text.find(|c| c == '\0' || (is_damaged && c == '\u{FFFD}')) {
        let line = 1 + text[..at].matches('\n').count();
        return Err(GraphError::at(line, format!("this is not {} text", encoding.name())));
    }
    Ok((text, assumed))
}
