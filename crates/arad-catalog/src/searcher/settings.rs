//! The options that several searchers share.

use std::fmt::Display;
use std::str::FromStr;

use arad_search::Rules;

use crate::Flag;
use crate::failure::Result;
use crate::options::Options;

pub(crate) const LIMIT: Flag = Flag::value("limit", "DEPTH", "The depth limit, in moves");
pub(crate) const STEPS: Flag = Flag::value(
    "steps",
    "N",
    "The most tries of annealing [default: 50000], generations [1000] or repairs of min-conflicts [10000]",
);
pub(crate) const SEED: Flag = Flag::value("seed", "SEED", "The seed for everything random");

pub(crate) const CONVENTION: Flag = Flag::value(
    "convention",
    "BOOK",
    "Whose rules to follow: standard (default), aima2, aima3, aima4, cs188 or poole",
);
const REPEATS: Flag = Flag::value(
    "repeats",
    "RULE",
    "When a child is dropped: none, parent, path, expanded, reached, replace or cheaper",
);
const GOAL_TEST: Flag =
    Flag::value("goal-test", "WHEN", "Test for the goal on generation, or on removal");
const CHILDREN: Flag = Flag::value("children", "ORDER", "List children as given, or by name");
const FIRST_CHILD: Flag = Flag::value(
    "first-child",
    "END",
    "Which child a depth-first searcher tries first: first or last",
);
const TIES: Flag =
    Flag::value("ties", "RULE", "Ties in priority: fifo, lifo, name, lower-g or lower-h");
const OUTDATED: Flag =
    Flag::value("outdated", "RULE", "An entry made outdated by a cheaper one: skip or expand");
const CUTS: Flag =
    Flag::value("cuts", "RULE", "When alpha-beta cuts: on-tie (v ≥ β) or strict (v > β)");

pub(crate) const RULE_FLAGS: [Flag; 8] =
    [CONVENTION, REPEATS, GOAL_TEST, CHILDREN, FIRST_CHILD, TIES, OUTDATED, CUTS];

/// The options that a command may set differently for each searcher.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub rules: Rules,
    pub limit: Option<usize>,
    pub seed: u64,
}

impl Settings {
    pub fn read(options: &Options) -> Result<Self> {
        Ok(Self {
            rules: read_rules(options)?,
            limit: options.whole(&LIMIT)?.map(|limit| limit as usize),
            seed: options.whole(&SEED)?.unwrap_or(0),
        })
    }
}

pub(crate) fn read_rules(options: &Options) -> Result<Rules> {
    let mut rules = Rules::default();
    choose(&mut rules, options, &CONVENTION, Rules::convention)?;
    choose(&mut rules, options, &REPEATS, Rules::repeats)?;
    choose(&mut rules, options, &GOAL_TEST, Rules::goal_test)?;
    choose(&mut rules, options, &CHILDREN, Rules::children)?;
    choose(&mut rules, options, &FIRST_CHILD, Rules::first_child)?;
    choose(&mut rules, options, &TIES, Rules::ties)?;
    choose(&mut rules, options, &OUTDATED, Rules::outdated)?;
    choose(&mut rules, options, &CUTS, Rules::cuts)?;
    Ok(rules)
}

fn choose<C: FromStr<Err: Display>>(
    rules: &mut Rules,
    options: &Options,
    flag: &Flag,
    set: fn(Rules, C) -> Rules,
) -> Result<()> {
    if let Some(choice) = options.parsed(flag)? {
        *rules = set(*rules, choice);
    }
    Ok(())
}
