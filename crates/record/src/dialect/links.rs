//! Other sites' links, wherever they stand in a message.

use ninefold_rules::{Position, Variant};

use super::{Dialect, Passage, Reader, Sign, gamesolver, plain, uttt_ai, uttt_org};
use crate::fold::{Folded, Span, line_breaks};
use crate::replay::{Cause, Fault, Replay};
use crate::text::result;
use crate::{GAME_LIMIT, Record};

pub(super) const READER: Reader = Reader { dialect: Dialect::Link, sign, read };

pub(super) struct Site {
    pub host: &'static str,
    /// An address with none of these parameters holds no game.
    pub parameters: &'static [&'static str],
    /// What its moves are written with.
    pub symbols: &'static [u8],
    pub variant: Variant,
    pub read: fn(&Query, Variant) -> Result<Replay, Fault>,
}

const SITES: [Site; 3] = [uttt_org::SITE, uttt_ai::SITE, gamesolver::SITE];

/// The parameters of one link.
pub(super) struct Query {
    pub span: Span,
    parameters: Vec<(String, String)>,
}

impl Query {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn position(&self, variant: Variant, written: &str) -> Result<Position, Fault> {
        Position::from_text(variant, written)
            .map_err(|error| Fault { span: self.span, cause: Cause::Position(error) })
    }

    pub fn broken(&self) -> Fault {
        Fault { span: self.span, cause: Cause::BrokenLink }
    }
}

/// Whether a folded word holds the link to a game.
pub fn is_link(word: &[u8]) -> bool {
    site_in(word).is_some()
}

/// Quotes, brackets and the letters of other scripts stand around an address, never in it.
fn site_in(word: &[u8]) -> Option<(&'static Site, Vec<(String, String)>)> {
    word.split(|byte| !byte.is_ascii() || b"\"'()<>[]|#*".contains(byte)).find_map(site_of)
}

fn site_of(address: &[u8]) -> Option<(&'static Site, Vec<(String, String)>)> {
    let (path, query) = address.split_at(address.iter().position(|&byte| byte == b'?')?);
    let path = String::from_utf8_lossy(path);
    let site = SITES
        .iter()
        .find(|site| path.split('/').any(|part| part.trim_start_matches("www.") == site.host))?;
    // The punctuation of the sentence around it.
    let length = query.iter().rposition(|byte| !b".,;:!?_`~".contains(byte))? + 1;
    let parameters: Vec<_> = form_urlencoded::parse(&query[1..length])
        .map(|(key, value)| (key.trim_start_matches("amp;").to_owned(), value.into_owned()))
        .filter(|(key, _)| site.parameters.contains(&key.as_str()))
        .collect();
    (!parameters.is_empty()).then_some((site, parameters))
}

/// Which of a link's game and the game written beside it is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meant {
    Link,
    Text,
    Either,
}

pub fn meant(linked: &Record, written: &Record) -> Meant {
    // Any number reads as Four in a Row.
    let is_number =
        written.variant() == Variant::FOUR_IN_A_ROW && linked.variant() != written.variant();
    if linked.extends(written) {
        Meant::Link
    } else if written.extends(linked) {
        Meant::Text
    } else if !written.is_described()
        && (is_number || written.moves().len() <= linked.moves().len().max(1))
    {
        Meant::Link
    } else {
        Meant::Either
    }
}

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    passage.draft.links.first()?;
    let definite = Some((Sign::Definite, Variant::ULTIMATE));
    if !passage.draft.has_moves() {
        return definite;
    }
    let is_record = !passage.draft.tags.is_empty() || passage.draft.is_numbered();
    match (read(passage, Position::start(Variant::ULTIMATE)), plain::readings(passage)) {
        (Ok(linked), Ok((Sign::Likely, written))) => {
            let (linked, written) = (&linked[linked.len() - 1].record, &written[0].record);
            match meant(linked, written) {
                _ if written.extends(linked) => None,
                Meant::Link if !is_record || linked.extends(written) => definite,
                _ => Some((Sign::Likely, Variant::ULTIMATE)),
            }
        }
        _ if is_record => Some((Sign::Possible, Variant::ULTIMATE)),
        _ => definite,
    }
}

/// Each link is a game, but in a conversation a later link takes the place of one that it extends.
fn read(passage: &Passage, _: Position) -> Result<Vec<Replay>, Fault> {
    let mut games: Vec<Replay> = Vec::new();
    for &span in &passage.draft.links {
        let address = Folded::of(span.in_text(passage.text)).bytes;
        let (site, parameters) =
            site_in(&address).ok_or(Fault { span, cause: Cause::BrokenLink })?;
        let query = Query { span, parameters };
        if seems_wrapped(passage.text, span, site) {
            return Err(query.broken());
        }
        let same_game = |variant: &Variant| variant.base_name() == site.variant.base_name();
        let mut game =
            (site.read)(&query, passage.tagged.filter(same_game).unwrap_or(site.variant))?;
        game.places = Vec::new();
        games.pop_if(|earlier| game.record.extends(&earlier.record));
        games.push(game);
        if games.len() > GAME_LIMIT {
            break;
        }
    }
    Ok(games)
}

/// Whether the next word looks like more of the link, which mail may have broken in two.
fn seems_wrapped(text: &str, link: Span, site: &Site) -> bool {
    let rest = &text[link.first as usize + link.in_text(text).len()..];
    let next = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '>');
    let gap = &rest[..rest.len() - next.len()];
    let is_close = line_breaks(gap) <= 1;
    let word = next.split(char::is_whitespace).next().unwrap_or_default().to_ascii_lowercase();
    let is_payload = |byte: u8| byte.is_ascii_digit() || site.symbols.contains(&byte);
    let is_result = !word.is_empty() && result(word.as_bytes()).is_some();
    let has_more = word.bytes().any(|byte| byte.is_ascii_digit()) && word.bytes().all(is_payload);
    let is_open_ended = link
        .in_text(text)
        .bytes()
        .last()
        .is_some_and(|last| is_payload(last) || b"&=".contains(&last));
    is_open_ended
        && is_close
        && !is_result
        && (has_more
            || site
                .parameters
                .iter()
                .any(|name| word.contains(&format!("{name}=")) && !word.contains('?')))
}
