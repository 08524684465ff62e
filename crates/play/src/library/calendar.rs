//! Between milliseconds since 1970 and the dates of records.

const DAY: u64 = 86_400_000;
const FIRST_YEAR: u16 = 1970;
const LAST_YEAR: u16 = 9999;
/// The last moment of `LAST_YEAR`.
pub(super) const LATEST: u64 = 253_402_300_799_999;

/// Every month since 1970: its year, its number and its length in days.
fn months() -> impl Iterator<Item = (u16, u8, u64)> {
    (FIRST_YEAR..=LAST_YEAR).flat_map(|year| {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..).zip(lengths).map(move |(month, days)| (year, month, days))
    })
}

/// Midday in UTC, which is that date nearly everywhere. `None` before 1970 and after `now`.
pub(super) fn midday((year, month, day): (u16, u8, u8), now: u64) -> Option<u64> {
    let (this_year, ..) = date_of(now);
    if !(FIRST_YEAR..=this_year).contains(&year) {
        return None;
    }
    let earlier = months().take_while(|&(other, number, _)| (other, number) < (year, month));
    let days = earlier.map(|(_, _, days)| days).sum::<u64>() + u64::from(day) - 1;
    Some(days * DAY + DAY / 2).filter(|&moment| moment + DAY / 2 <= now)
}

/// Year, month and day.
pub(super) fn date_of(moment: u64) -> (u16, u8, u8) {
    let mut days = moment / DAY;
    for (year, month, length) in months() {
        if days < length {
            return (year, month, days as u8 + 1);
        }
        days -= length;
    }
    (LAST_YEAR, 12, 31)
}

/// The local date, its parts joined by `separator`.
pub(crate) fn date_text(moment: u64, zone_minutes: i32, separator: char) -> String {
    let (year, month, day) =
        date_of(moment.saturating_add_signed(i64::from(zone_minutes) * 60_000));
    format!("{year}{separator}{month:02}{separator}{day:02}")
}
