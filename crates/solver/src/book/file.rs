//! A book's file: a zlib stream of LEB128 numbers. They are the count of entries, each key less the
//! one before it, and then each entry's verdict plus four times its effort. The weights of the
//! intuition follow, if there is one.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use thiserror::Error;

use super::{Book, Entry, key};
use crate::intuition::{ROWS, Row, Weights};

const MOST_UNPACKED_BYTES: usize = 64 << 20;
const BEST_COMPRESSION: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the file is not an opening book, or is damaged")]
pub struct DamagedBook;

impl Book {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DamagedBook> {
        let unpacked = decompress_to_vec_zlib_with_limit(bytes, MOST_UNPACKED_BYTES)
            .map_err(|_| DamagedBook)?;
        let mut rest = unpacked.as_slice();
        let mut next = || leb128::read::unsigned(&mut rest).map_err(|_| DamagedBook);
        let count = next()?;
        let mut keys = Vec::with_capacity(unpacked.len().min(count as usize));
        for _ in 0..count {
            let key = next()?.saturating_add(keys.last().copied().unwrap_or(0));
            keys.push(Some(key).filter(|key| key >> key::BITS == 0).ok_or(DamagedBook)?);
        }
        let entries = keys.iter().map(|_| Entry::from_code(next()?).ok_or(DamagedBook));
        let entries = entries.collect::<Result<_, _>>()?;
        let weights = if rest.is_empty() { None } else { Some(read_weights(rest)?) };
        Ok(Self { keys, entries, weights })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let before = [0].iter().chain(&self.keys);
        let gaps = self.keys.iter().zip(before).map(|(key, before)| key - before);
        let codes = self.entries.iter().map(|entry| entry.code());
        let mut unpacked = Vec::new();
        for number in [self.keys.len() as u64].into_iter().chain(gaps).chain(codes) {
            leb128::write::unsigned(&mut unpacked, number).expect("memory can be written");
        }
        for &weight in self.weights.iter().flat_map(|rows| rows.as_flattened()) {
            leb128::write::signed(&mut unpacked, weight.into()).expect("memory can be written");
        }
        compress_to_vec_zlib(&unpacked, BEST_COMPRESSION)
    }
}

fn read_weights(mut bytes: &[u8]) -> Result<Weights, DamagedBook> {
    let mut rows: Vec<Row> = vec![[0; _]; ROWS];
    for weight in rows.as_flattened_mut() {
        let number = leb128::read::signed(&mut bytes).map_err(|_| DamagedBook)?;
        *weight = number.try_into().map_err(|_| DamagedBook)?;
    }
    Ok(rows.into())
}
