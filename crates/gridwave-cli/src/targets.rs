//! Making sure, before any work, that no output file would replace the input or another output.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use anyhow::{Result, bail};
use gridwave_judge::Error::Refused;
use same_file::Handle;

use crate::input::is_dash;

mod say {
    gridwave_judge::messages! {
        is_input(flag, name) {
            en: "{flag} {name} would overwrite the input; choose another name",
            ko: "{flag} {name}: 입력 파일을 덮어쓰게 됩니다. 다른 이름을 쓰세요",
        }
        is_output(flag, name) {
            en: "{flag} {name} is where standard output goes too; give each its own file",
            ko: "{flag} {name}: 표준 출력도 이 파일에 쓰고 있습니다. 서로 다른 파일을 지정하세요",
        }
        is_folder(flag, name) {
            en: "{flag} {name} is a folder; name a file in it",
            ko: "{flag} {name}: 폴더입니다. 그 안의 파일 이름을 지정하세요",
        }
        no_folder(flag, name, folder) {
            en: "{flag} {name}: there is no folder {folder}; create it first",
            ko: "{flag} {name}: {folder} 폴더가 없습니다. 폴더를 먼저 만드세요",
        }
    }
}

/// Links are followed this far, since they may form a loop.
const MOST_LINKS: usize = 40;

/// Checks the files named by `outputs`, each with its flag, against `input` (`-` for standard input) and each
/// other. Links and other spellings of a name are seen through.
pub fn check(input: &Path, outputs: &[(&str, Option<&Path>)]) -> Result<()> {
    let mut taken = Vec::new();
    for &(flag, path) in outputs {
        let Some(path) = path.filter(|path| !is_dash(path)) else { continue };
        let (destination, name) = (Destination::of(flag, path)?, path.display());
        if let Destination::Existing(file) = &destination {
            let input = if is_dash(input) { Handle::stdin().ok() } else { regular_file(input) };
            if input.as_ref() == Some(file) {
                bail!(Refused(say::is_input(flag, name)));
            }
            if Handle::stdout().is_ok_and(|stdout| stdout == *file) {
                bail!(Refused(say::is_output(flag, name)));
            }
        }
        if let Some((other, _)) = taken.iter().find(|(_, earlier)| *earlier == destination) {
            bail!("{other} and {flag} both name {name}; give each its own file");
        }
        taken.push((flag, destination));
    }
    Ok(())
}

#[derive(PartialEq)]
enum Destination {
    Existing(Handle),
    /// A real folder and a name in it. The name is in lower case, since Windows and macOS ignore case.
    New(PathBuf, String),
}

impl Destination {
    fn of(flag: &str, path: &Path) -> Result<Self> {
        if let Some(file) = regular_file(path) {
            return Ok(Self::Existing(file));
        }
        let shown = path.display();
        // A link may lead to a file that another output is about to make.
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let path =
            iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default();
        let Some(name) = path.file_name().filter(|_| !path.is_dir()) else {
            bail!(Refused(say::is_folder(flag, shown)));
        };
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        match fs::canonicalize(folder) {
            Ok(real) if real.is_dir() => Ok(Self::New(real, name.to_string_lossy().to_lowercase())),
            _ => bail!(Refused(say::no_folder(flag, shown, folder.display()))),
        }
    }
}

/// Only regular files are opened, since opening a named pipe would wait for a writer.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}
