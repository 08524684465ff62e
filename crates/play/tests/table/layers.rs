use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn text_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn imports_run_one_way() {
    let mut imports = BTreeMap::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let (module, text) =
            (path.file_stem().unwrap().to_str().unwrap().to_owned(), text_of(&path));
        let paths = text.split("use crate::").skip(1).map(|rest| rest.split(';').next().unwrap());
        let used: BTreeSet<_> = paths
            .flat_map(|path| match path.strip_prefix('{') {
                Some(list) => list.split([',', '}']).map(str::trim).collect(),
                None => vec![path],
            })
            .map(|path| path.split("::").next().unwrap().to_owned())
            .filter(|used| !used.is_empty() && *used != module)
            .collect();
        imports.entry(module).or_insert_with(BTreeSet::new).extend(used);
    }
    // What imports nothing that is left can go. An import through the crate's root never can.
    let mut done = BTreeSet::new();
    while let Some(module) =
        imports.iter().find(|(_, used)| used.is_subset(&done)).map(|it| it.0.clone())
    {
        imports.remove(&module);
        done.insert(module);
    }
    let left: Vec<_> = imports.iter().map(|(module, used)| (module, used - &done)).collect();
    assert!(left.is_empty(), "these import in a circle, or not by module: {left:?}");
}
