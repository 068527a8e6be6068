//! The steps from a list of questions to a board: checking what was read, and choosing a length.

mod length;
mod review;

use termio::lang::Messages;
use termio::tr;

pub use length::{LengthStep, Search, Setting};
pub use review::{Attempt, Correction, ReviewStep};

/// The steps of making a lesson's board, in their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    File,
    Review,
    Length,
    Ready,
}

impl Step {
    /// `Step 2 of 4: check the questions`
    pub fn title(self, m: Messages) -> String {
        let title = match self {
            Self::File => tr!(m, "lesson-file"),
            Self::Review => tr!(m, "lesson-review"),
            Self::Length => tr!(m, "lesson-length"),
            Self::Ready => tr!(m, "lesson-ready"),
        };
        let [step, steps] = [self, Self::Ready].map(|step| step as usize + 1);
        tr!(m, "lesson-step", step = step, steps = steps, title = title)
    }
}

/// What can be done with the finished board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Play,
    Browser,
    OpenPdf,
    Edit,
    Menu,
}

impl Next {
    /// The choices of the last step.
    pub fn offered(has_pdf: bool) -> Vec<Self> {
        let all = [Self::Play, Self::Browser, Self::OpenPdf, Self::Edit, Self::Menu];
        all.into_iter().filter(|&next| has_pdf || next != Self::OpenPdf).collect()
    }

    pub fn label(self, m: Messages) -> String {
        match self {
            Self::Play => tr!(m, "lesson-play"),
            Self::Browser => tr!(m, "lesson-browser"),
            Self::OpenPdf => tr!(m, "lesson-open"),
            Self::Edit => tr!(m, "lesson-edit"),
            Self::Menu => tr!(m, "lesson-menu"),
        }
    }
}
