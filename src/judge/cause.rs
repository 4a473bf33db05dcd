//! Infers a program's likely mistake from the pattern of its right and wrong answers.

use super::Format;
use super::claim::Claim;
use crate::Board;

/// The likely mistake behind a program's wrong answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Cause {
    /// The output contains the message of a crash, such as a traceback.
    Crashed,
    /// No line of the output contains an answer.
    NoAnswers,
    /// The answers are right, but some share a line.
    JoinedLines,
    /// There are more or fewer answers than cases, so some may be compared with another case's.
    OutOfStep,
    /// The same board gets a right answer once and a wrong one elsewhere, or only the first case is right.
    KeptState,
    /// Every answer is one too high.
    OneTooHigh,
    /// Every answer is one too low.
    OneTooLow,
    /// Every board at the limit is reported as unsolvable, and no other answer is wrong.
    AtLimit,
    /// Some but not all boards at the limit are reported as unsolvable, and no other answer is wrong.
    SometimesAtLimit,
    /// No board within the limit is answered correctly.
    AllWrong,
    /// The solved board is not answered with 0.
    SolvedBoard,
    /// The boards whose empty square is a space at one end of its row are wrong.
    LostSpace,
    /// A number beyond the limit is printed, where the judge calls the board unsolvable.
    PastLimit,
    /// An answer is less than the fewest moves.
    TooLow,
    /// An answer is more than the fewest moves, or a solvable board is called unsolvable.
    TooHigh,
    /// The wrong answers fit no pattern, as when they belong to another input.
    Unknown,
}

/// A program's answer for one board, with the true distance.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub board: Board,
    /// `None` means beyond the limit. If the program printed a number, the distance is computed with no limit.
    pub distance: Option<u32>,
    pub claim: Claim,
}

/// All of a program's answers, from every run.
pub struct AnswerSet<'a> {
    pub format: Format,
    pub answers: &'a [Answer],
}

impl AnswerSet<'_> {
    /// The cause of the first wrong answer. `SolvedBoard` explains only the goal, so the next board's follows it.
    pub fn causes_of(&self, mut wrong: impl Iterator<Item = Answer>) -> impl Iterator<Item = Cause> {
        let first = wrong.next().map(|answer| self.cause_of(answer));
        let next = wrong.find(is_unsolved).filter(|_| first == Some(Cause::SolvedBoard));
        first.into_iter().chain(next.map(|answer| self.cause_of(answer)))
    }

    /// The likely mistake behind one wrong answer. Patterns least likely to occur by chance are tested first.
    fn cause_of(&self, wrong: Answer) -> Cause {
        let limit = self.format.limit();
        let is_at_limit = |answer: Answer| limit.is_some() && answer.distance == limit;
        let is_missed_at_limit = |answer: Answer| is_at_limit(answer) && answer.claim == Claim::Unsolvable;
        if self.right().any(|right| right.board == wrong.board) {
            Cause::KeptState
        } else if self.is_always_off_by(1, wrong) {
            Cause::OneTooHigh
        } else if self.is_always_off_by(-1, wrong) {
            Cause::OneTooLow
        } else if is_missed_at_limit(wrong) && self.wrong().filter(is_unsolved).all(is_missed_at_limit) {
            if self.right().any(is_at_limit) { Cause::SometimesAtLimit } else { Cause::AtLimit }
        } else if self.solvable().count() >= 3 && !self.solvable().any(|answer| self.is_right(answer)) {
            Cause::AllWrong
        } else if self.is_only_the_first_right() {
            Cause::KeptState
        } else if is_unsolved(&wrong) && self.is_lost_space(wrong) {
            Cause::LostSpace
        } else if self.wrong().any(is_too_low)
            && self.wrong().filter(is_unsolved).any(|other| !is_too_low(other))
        {
            Cause::Unknown
        } else if !is_unsolved(&wrong) {
            Cause::SolvedBoard
        } else if self.expected(wrong).is_none() && wrong.claim.moves() > limit.map(i64::from) {
            Cause::PastLimit
        } else if is_too_low(wrong) {
            Cause::TooLow
        } else if has_wrong_parity(wrong) && !self.solvable().any(|answer| self.is_right(answer)) {
            // It is not the length of a longer solution, and nothing shows that the program read this input.
            Cause::Unknown
        } else {
            Cause::TooHigh
        }
    }

    fn expected(&self, answer: Answer) -> Option<u32> {
        answer.distance.filter(|&moves| self.format.within_limit(moves))
    }

    fn is_right(&self, answer: Answer) -> bool {
        answer.claim == Claim::from_distance(self.expected(answer))
    }

    fn right(&self) -> impl Iterator<Item = Answer> {
        self.answers.iter().copied().filter(|&answer| self.is_right(answer))
    }

    fn wrong(&self) -> impl Iterator<Item = Answer> {
        self.answers.iter().copied().filter(|&answer| !self.is_right(answer))
    }

    /// The answers for boards within the limit. The rest prove little: "unsolvable" is often right by luck.
    fn solvable(&self) -> impl Iterator<Item = Answer> {
        self.answers.iter().copied().filter(|&answer| self.expected(answer).is_some())
    }

    /// Whether every answer is off by `offset`. The solved board is ignored unless it is `wrong` itself,
    /// because programs often treat it as a special case.
    fn is_always_off_by(&self, offset: i64, wrong: Answer) -> bool {
        let shifted = |answer: Answer| answer.distance.map(|moves| i64::from(moves) + offset);
        let is_shifted =
            |answer: Answer| answer.claim.moves().is_some_and(|moves| Some(moves) == shifted(answer));
        let is_shifted_past_limit = |answer: Answer| {
            answer.claim == Claim::Unsolvable && shifted(answer) > self.format.limit().map(i64::from)
        };
        let others = || self.solvable().filter(is_unsolved);
        is_shifted(wrong)
            && others().any(is_shifted)
            && others().all(|answer| is_shifted(answer) || is_shifted_past_limit(answer))
    }

    /// False if the first board is already solved, because a program gets that right without searching.
    fn is_only_the_first_right(&self) -> bool {
        let [first, rest @ ..] = self.answers else { return false };
        let later = || rest.iter().copied().filter(|&answer| self.expected(answer).is_some());
        self.is_right(*first)
            && self.expected(*first).is_some_and(|moves| moves > 0)
            && later().count() >= 2
            && !later().any(|answer| self.is_right(answer))
    }

    /// Requires two wrong boards whose empty squares differ but share an edge column, since one could be chance.
    fn is_lost_space(&self, wrong: Answer) -> bool {
        let column = |answer: &Answer| answer.board.empty().index() % 5;
        let in_column = |answer: &Answer| column(answer) == column(&wrong);
        self.format.writes_space()
            && matches!(column(&wrong), 0 | 4)
            && self.wrong().all(|answer| matches!(column(&answer), 0 | 4))
            && self.wrong().filter(in_column).any(|other| other.board.empty() != wrong.board.empty())
            && !self.solvable().filter(in_column).any(|answer| self.is_right(answer))
    }
}

fn is_unsolved(answer: &Answer) -> bool {
    answer.board != Board::GOAL
}

fn is_too_low(answer: Answer) -> bool {
    answer.claim.moves().zip(answer.distance).is_some_and(|(moves, fewest)| moves < fewest.into())
}

/// All solutions of a board have lengths of the same parity.
fn has_wrong_parity(answer: Answer) -> bool {
    answer
        .claim
        .moves()
        .zip(answer.distance)
        .is_some_and(|(moves, fewest)| moves % 2 != i64::from(fewest % 2))
}
