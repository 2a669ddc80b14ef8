//! The language server, spoken to as a text editor would.

use std::{
    io::BufReader,
    process::{Child, ChildStdout, Command, Stdio},
};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::support::Folder;

struct Client {
    server: Child,
    answers: BufReader<ChildStdout>,
    folder: Folder,
}

impl Client {
    fn of(files: &[(&str, &str)]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inkdelve"));
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut client =
            Self { answers: BufReader::new(server.stdout.take().unwrap()), server, folder: Folder::with(files) };
        assert_eq!(client.ask("initialize", json!({"capabilities": {}}))["capabilities"]["hoverProvider"], true);
        client.tell("initialized", json!({}));
        client
    }

    fn uri(&self, file: &str) -> String {
        url::Url::from_file_path(self.folder.path(file)).unwrap().into()
    }

    fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        Message::from(Request::new(1.into(), method.into(), params))
            .write(self.server.stdin.as_mut().unwrap())
            .unwrap();
        loop {
            if let Message::Response(response) = Message::read(&mut self.answers).unwrap().unwrap() {
                return response.response_result.unwrap();
            }
        }
    }

    /// Returns the code, the line and the character of each fault that the file is then said to have.
    fn types(&mut self, file: &str, text: &str) -> Vec<String> {
        let uri = self.uri(file);
        self.tell("textDocument/didChange", json!({"textDocument": {"uri": uri}, "contentChanges": [{"text": text}]}));
        loop {
            if let Message::Notification(Notification { params, .. }) =
                Message::read(&mut self.answers).unwrap().unwrap()
                && params["uri"] == uri
            {
                let fault = |it: &Value| {
                    format!(
                        "{} {}:{}",
                        it["code"].as_str().unwrap(),
                        it["range"]["start"]["line"],
                        it["range"]["start"]["character"]
                    )
                };
                return params["diagnostics"].as_array().unwrap().iter().map(fault).collect();
            }
        }
    }

    fn at(&mut self, method: &str, file: &str, line: u32, character: u32) -> String {
        let place =
            json!({"textDocument": {"uri": self.uri(file)}, "position": {"line": line, "character": character}});
        self.ask(&format!("textDocument/{method}"), place).to_string()
    }
}

#[test]
fn unsaved_text_is_checked_as_it_is_typed() {
    let mut client = Client::of(&[("my cave/1.txt", "@->")]);
    assert_eq!(client.types("my cave/1.txt", "legend: 🐀 = rat\r\n@🐀§>"), ["unknown-glyph 1:3"]);
    assert_eq!(client.types("my cave/1.txt", "@p>"), ["unreachable-exit 0:2"]);
    assert_eq!(client.types("my cave/1.txt", "@->"), [""; 0]);
    assert_eq!(client.types("never saved.txt", "helth: 3\n@->"), ["unknown-header 0:0"]);
    assert_eq!(client.types("shopping.txt", "milk, and some eggs\nbread for two"), [""; 0]);
    assert_eq!(client.ask("shutdown", Value::Null), Value::Null);
    client.tell("exit", Value::Null);
    assert!(client.server.wait().unwrap().success());
}

#[test]
fn glyphs_ids_names_and_headers_are_explained_completed_and_found() {
    let data = "(monsters: {\n\"imp\": (name: \"imp\", description: \"Rude.\", tile: \"orc\", hp: 6, power: 4)})";
    let mut client =
        Client::of(&[("1.txt", "@"), ("2.txt", "// two\nlegend: 1 = gate named vault\n-1>"), ("data/own.ron", data)]);
    client.types(
        "1.txt",
        "\nlegend: i = imp, 1 = plate named lever\nwhen: lever is pressed: open vault\nmirror: none\n@1i~",
    );
    for (method, line, character, expected) in [
        ("hover", 4, 2, "6 health, 4 power, 0 defense. Rude."),
        ("hover", 4, 3, "carries lightning"),
        ("hover", 1, 13, "Rude."),
        ("hover", 3, 2, "flip the room"),
        ("hover", 2, 31, "Gate “vault”"),
        ("hover", 99, 99, "null"),
        ("completion", 0, 0, "\"label\":\"kit: \""),
        ("completion", 1, 12, "\"label\":\"imp\""),
        ("completion", 2, 29, "\"label\":\"vault\""),
        ("completion", 3, 8, "\"label\":\"horizontal\""),
        ("definition", 4, 1, "\"start\":{\"character\":21,\"line\":1}"),
        ("definition", 1, 13, "data/own.ron"),
        ("definition", 2, 31, "2.txt"),
    ] {
        let answer = client.at(method, "1.txt", line, character);
        assert!(answer.contains(expected), "{method} at {line}:{character}: {answer}");
    }
    drop(client.server.stdin.take());
    assert!(client.server.wait().unwrap().success());
}
