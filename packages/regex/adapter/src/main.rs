//! The regex crate behind the adapter protocol, which the package's README describes.

use std::process::ExitCode;

use regex::{bytes, Regex};
use serde_json::{json, Value};

const USAGE: &str = "usage: regex-adapter PATTERN TEXT
       regex-adapter --bytes PATTERN HEX
       regex-adapter --captures PATTERN TEXT
       regex-adapter --replace-first|--replace-all PATTERN TEXT REPLACEMENT
       regex-adapter --version";

enum Failure {
    Compile,
    Usage(&'static str),
}

impl From<regex::Error> for Failure {
    fn from(_: regex::Error) -> Self {
        Failure::Compile
    }
}

fn find(pattern: &str, text: &str) -> Result<Value, Failure> {
    let regex = Regex::new(pattern)?;
    let matches: Vec<[usize; 2]> = regex.find_iter(text).map(|m| [m.start(), m.end()]).collect();
    Ok(json!({ "matches": matches }))
}

fn find_bytes(pattern: &str, digits: &str) -> Result<Value, Failure> {
    let haystack = hex::decode(digits).map_err(|_| Failure::Usage("HEX must be pairs of hex digits"))?;
    let regex = bytes::Regex::new(pattern)?;
    let matches: Vec<[usize; 2]> = regex.find_iter(&haystack).map(|m| [m.start(), m.end()]).collect();
    Ok(json!({ "matches": matches }))
}

fn captures(pattern: &str, text: &str) -> Result<Value, Failure> {
    let regex = Regex::new(pattern)?;
    let names: Vec<Option<&str>> = regex.capture_names().collect();
    let rows: Vec<Vec<Option<[usize; 2]>>> = regex
        .captures_iter(text)
        .map(|groups| groups.iter().map(|group| group.map(|m| [m.start(), m.end()])).collect())
        .collect();
    Ok(json!({ "names": names, "captures": rows }))
}

fn answer(args: &[&str]) -> Result<Value, Failure> {
    match *args {
        [pattern, text] => find(pattern, text),
        ["--bytes", pattern, digits] => find_bytes(pattern, digits),
        ["--captures", pattern, text] => captures(pattern, text),
        ["--replace-first", pattern, text, with] => Ok(json!({ "text": Regex::new(pattern)?.replace(text, with) })),
        ["--replace-all", pattern, text, with] => Ok(json!({ "text": Regex::new(pattern)?.replace_all(text, with) })),
        _ => Err(Failure::Usage("these arguments fit no mode")),
    }
}

fn refuse(reason: &str) -> ExitCode {
    eprintln!("regex-adapter: {reason}\n{USAGE}");
    ExitCode::from(64)
}

fn main() -> ExitCode {
    let given: Vec<_> = std::env::args_os().skip(1).collect();
    let Some(args) = given.iter().map(|arg| arg.to_str()).collect::<Option<Vec<&str>>>() else {
        return refuse("arguments must be UTF-8; give other bytes with --bytes");
    };
    if args == ["--version"] {
        println!("regex 1.13.0 (reference adapter)");
        return ExitCode::SUCCESS;
    }
    match answer(&args) {
        Ok(reply) => {
            println!("{reply}");
            ExitCode::SUCCESS
        }
        Err(Failure::Compile) => {
            println!("{}", json!({ "error": "compile" }));
            ExitCode::from(2)
        }
        Err(Failure::Usage(reason)) => refuse(reason),
    }
}
