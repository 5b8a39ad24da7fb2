//! What a career comes to: the charts, as data for the screen and for scrolling lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_core::chess::puzzle::Topic;
use parlour_core::chess::tactics::Theme;
use parlour_core::chess::{Color, Move, Position};
use parlour_core::console::app::Words;

use super::career::{Career, Played, move_at};
use super::labels::{PHASES, TIMES};
use super::text;
use crate::library::facts::Speed;
use crate::library::{Result, View};

/// A finding's number is its chart's, and then one digit of its own.
const MAX_ROWS: usize = 9;
/// The most games in one point of the accuracy.
const MEAN_GAMES: usize = 10;

#[derive(Debug)]
pub(super) struct Chart {
    pub(super) title: Words,
    pub(super) body: Body,
}

#[derive(Debug)]
pub(super) enum Body {
    Rows(Vec<Row>),
    /// A value for each game, the oldest first, and the speed of those games if they have one.
    Trend(Vec<u32>, Option<Speed>, Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Points,
    /// In hundredths.
    Percent,
}

/// One finding.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) number: usize,
    pub(super) label: Label,
    pub(super) figure: Figure,
    /// The words that find its games.
    pub(super) search: String,
}

#[derive(Debug)]
pub(super) enum Label {
    Words(Words),
    Opening(Color, String),
    /// The move that was played last time, and the better one.
    Slip(Position, Move, Option<Move>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Figure {
    /// Won, drawn and lost.
    Results([u32; 3]),
    /// Mistakes, among so many moves.
    Rate(u32, u32),
    Mistakes(u32),
    Games(u32),
}

impl Figure {
    /// What its bar's length stands for. A rate is in tenths of a mistake in 100 moves.
    pub(super) fn size(self) -> u32 {
        match self {
            Self::Results(results) => results.iter().sum(),
            Self::Rate(mistakes, moves) => {
                ((2000 * u64::from(mistakes) / u64::from(moves)).div_ceil(2)) as u32
            }
            Self::Mistakes(count) | Self::Games(count) => count,
        }
    }
}

/// Two columns' worth: results and trends, and then mistakes.
pub(super) fn all(career: &Career, view: &View) -> Result<[Vec<Chart>; 2]> {
    let accuracies: Vec<_> =
        career.reviewed().filter_map(|it| it.1.accuracy).map(u32::from).collect();
    // One game says little, so each point is the mean of the last few.
    let games = (accuracies.len() / 4).clamp(1, MEAN_GAMES);
    let accuracies = accuracies.windows(games).map(mean).collect();
    let results = vec![
        rows(1, text::BY_COLOR, by_color(career)),
        rows(2, text::BY_CLOCK, by_clock(career)),
        rows(3, text::BY_OPENING, by_opening(career)),
        Chart { title: text::RATING, body: ratings(career) },
        Chart { title: text::ACCURACY, body: Body::Trend(accuracies, None, Unit::Percent) },
    ];
    let mistakes = vec![
        rows(4, text::BY_PHASE, rates(career, &PHASES)),
        rows(5, text::BY_TIME, rates(career, &TIMES)),
        rows(6, text::BY_THEME, by_theme(career)),
        rows(7, text::REPEATED, repeated(career, view)?),
    ];
    Ok([results, mistakes])
}

type Findings = Vec<(Label, Figure, String)>;

fn rows(chart: usize, title: Words, findings: Findings) -> Chart {
    let numbered = (10 * chart + 1..).zip(findings).take(MAX_ROWS);
    let rows =
        numbered.map(|(number, (label, figure, search))| Row { number, label, figure, search });
    Chart { title, body: Body::Rows(rows.collect()) }
}

/// The results of the finished games, for each value that `sort` gives.
fn results<'a, K: Ord>(
    career: &'a Career,
    sort: impl Fn(&'a Played) -> Option<K>,
) -> Vec<(K, Figure)> {
    let mut all = BTreeMap::<K, [u32; 3]>::new();
    for game in &career.games {
        if let Some((key, rank)) = sort(game).zip(game.facts.score.rank_for(game.side)) {
            all.entry(key).or_default()[rank] += 1;
        }
    }
    all.into_iter().map(|(key, results)| (key, Figure::Results(results))).collect()
}

const SIDES: [&str; 2] = ["white", "black"];

fn by_color(career: &Career) -> Findings {
    let rows = results(career, |it| Some(it.side as usize)).into_iter();
    rows.map(|(side, figure)| (Label::Words(text::SIDES[side]), figure, SIDES[side].into()))
        .collect()
}

fn by_clock(career: &Career) -> Findings {
    let mut rows = results(career, |it| it.facts.speed);
    rows.sort_by_key(|it| Reverse(it.1.size()));
    rows.into_iter()
        .map(|(speed, figure)| (Label::Words(speed.words()), figure, speed.word().into()))
        .collect()
}

fn by_opening(career: &Career) -> Findings {
    let mut rows =
        results(career, |it| (!it.opening.is_empty()).then_some((it.side as usize, &it.opening)));
    rows.sort_by_key(|it| Reverse(it.1.size()));
    let row = |((side, name), figure): ((usize, &String), _)| {
        let search = format!("{} opening:{}", SIDES[side], name.replace(' ', "_"));
        (Label::Opening(Color::ALL[side], name.clone()), figure, search)
    };
    rows.into_iter().take(MAX_ROWS).map(row).collect()
}

/// Each site has a rating of its own for each speed, and this is the one with the most games.
fn ratings(career: &Career) -> Body {
    let mut pools = BTreeMap::<_, Vec<u32>>::new();
    for game in &career.games {
        if let rating @ 1.. = game.facts.ratings[game.side as usize] {
            pools.entry((game.site, game.facts.speed)).or_default().push(rating.into());
        }
    }
    let ((_, speed), ratings) = pools.into_iter().max_by_key(|it| it.1.len()).unwrap_or_default();
    Body::Trend(ratings, speed, Unit::Points)
}

fn mistakes(career: &Career, label: &str) -> u32 {
    let all = career.reviewed().flat_map(|it| &it.1.mistakes);
    all.filter(|it| it.labels.iter().any(|it| it == label)).count() as u32
}

fn rates(career: &Career, kinds: &[(&str, Words)]) -> Findings {
    let row = |&(label, words): &(&str, Words)| {
        let moves = career
            .reviewed()
            .flat_map(|it| &it.1.moves)
            .filter(|it| it.0 == label)
            .map(|it| it.1)
            .sum();
        (moves > 0).then(|| {
            (
                Label::Words(words),
                Figure::Rate(mistakes(career, label), moves),
                format!("mistake:{label}"),
            )
        })
    };
    kinds.iter().filter_map(row).collect()
}

fn by_theme(career: &Career) -> Findings {
    let themes = Theme::ALL.iter().filter(|&&it| it != Theme::Endgame);
    let mut counts: Vec<_> =
        themes.map(|&it| (it, mistakes(career, it.key()))).filter(|it| it.1 > 0).collect();
    counts.sort_by_key(|it| Reverse(it.1));
    let row = |(theme, count): (Theme, _)| {
        (
            Label::Words(Topic::Theme(theme).name()),
            Figure::Mistakes(count),
            format!("mistake:{}", theme.key()),
        )
    };
    counts.into_iter().map(row).collect()
}

fn repeated(career: &Career, view: &View) -> Result<Findings> {
    let mut slips: Vec<_> = career.slips().into_iter().filter(|it| it.1.2 > 1).collect();
    slips.sort_by_key(|&(key, (_, mistake, games))| (Reverse(games), mistake.ply, key));
    let mut rows = Findings::new();
    for (key, (played, mistake, games)) in slips.into_iter().take(MAX_ROWS) {
        if let Some((position, mv)) = move_at(view, played.game, mistake.ply)? {
            let better = mistake.better.first().and_then(|&it| Move::from_saved(it));
            rows.push((
                Label::Slip(position, mv, better),
                Figure::Games(games as u32),
                format!("mistake:{key:016x}"),
            ));
        }
    }
    Ok(rows)
}

/// The means of so many runs of the values, or of each value if they are fewer.
pub(super) fn smoothed(values: &[u32], runs: usize) -> Vec<u32> {
    let runs = runs.min(values.len());
    (0..runs)
        .map(|run| mean(&values[run * values.len() / runs..(run + 1) * values.len() / runs]))
        .collect()
}

fn mean(values: &[u32]) -> u32 {
    (values.iter().copied().map(u64::from).sum::<u64>() / values.len() as u64) as u32
}
