//! One thing that a check has found, and the evidence that it rests on.

use std::rc::Rc;

use super::trial::Trial;
use crate::mistakes::Model;
use crate::{Message, Mistake};

#[derive(Clone, Debug)]
pub struct Finding {
    /// Its name, if it has one.
    pub mistake: Option<Mistake>,
    /// Which variant of the mistake it is, or what is known of a fault with no name.
    pub detail: Option<Message>,
    /// The lines that it is about, from 1.
    pub lines: Vec<usize>,
    pub evidence: Evidence,
}

#[derive(Clone, Debug)]
pub enum Evidence {
    /// The fault is in how the program starts or ends, and not in its search. The detail says how.
    Outside,
    /// It answers as this model does.
    Model(Model),
    /// It answers as the problem's second program does in some traps, which the detail tells of.
    Trap,
    /// It fails on the inputs that the mistake predicts, and passes others.
    Behaviour,
    /// The same, by its time on these ever larger rooms.
    Growth(Vec<Rc<Trial>>),
    /// An edit of the line mends the failure.
    Edit,
    /// It crashed on the line.
    Crash { is_bad_index: bool },
    /// The compiler's checks stop it on the line, and the detail is what they say. That may be harmless, unless the
    /// program crashes or they let through the inputs that it passes.
    Checks { may_be_harmless: bool },
    /// The line, and others like it, take this percentage of the time.
    SlowLine(u32),
    /// The lines print what the judge does not expect, and another fault lies behind them.
    ExtraOutput,
    /// Nothing has been shown. The detail is a hint.
    Lacking,
}

impl Finding {
    pub fn new(evidence: Evidence) -> Self {
        Self { mistake: None, detail: None, lines: Vec::new(), evidence }
    }

    pub fn outside(cause: Message) -> Self {
        Self { detail: Some(cause), ..Self::new(Evidence::Outside) }
    }

    /// A cause that has words and no id.
    pub fn shown(cause: Message) -> Self {
        Self { detail: Some(cause), ..Self::new(Evidence::Behaviour) }
    }

    pub fn at(line: usize, evidence: Evidence) -> Self {
        Self { lines: vec![line], ..Self::new(evidence) }
    }

    /// The line that has to change, or at which the program crashed. Never one where a fault only shows.
    pub fn line(&self) -> Option<usize> {
        use Evidence::{Checks, Crash, Edit, SlowLine};
        let is_cause =
            matches!(self.evidence, Edit | Crash { .. } | Checks { may_be_harmless: false } | SlowLine(_));
        self.lines.first().copied().filter(|_| is_cause)
    }

    /// Whether it says what the fault is, and not only where.
    pub fn explains(&self) -> bool {
        self.mistake.is_some() || matches!(self.evidence, Evidence::Model(_) | Evidence::Trap)
    }

    pub fn may_be_harmless(&self) -> bool {
        matches!(self.evidence, Evidence::Checks { may_be_harmless: true })
    }

    pub fn model(&self) -> Option<Model> {
        if let Evidence::Model(model) = self.evidence { Some(model) } else { None }
    }
}

impl From<Mistake> for Finding {
    fn from(mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..Self::new(Evidence::Behaviour) }
    }
}
