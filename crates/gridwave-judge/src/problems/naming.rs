//! Which built-in problem a learner means: by a few words, or by the path of a file.

use unicode_normalization::UnicodeNormalization;

use super::Problem;
use super::judges::{JUDGES, Judge};
use crate::{Error, Lang, Message, Result};

/// What learners write for each judge, in the order of [`JUDGES`].
const JUDGE_WORDS: [&str; 6] = [
    "boj bj baekjoon beakjoon backjoon acmicpc 백준",
    "swea swexpert swexpertacademy",
    "pg pgs pgm prg pro programmers programers 프로그래머스",
    "lc leet leetcode 리트코드",
    "cses",
    "abc atcoder",
];
/// Words that stand beside a number or a title, and say nothing of the problem.
const FILLERS: &str =
    "main solution sol solve problem prob no num p q b s g bfs dfs lv level gold silver 번 문제 풀이";
/// Titles, as [`words`] without spaces, that BOJ also has for problems which gridwave lacks: 5427, 16397, 14923 and 1347.
const SHARED_TITLES: [&str; 4] = ["불", "탈출", "미로탈출", "미로만들기"];
/// How alike a name must be to be suggested.
const NEAR: f64 = 0.85;

crate::messages! {
    no_problem(words) {
        en: "there is no problem `{words}`; name one that `gridwave problems` lists, or your own .toml file",
        ko: "`{words}` 문제는 없습니다. `gridwave problems` 목록에 있는 문제나 직접 만든 .toml 파일을 지정하세요",
    }
    similar(names) { en: "similar: {names}", ko: "비슷한 이름: {names}" }
    several(words, names) {
        en: "`{words}` fits more than one problem; name one of {names}",
        ko: "`{words}`에 맞는 문제가 여럿입니다. {names} 중 하나를 지정하세요",
    }
    with_title(name, title) { en: "{name} ({title})", ko: "{name}({title})" }
}

/// What a path says of its file's problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Named {
    /// It is for this one.
    Surely(&'static str),
    /// It is for one of these, or for a namesake that gridwave lacks. Passing a first test would show which.
    Perhaps(Vec<&'static str>),
    /// It fits all of these alike.
    Several(Vec<&'static str>),
    /// It has a number that is no built-in problem's.
    Another {
        /// Whether a judge is named beside it. If not, it may be a student's number.
        has_judge: bool,
    },
    /// It names no problem.
    Nothing,
}

/// The names of one problem.
struct Entry {
    id: &'static str,
    judge: Option<&'static Judge>,
    number: String,
    /// In each language, as [`words`] without spaces: whole, and without what is in brackets.
    titles: [[String; 2]; 2],
}

thread_local! {
    static ENTRIES: Vec<Entry> = Problem::names().zip(Problem::all()).map(entry).collect();
}

fn entry((id, problem): (&'static str, Problem)) -> Entry {
    let titles = [Lang::English, Lang::Korean].map(|lang| {
        let title = problem.title().text(lang);
        [&*title, title.split(" (").next().unwrap_or_default()].map(|title| words(title).concat())
    });
    let number = id.trim_matches(char::is_alphabetic).trim_start_matches('0').to_owned();
    Entry { id, judge: problem.judge(), number, titles }
}

/// Runs of digits, of Latin letters and of other letters, in lower case. macOS keeps Hangul in paths decomposed.
fn words(text: &str) -> Vec<String> {
    let letters = Vec::from_iter(text.nfkc().flat_map(char::to_lowercase));
    let kind = |letter: &char| (letter.is_alphanumeric(), letter.is_ascii_digit(), letter.is_ascii());
    let runs = letters.chunk_by(|one, other| kind(one) == kind(other));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn judge_of(word: &str) -> Option<&'static Judge> {
    JUDGE_WORDS.iter().position(|known| known.split(' ').any(|known| known == word)).map(|at| &JUDGES[at])
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

fn is_filler(word: &str) -> bool {
    judge_of(word).is_some() || FILLERS.split(' ').any(|filler| filler == word)
}

/// The problems of a judge, or of any, that pass a test.
fn ids(judge: Option<&Judge>, fits: impl Fn(&Entry) -> bool) -> Vec<&'static str> {
    let fits = |entry: &&Entry| (judge.is_none() || entry.judge == judge) && fits(entry);
    ENTRIES.with(|entries| entries.iter().filter(fits).map(|entry| entry.id).collect())
}

fn numbered(judge: Option<&Judge>, number: &str) -> Vec<&'static str> {
    ids(judge, |entry| entry.number == number.trim_start_matches('0'))
}

fn titled(judge: Option<&Judge>, title: &str) -> Vec<&'static str> {
    ids(judge, |entry| entry.titles.as_flattened().iter().any(|known| known == title))
}

impl Problem {
    /// The built-in problem with this id, number or title, such as `boj2178`, `2178`, `BOJ 2178` or `미로탐색`.
    pub fn find(name: &str) -> Result<Self> {
        if let Some(problem) = Self::from_name(name) {
            return Ok(problem);
        }
        let all = words(name);
        let judge = all.iter().find_map(|word| judge_of(word));
        let own = Vec::from_iter(
            all.iter().map(String::as_str).filter(|word| judge_of(word).is_none() && *word != "번"),
        );
        let mut found = ids(None, |entry| entry.id == all.concat());
        found.extend(titled(judge, &own.concat()));
        if let Some((number, title)) = own.split_first().filter(|_| found.is_empty()) {
            found = numbered(judge, number);
            found.retain(|id| title.is_empty() || titled(judge, &title.concat()).contains(id));
        }
        let (shown, listed) = (gridwave_maps::clipped(name), |ids: &[&str]| {
            let each = ids.iter().filter_map(|id| Some(with_title(*id, Self::from_name(id)?.title())));
            Message::join(each, ", ")
        });
        match found[..] {
            [id] => Self::find(id),
            [] => {
                let near = nearest(&all.concat(), &own.concat());
                let tip = (!near.is_empty()).then(|| similar(listed(&near)));
                Err(Error::Refused(Message::join([no_problem(shown)].into_iter().chain(tip), "\n")))
            }
            _ => Err(Error::Refused(several(shown, listed(&found)))),
        }
    }
}

/// The few problems whose id is most like `whole`, or whose number or title is most like `own`.
fn nearest(whole: &str, own: &str) -> Vec<&'static str> {
    let likeness = |entry: &Entry| {
        // Hangul is compared by its letters, since one slip changes a whole syllable.
        let letters = |text: &str| text.nfd().take(200).collect::<String>();
        let like = |one: &str, other: &str| strsim::jaro_winkler(&letters(one), &letters(other));
        let slips = strsim::osa_distance(&letters(own), &entry.number);
        let by_number = if slips <= 1 && own.len() > 2 { 1.0 - slips as f64 / 20.0 } else { 0.0 };
        let by_id = if own.len() < whole.len() { 0.0 } else { like(whole, entry.id) };
        let by_part = |title: &str| if own.len() > 3 && title.contains(own) { NEAR + 0.01 } else { 0.0 };
        let by_title = entry.titles.as_flattened().iter().map(|title| like(own, title).max(by_part(title)));
        by_title.fold(by_number.max(by_id), f64::max) + like(whole, entry.id) / 100.0
    };
    let mut near =
        ENTRIES.with(|entries| Vec::from_iter(entries.iter().map(|entry| (likeness(entry), entry.id))));
    near.sort_by(|one, other| other.0.total_cmp(&one.0));
    near.into_iter().take_while(|(likeness, _)| *likeness > NEAR).take(3).map(|(_, id)| id).collect()
}

impl Named {
    /// `parts` are the file's name without its extension, and then its folders from the innermost out.
    pub fn by_path(parts: &[String]) -> Self {
        let judge_in = |part: &String| words(part).iter().find_map(|word| judge_of(word));
        let mut named = Self::Nothing;
        for (at, part) in parts.iter().enumerate() {
            let judge = parts[at..].iter().chain(&parts[..at]).find_map(judge_in);
            named = named.within(Self::by_part(part, judge, at > 0));
        }
        named
    }

    /// The problems that it leaves open.
    pub fn candidates(&self) -> &[&'static str] {
        match self {
            Self::Surely(id) => std::slice::from_ref(id),
            Self::Perhaps(ids) | Self::Several(ids) => ids,
            Self::Another { .. } | Self::Nothing => &[],
        }
    }

    /// The inner name decides, and a folder settles only what that leaves open.
    fn within(self, folder: Self) -> Self {
        let shared =
            Vec::from_iter(self.candidates().iter().filter(|id| folder.candidates().contains(id)).copied());
        match (self, folder, &shared[..]) {
            (Self::Nothing, folder, _) => folder,
            (Self::Perhaps(_) | Self::Several(_), Self::Surely(id), [_]) => Self::Surely(id),
            (Self::Perhaps(own), Self::Surely(id), _) => Self::Perhaps([own, vec![id]].concat()),
            (Self::Another { has_judge: false }, Self::Surely(id), _) => Self::Perhaps(vec![id]),
            (Self::Several(_), Self::Perhaps(_), [_]) => Self::Perhaps(shared),
            (own, ..) => own,
        }
    }

    fn by_part(part: &str, judge: Option<&Judge>, is_folder: bool) -> Self {
        let words = words(part);
        if let [id] = ids(None, |entry| {
            words.concat().contains(entry.id) && entry.id.ends_with(char::is_alphabetic)
        })[..]
        {
            return Self::Surely(id);
        }
        let (by_title, is_unmistakable) = titles_in(&words, judge);
        // In `kim1012` or `week100`, the number is part of a name.
        let plain: String = part.nfkc().flat_map(char::to_lowercase).collect();
        let is_in_name = |at: usize| {
            let name = &words[at - 1];
            name.is_ascii()
                && !is_filler(name)
                && !is_number(name)
                && plain.contains(&format!("{name}{}", words[at]))
        };
        let numbers = (0..words.len()).filter(|&at| is_number(&words[at]) && (at == 0 || !is_in_name(at)));
        let numbers = Vec::from_iter(numbers.map(|at| &*words[at]));
        let mut by_number =
            Vec::from_iter(numbers.iter().filter(|it| it.len() > 2).flat_map(|it| numbered(judge, it)));
        by_number.dedup();
        let both = Vec::from_iter(by_number.iter().filter(|id| by_title.contains(id)).copied());
        let has_judge = words.iter().any(|word| judge_of(word).is_some());
        let may_be_date = |number: &str| number.len() == 4 && number[..2] <= *"12" && number[2..] <= *"31";
        let is_of_problem =
            |number: &&str| (3..=6).contains(&number.len()) && (has_judge || !number.starts_with('0'));
        match (&both[..], &by_number[..], &by_title[..]) {
            (&[id], ..) => Self::Surely(id),
            (_, &[id], []) => {
                // With no judge named, a number is most likely BOJ's. Study groups also name folders by their dates.
                let is_clear = judge.is_some() || id.starts_with("boj");
                let is_date =
                    !has_judge && (is_folder || numbers.len() > 1) && may_be_date(&id[id.len() - 4..]);
                // A folder such as `2178_1697` also holds the programs for a problem that gridwave lacks.
                let may_be_problem =
                    |number: &&str| matches!(number.len(), 4 | 5) && !number.starts_with('0');
                let has_rival = numbers.iter().any(|it| may_be_problem(it) && numbered(judge, it).is_empty());
                if is_clear && !is_date && !has_rival { Self::Surely(id) } else { Self::Perhaps(by_number) }
            }
            (_, [_], _) => Self::Perhaps([by_number, by_title].concat()),
            (_, [_, ..], _) => Self::Several(by_number),
            _ if numbers.iter().any(is_of_problem) && (has_judge || by_title.is_empty()) => {
                Self::Another { has_judge }
            }
            (.., []) => Self::Nothing,
            (.., &[id]) if is_unmistakable && !numbers.iter().any(is_of_problem) => Self::Surely(id),
            _ if by_title.len() == 1 || has_whole_title(&words, &by_title) => Self::Perhaps(by_title),
            _ => Self::Several(by_title),
        }
    }
}

/// The problems with the longest title that some words in a row spell, and whether that title is unmistakable: no other
/// word could be part of it, and no problem that gridwave lacks has it too.
fn titles_in(words: &[String], judge: Option<&Judge>) -> (Vec<&'static str>, bool) {
    for len in (1..=words.len().min(12)).rev() {
        for first in 0..=words.len() - len {
            let (before, title, after) = (&words[..first], &words[first..first + len], &words[first + len..]);
            let is_sequel = after.first().is_some_and(|next| next.len() == 1 && is_number(next));
            let found = titled(judge, &title.concat());
            if !found.is_empty() {
                let is_bare = before.iter().chain(after).all(|word| is_filler(word) || is_number(word));
                let is_shared = SHARED_TITLES.contains(&&*title.concat());
                return (if is_sequel { Vec::new() } else { found }, is_bare && !is_shared);
            }
        }
    }
    (Vec::new(), false)
}

/// Whether the words hold the whole title of one of some namesakes, as `토마토` is of one and `치즈` of none.
fn has_whole_title(words: &[String], namesakes: &[&str]) -> bool {
    let text = words.concat();
    let is_whole = |entry: &Entry| entry.titles.iter().any(|[whole, _]| text.contains(whole));
    ids(None, is_whole).iter().any(|id| namesakes.contains(id))
}
