//! The library through the calls that the shell makes, on storage in memory.

mod device;
mod edits;
mod friends;
mod large_imports;
mod links;
mod listing;
mod own_files;
mod records;
mod stars;
mod statistics;
mod studies;
mod transfer;
mod two_devices;
