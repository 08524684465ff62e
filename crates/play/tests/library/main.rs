//! The library through the calls that the shell makes, on storage in memory.

mod device;
mod friends;
mod links;
mod listing;
mod records;
mod stars;
mod statistics;
mod studies;
mod transfer;
mod two_devices;
