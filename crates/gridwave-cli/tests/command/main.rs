//! The built command, run as a user runs it.

mod client;
mod errors;
mod files;
mod harness;
#[cfg(target_os = "linux")]
mod linux;
mod pictures;
mod queries;
mod real_data;
mod scen;
mod solve;
#[cfg(unix)]
mod unix;
