//! The loop shared by every command that reads: one JSON object a line in, one a line out.

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, Read, Write},
    process::ExitCode,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use ninelives_play::text_input;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::meter::Meter;

/// Far more than the largest board needs, and it bounds the memory that any input can take.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Answers each line of standard input as soon as it arrives, so that a bot can hold a dialogue.
pub fn answer_each<Request: DeserializeOwned, Reply: Serialize, Refusal: Display>(
    answer: impl FnMut(Request) -> Result<Reply, Refusal>,
) -> io::Result<ExitCode> {
    answer_until(answer, |_| false)
}

/// The same, but it stops after a reply that is the last.
pub fn answer_until<Request: DeserializeOwned, Reply: Serialize, Refusal: Display>(
    mut answer: impl FnMut(Request) -> Result<Reply, Refusal>,
    is_last: impl Fn(&Reply) -> bool,
) -> io::Result<ExitCode> {
    // Gives UTF-8. It reads UTF-8 too, unless a byte order mark says UTF-16.
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(io::stdin().lock());
    let mut input = BufReader::new(decoded);
    let mut status = ExitCode::SUCCESS;
    let meter = Meter::of(None);
    for number in 1_u64.. {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let too_long = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        let reply = if too_long {
            Err(format!("the line is longer than the limit of {MAX_LINE_BYTES} bytes"))
        } else {
            let text = str::from_utf8(&line).map_err(io::Error::other)?;
            // Files that were joined end to end each bring their own byte order mark.
            let text = text.trim_start_matches('\u{feff}').trim_end();
            if text.is_empty() {
                continue;
            }
            parse(text).and_then(|request| {
                meter.during(number - 1, || answer(request)).map_err(|refusal| refusal.to_string())
            })
        };
        match reply {
            Ok(reply) if is_last(&reply) => return write(&reply).map(|()| status),
            Ok(reply) => write(&reply)?,
            Err(cause) => {
                status = ExitCode::FAILURE;
                write(&json!({ "error": cause, "line": number }))?;
            }
        }
        if too_long {
            input.skip_until(b'\n')?;
        }
    }
    Ok(status)
}

/// Writes and flushes one line of output.
pub fn write(reply: &impl Serialize) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", serde_json::to_string(reply)?)?;
    output.flush()
}

fn parse<Request: DeserializeOwned>(text: &str) -> Result<Request, String> {
    if text.contains('\0') {
        return Err("the line holds NUL bytes; save it as UTF-8, or UTF-16 with a BOM".into());
    }
    let value = serde_json::from_str(text).map_err(|error| {
        // The parser sees one line at a time, so its line number is always 1.
        let cause = error.to_string().replace(" line 1 column ", " column ");
        format!("expected one JSON object on the line: {cause}")
    })?;
    let Value::Object(fields) = value else {
        return Err("expected one JSON object on the line, in { }".into());
    };
    let fields = text_input::fields(fields);
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| error.to_string())
}
