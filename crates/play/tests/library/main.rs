//! The library through the calls that the shell makes, on storage in memory.

mod device;
mod links;
mod listing;
mod records;
mod statistics;
mod transfer;
