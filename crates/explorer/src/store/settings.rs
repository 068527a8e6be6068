//! What is remembered from one run to the next.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json_file::{self, Versioned};
use super::{Store, StoreError};
use crate::keymap::Keymap;

const FILE_NAME: &str = "settings.json";

#[derive(Debug, Default, Serialize, Deserialize)]
struct SettingsFile {
    keys: Keymap,
}

impl Versioned for SettingsFile {
    const FORMAT: u64 = 1;
}

impl Store {
    pub fn keymap(&self) -> Result<Keymap, StoreError> {
        Ok(json_file::read::<SettingsFile>(&self.settings_path())?.unwrap_or_default().keys)
    }

    /// A file that cannot be read is not overwritten.
    pub fn remember_keymap(&self, keys: Keymap) -> Result<(), StoreError> {
        if self.keymap()? == keys {
            return Ok(());
        }
        json_file::write(&self.settings_path(), &SettingsFile { keys })
    }

    fn settings_path(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }
}

impl StoreError {
    pub fn is_about_settings(&self) -> bool {
        self.path.ends_with(FILE_NAME)
    }
}
