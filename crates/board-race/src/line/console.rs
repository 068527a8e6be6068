//! Questions and their answers, a line each.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use anyhow::{Context, bail};
use termio::lang::Messages;
use termio::text::ReadError;
use termio::{stream, tr, width};

use super::input::{Input, yes_or_no};
use crate::storage::board_file;
use crate::terminal::stdout;

const LINE_LIMIT_KIB: u64 = 64;
const INPUT: &str = "stdin";

pub struct Console {
    /// Opened by the first question, since opening waits for input.
    input: Option<BufReader<Box<dyn Read>>>,
    lines_read: usize,
    pub messages: Messages,
}

impl Console {
    pub fn new(messages: Messages) -> Self {
        Self { input: None, lines_read: 0, messages }
    }

    /// Prints a paragraph, wrapped if a person is watching.
    pub fn say(&self, paragraph: &str) -> anyhow::Result<()> {
        if io::stdout().is_terminal() {
            stdout::print(&width::wrap(paragraph, stdout::COLUMNS.into()).join("\n"))
        } else {
            stdout::print(paragraph)
        }
    }

    /// Whether a whole line has arrived already, as from a script, so that asking will not wait.
    pub fn has_line_ready(&self) -> bool {
        self.input.as_ref().is_some_and(|input| input.buffer().contains(&b'\n'))
    }

    /// The answer without its padding, or `None` at the end of the input.
    pub fn ask(&mut self, question: &str) -> anyhow::Result<Option<String>> {
        stdout::prompt(question)?;
        let answer = self.read_line()?;
        // A terminal has shown the answer already.
        if answer.is_none() || !io::stdin().is_terminal() {
            stdout::print(answer.as_deref().unwrap_or_default())?;
        }
        Ok(answer)
    }

    /// Asks until `parse` takes the answer; its error says why not. `None` is for `quit`.
    pub fn ask_until<T>(
        &mut self,
        question: &str,
        mut parse: impl FnMut(&str) -> Result<T, String>,
    ) -> anyhow::Result<Option<T>> {
        while let Some(answer) =
            self.ask(question)?.filter(|line| Input::parse(line, None) != Some(Input::Quit))
        {
            match parse(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(why) => stdout::print(&why)?,
            }
        }
        Ok(None)
    }

    /// Whether the person says yes. `None` if the input is a script, which was not written for this.
    pub fn confirm(&mut self, question: &str) -> anyhow::Result<Option<bool>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        let answer = self.ask(&format!("{question} {}", tr!(self.messages, "plain-yes-no")))?;
        Ok(Some(answer.as_deref().and_then(yes_or_no).unwrap_or(false)))
    }

    fn read_line(&mut self) -> anyhow::Result<Option<String>> {
        let input = match &mut self.input {
            Some(input) => input,
            unopened => {
                unopened.insert(BufReader::new(stream::to_utf8(io::stdin()).context(INPUT)?))
            }
        };
        let (mut line, limit) = (Vec::new(), LINE_LIMIT_KIB << 10);
        let length = input.take(limit + 1).read_until(b'\n', &mut line).context(INPUT)?;
        self.lines_read += 1;
        if length as u64 > limit {
            bail!(tr!(
                self.messages,
                "plain-line-too-long",
                line = self.lines_read,
                limit = LINE_LIMIT_KIB
            ));
        }
        let line = termio::text::decode(&line).map_err(|_| {
            let error = ReadError::Encoding { line: self.lines_read };
            board_file::unreadable(INPUT.as_ref(), &error, self.messages)
        })?;
        Ok((length > 0).then(|| line.trim().to_owned()))
    }
}
