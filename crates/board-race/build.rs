//! Packs the browser's page: all its scripts as one file, and all its styles as another.
//!
//! A browser learns of a module only from the one that imports it, so that fetching them one by one
//! would take most of the time before the first throw.

use std::fs;
use std::io::{Error, Result};
use std::path::PathBuf;

const PAGE: &str = "web/page";

/// Writes `page.rs`, which lists each address with its content.
fn main() -> Result<()> {
    let out = &PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    println!("cargo::rerun-if-changed={PAGE}");
    let mut files = vec![
        ("/index.html".to_owned(), read("index.html")?.into_bytes()),
        ("/main.css".to_owned(), styles()?.into_bytes()),
        ("/main.js".to_owned(), Bundle::of("main.js")?.into_bytes()),
    ];
    for entry in fs::read_dir(format!("{PAGE}/fonts"))? {
        let entry = entry?;
        files.push((format!("/fonts/{}", entry.file_name().display()), fs::read(entry.path())?));
    }
    files.sort();

    fs::create_dir_all(out.join("page/fonts"))?;
    let mut list = String::new();
    for (address, content) in files {
        fs::write(out.join(format!("page{address}")), content)?;
        let file = format!(r#"concat!(env!("OUT_DIR"), "/page", {address:?})"#);
        list += &format!("({address:?}, include_bytes!({file})),\n");
    }
    fs::write(out.join("page.rs"), format!("static PAGE: &[(&str, &[u8])] = &[{list}];"))
}

fn read(file: &str) -> Result<String> {
    fs::read_to_string(format!("{PAGE}/{file}"))
        .map_err(|error| Error::other(format!("{PAGE}/{file}: {error}")))
}

/// `main.css`, with each `@import` replaced by its file.
fn styles() -> Result<String> {
    let expand = |line: &str| {
        let file = line.strip_prefix("@import \"").and_then(|it| it.strip_suffix("\";"));
        file.map_or_else(|| Ok(format!("{line}\n")), read)
    };
    read("main.css")?.lines().map(expand).collect()
}

/// Each module becomes a function that returns its exports, and is called before its importers.
///
/// It knows only `import { … } from "…";` and `export` before a `function`, `class` or `const`, as
/// the formatter writes them. Anything else, and a circle of imports, fails the build.
#[derive(Default)]
struct Bundle {
    script: String,
    /// Each module's path, and whether it is in the script yet.
    modules: Vec<(String, bool)>,
}

impl Bundle {
    fn of(main: &str) -> Result<String> {
        let mut bundle = Self::default();
        let (code, _) = bundle.link(main)?;
        Ok(bundle.script + &code)
    }

    /// Adds a module, unless it is there, and gives the name of its exports.
    fn add(&mut self, path: String) -> Result<String> {
        let name = format!("${}", path.replace(|it: char| !it.is_alphanumeric(), "_"));
        match self.modules.iter().find(|(known, _)| *known == path) {
            Some((_, true)) => return Ok(name),
            Some((_, false)) => return Err(Error::other(format!("{path} imports itself"))),
            None => self.modules.push((path.clone(), false)),
        }
        let index = self.modules.len() - 1;
        let (code, exports) = self.link(&path)?;
        let exports = exports.join(", ");
        self.script +=
            &format!("const {name} = (() => {{\n{code}return {{ {exports} }};\n}})();\n");
        self.modules[index].1 = true;
        Ok(name)
    }

    /// A module's code without `import` and `export`, and the names that it exports.
    fn link(&mut self, path: &str) -> Result<(String, Vec<String>)> {
        let (source, mut code, mut exports) = (read(path)?, String::new(), Vec::new());
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            let unknown = || Error::other(format!("{path}: cannot bundle `{line}`"));
            if let Some(rest) = line.strip_prefix("import ") {
                let mut import = rest.to_owned();
                while !import.ends_with(';') {
                    import += lines.next().ok_or_else(unknown)?;
                }
                let (names, file) = parse_import(&import).ok_or_else(unknown)?;
                code += &format!("const {names} = {};", self.add(resolve(path, file))?);
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_name(declaration).ok_or_else(unknown)?.to_owned());
                code += declaration;
            } else {
                code += line;
            }
            code.push('\n');
        }
        Ok((code, exports))
    }
}

/// The two parts of `{ get, post } from "./api.js";`.
fn parse_import(import: &str) -> Option<(&str, &str)> {
    let (names, file) = import.strip_suffix("\";")?.split_once(" from \"")?;
    (names.starts_with('{') && !names.contains(" as ")).then_some((names, file))
}

fn declared_name(declaration: &str) -> Option<&str> {
    let keywords = ["function ", "async function ", "class ", "const "];
    keywords.iter().find_map(|it| declaration.strip_prefix(it))?.split([' ', '(']).next()
}

/// The path of the file that a module names.
fn resolve(module: &str, file: &str) -> String {
    let mut parts: Vec<_> = module.split('/').collect();
    parts.pop();
    for part in file.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
