use std::sync::OnceLock;
use std::time::Duration;

use arad::{Budget, Cancel};

use super::count;

#[derive(clap::Args)]
#[command(next_help_heading = "Budget, for each search")]
#[allow(clippy::struct_field_names)]
pub struct BudgetArgs {
    /// Stop after generating this many nodes
    #[arg(long, value_name = "N", value_parser = count)]
    pub max_nodes: Option<u64>,
    /// Stop on storing this many nodes
    #[arg(long, value_name = "N", value_parser = count)]
    max_stored: Option<u64>,
    /// Stop after this many seconds [default: 20]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub max_seconds: Option<Duration>,
    /// Stop on using about this many MiB
    #[arg(long, value_name = "MIB", value_parser = count, default_value = "1024")]
    max_memory: u64,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    seconds
        .and_then(|s| Duration::try_from_secs_f64(s).ok())
        .ok_or("give a number of seconds, such as 60 or 0.5")
}

impl BudgetArgs {
    /// The budget, leaving Ctrl-C to end the program as usual.
    pub fn plain(&self) -> Budget {
        Budget::unlimited()
            .nodes(self.max_nodes.unwrap_or(u64::MAX))
            .stored(self.max_stored.unwrap_or(u64::MAX))
            .time(self.max_seconds.unwrap_or(Duration::from_secs(20)))
            .memory(self.max_memory.saturating_mul(1 << 20))
    }

    /// The budget, with Ctrl-C ending the search early so that its counts are still printed.
    pub fn cancellable(&self) -> Budget {
        static CANCEL: OnceLock<Cancel> = OnceLock::new();
        self.plain().cancel(CANCEL.get_or_init(|| {
            let cancel = Cancel::default();
            let switch = cancel.clone();
            let handler = move || {
                if switch.is_cancelled() { std::process::exit(130) } else { switch.cancel() }
            };
            // Without a handler, Ctrl-C still ends the program.
            ctrlc::set_handler(handler).ok();
            cancel
        }))
    }
}
