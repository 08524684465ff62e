//! Names that Windows and macOS, whose disks ignore case, would confuse.

use std::collections::{BTreeMap, BTreeSet};

use crate::Result;
use crate::shell::{Run, command};

/// An import may leave these out, so `toasts.svelte` could mean `toasts.svelte.ts`.
const IMPLIED_ENDINGS: [&str; 3] = [".ts", ".js", ".json"];

pub fn check() -> Result {
    let mut list =
        command("git", &["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
    let files = list.answer().ok_or("git could not list the files")?;
    let lines: Vec<_> = clashes(files.split('\0')).iter().map(|it| it.join(" and ")).collect();
    if lines.is_empty() {
        return Ok(());
    }
    Err(format!("these names differ only in case:\n  {}", lines.join("\n  ")).into())
}

fn clashes<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    let mut spellings = BTreeMap::<_, BTreeSet<_>>::new();
    for path in paths {
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        let modules = IMPLIED_ENDINGS.iter().filter_map(|ending| path.strip_suffix(ending));
        for name in folders.chain(modules).chain([path]) {
            spellings.entry(name.to_lowercase()).or_default().insert(name);
        }
    }
    spellings.into_values().filter(|names| names.len() > 1).map(Vec::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::clashes;

    #[test]
    fn files_folders_and_modules_clash() {
        assert_eq!(clashes(["README", "Readme"]), [["README", "Readme"]]);
        assert_eq!(clashes(["ui/a.css", "UI/b.css"]), [["UI", "ui"]]);
        assert_eq!(
            clashes(["a/Toasts.svelte", "a/toasts.svelte.ts"]),
            [["a/Toasts.svelte", "a/toasts.svelte"]]
        );
    }

    #[test]
    fn names_that_no_import_confuses_pass() {
        let paths = ["a/Board.svelte", "a/board.ts", "a/board/cells.ts", "b/board.svelte.ts"];
        assert_eq!(clashes(paths), Vec::<Vec<&str>>::new());
    }
}
