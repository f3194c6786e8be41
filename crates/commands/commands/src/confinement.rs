//! Keeps a student's program in its own folder and off the network, with Linux's Landlock and seccomp.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use arad_registry::failure::{Result, refuse};

/// What any program may read, beside what is installed.
const SYSTEM_FILES: [&str; 12] = [
    "/etc",
    "/usr/share",
    "/usr/local/share",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
];
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// A prefix is never opened whole: it may be a home folder, or hold the course, as `/usr/src` can.
const INSTALLED: [&str; 8] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "conf", "pyvenv.cfg"];
/// The variables that a program is given. Any other may hold a secret.
const VARIABLES: [&str; 8] =
    ["PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH", "JAVA_HOME", "PYENV_VERSION"];

/// Refuses, unless this system can confine a program.
pub fn require_confinement() -> Result<()> {
    if !system::can_confine() {
        refuse!(
            "this system cannot confine submissions, which takes 64-bit Linux 6.7 or later with Landlock; give --trust to run them with all of your rights"
        );
    }
    Ok(())
}

/// From now on this thread, and whatever it starts, can write only in `home`. It can read only that,
/// the system's own files and the `readable`.
pub fn confine_this_thread(home: &Path, readable: &[PathBuf]) -> io::Result<()> {
    let installed = SYSTEM_PREFIXES.iter().flat_map(|prefix| installed_in(Path::new(prefix)));
    let system = SYSTEM_FILES.iter().map(PathBuf::from).chain(installed);
    system::confine(home, system.chain(readable.iter().cloned()))
}

/// Confines this thread, which is about to start `command`. That may use the `interpreters`.
pub(crate) fn confine_command(
    command: &mut Command,
    home: &Path,
    interpreters: &[&str],
) -> io::Result<()> {
    let kept = VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
    command.env_clear().envs(kept).env("TMPDIR", home);

    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<PathBuf> = env::split_paths(&path).collect();
    let program = Path::new(command.get_program());
    folders.extend(program.parent().map(Path::to_path_buf));
    folders.retain(|folder| folder.is_absolute());
    // An interpreter is often a link to where it is really installed.
    let names = || interpreters.iter().map(OsString::from).chain([program.into()]);
    let real: Vec<PathBuf> = (folders.iter())
        .flat_map(|folder| names().filter_map(|name| folder.join(name).canonicalize().ok()))
        .collect();
    let folders =
        folders.iter().map(PathBuf::as_path).chain(real.iter().filter_map(|file| file.parent()));
    let named = command.get_args().map(PathBuf::from).filter(|word| word.is_absolute());
    let files = named.chain(real.iter().cloned()).filter(|file| file.is_file());
    confine_this_thread(home, &folders.flat_map(installation).chain(files).collect::<Vec<_>>())
}

fn installed_in(prefix: &Path) -> Vec<PathBuf> {
    INSTALLED.iter().map(|part| prefix.join(part)).collect()
}

/// What the programs in `folder` need to read.
fn installation(folder: &Path) -> Vec<PathBuf> {
    match folder.parent() {
        Some(prefix) if folder.ends_with("bin") => installed_in(prefix),
        // A version manager, such as pyenv, has a folder to itself.
        Some(manager) if folder.ends_with("shims") => vec![manager.into()],
        _ => Vec::new(),
    }
}

#[cfg(target_os = "linux")]
mod system {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };
    use seccompiler::{
        BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
        SeccompFilter, SeccompRule,
    };

    use super::{Path, PathBuf, io};

    /// The first version that can stop TCP.
    const NEEDED: ABI = ABI::V4;
    const NEWEST: ABI = ABI::V10;

    /// Rules that forbid all that this kernel can.
    fn nothing_allowed() -> Result<RulesetCreated, RulesetError> {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(NEEDED))?
            .handle_access(AccessNet::from_all(NEEDED))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()
    }

    /// Refuses every socket but a Unix one. Landlock alone lets multipath TCP reach any TCP server.
    fn no_network() -> Result<BpfProgram, BackendError> {
        /// On x86-64, each call has a second number, with this bit set.
        const X32: i64 = 1 << 30;

        let unix = libc::AF_UNIX as u64;
        let is_not_unix =
            SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, unix)?;
        // An io_uring can make sockets too.
        let calls = [
            (libc::SYS_socket, vec![SeccompRule::new(vec![is_not_unix])?]),
            (libc::SYS_io_uring_setup, Vec::new()),
        ];
        #[allow(clippy::useless_conversion, reason = "the numbers are narrower on some processors")]
        let rules = calls.into_iter().flat_map(|(call, rules)| {
            [(i64::from(call) | X32, rules.clone()), (i64::from(call), rules)]
        });
        let refusal = SeccompAction::Errno(libc::EACCES as u32);
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules.collect(), SeccompAction::Allow, refusal, processor)?.try_into()
    }

    pub fn can_confine() -> bool {
        nothing_allowed().is_ok() && no_network().is_ok()
    }

    pub fn confine(home: &Path, readable: impl Iterator<Item = PathBuf>) -> io::Result<()> {
        // A device made at home would lead out of it.
        let at_home = AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let restrict = || {
            nothing_allowed()?
                .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
                .add_rules(path_beneath_rules([home, Path::new("/dev/null")], at_home))?
                .restrict_self()
        };
        restrict().map_err(io::Error::other)?;
        let filter = no_network().map_err(io::Error::other)?;
        seccompiler::apply_filter(&filter).map_err(io::Error::other)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::{Path, PathBuf, io};

    pub fn can_confine() -> bool {
        false
    }

    pub fn confine(_: &Path, _: impl Iterator<Item = PathBuf>) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
