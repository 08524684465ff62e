//! The app's logic without Tauri, so that a browser can play against it. It never ships.
//!
//! Each line in is `{"id", "command", "payload"}`. Each line out is `{"id", "ok"}`,
//! `{"id", "refusal"}`, or `{"view"}` for a change that no command asked for.

use std::io;

use ninefold_play::saves::MemoryStorage;
use ninefold_play::{ActionError, Environment, Host};
use serde_json::{Value, json};

fn main() -> io::Result<()> {
    let environment = Environment { seed: 1, threads: 1, ..Environment::of_this_device() };
    let host = Host::start(Box::new(MemoryStorage::default()), environment);
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let answer = match call(&host, &request["command"], &request["payload"]) {
            Ok(ok) => json!({ "id": request["id"], "ok": ok }),
            Err(refusal) => json!({ "id": request["id"], "refusal": refusal }),
        };
        println!("{answer}");
    }
    Ok(())
}

fn call(host: &Host, command: &Value, payload: &Value) -> Result<Value, ActionError> {
    Ok(match command.as_str() {
        Some("subscribe") => json!(host.subscribe(|view| println!("{}", json!({ "view": view })))),
        Some("act") => json!(host.act(ActionError::decode(payload["action"].clone())?)?),
        Some("query") => json!(host.query(ActionError::decode(payload["query"].clone())?)?),
        _ => return Err(ActionError::Unavailable),
    })
}
