//! Tables, traces, comparisons and play, for any game and any searcher.

pub use arad_analysis::{Analysis, Choice};
pub use arad_experiments::{
    AtDepth, Comparison, Experiment, Lab, LabReport, Measured, MoveList, Spread, Trial, compare,
    scrambled,
};
pub use arad_play::{
    Agent, Contest, Ended, Entrant, Forfeit, GameRecord, Match, Perfect, PlayError, Random,
    Searching, Seat, Session, Standing, Standings, Tournament, Training, Verdict,
};
pub use arad_record::{
    Conclusion, Event, Finding, Levels, Recording, Runs, Step, Summary, TraceError, trace,
    trace_walk,
};
pub use arad_tables::{Cell, Format, Show, Table, row};
