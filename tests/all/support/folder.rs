use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A scratch folder to write files in and run the real program from.
pub struct Folder(tempfile::TempDir);

pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        if name == "." { self.0.path().into() } else { self.0.path().join(name) }
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces text that must be there.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no `{old}`");
        self.write(name, self.read(name).replacen(old, new, 1));
    }

    /// Sets a command up as an installed copy would find things: no checkout, and no display.
    pub fn prepare(&self, mut command: Command) -> Command {
        command.current_dir(self.path(".")).env("INKDELVE_HOME", self.path("home"));
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.prepare(Command::new(env!("CARGO_BIN_EXE_inkdelve")));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn inkdelve(&self, arguments: &str) -> Output {
        Output::of(self.command(arguments), "")
    }

    /// `inkdelve run`, with a script on stdin.
    pub fn run(&self, arguments: &str, script: &str) -> Output {
        Output::of(self.command(&format!("run --commands - {arguments}")), script)
    }

    pub fn check(&self, path: &str) -> Value {
        serde_json::from_str(&self.inkdelve(&format!("check {path} --format json")).stdout).unwrap()
    }

    /// What `check` finds, each as `code file:line:column`.
    pub fn faults(&self, path: &str) -> Vec<String> {
        let brief = |fault: &Value| {
            let file = Path::new(fault["file"].as_str().unwrap()).file_name().unwrap_or_default().display();
            format!("{} {file}:{}:{}", fault["code"].as_str().unwrap(), fault["line"], fault["column"])
        };
        self.check(path)["diagnostics"].as_array().unwrap().iter().map(brief).collect()
    }
}

impl Output {
    pub fn of(command: Command, stdin: &str) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds().stdout).unwrap()
    }

    #[track_caller]
    pub fn fails_with(self, words: &str) -> Self {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        assert!(self.stderr.contains(words), "no `{words}` in: {}", self.stderr);
        self
    }
}
