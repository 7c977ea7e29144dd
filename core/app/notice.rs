//! What the player is told about their saved games, or about a new puzzle. It stays until it is dismissed.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    GameCutBack,
    GameLost,
    ResultsDamaged,
    SkillsDamaged,
    HelpDamaged,
    ReviewLost,
    SettingsDamaged,
    PlaceDamaged,
    DraftDamaged,
    NewerSave,
    TakenBack,
    Unreadable,
    CannotSave,
    ShareFailed,
    Imported {
        games: usize,
        results: usize,
    },
    /// A backup showed that a win here had had help.
    WinWasHelped,
    OwnSettingsKept,
    DraftBehindOwn,
    /// A win, an import or the like, while saving is still not working.
    NotSaved,
    BackupRefused(BackupFault),
    TooMuchToBackUp,
    /// The current puzzle was typed with signs missing.
    SignsTakenAsHidden,
    FirstHiddenSign,
    FirstLongCage,
    /// The game that is beginning is a replay.
    WonBefore,
    /// The game that is beginning counts as helped.
    HelpedBefore,
}

impl Notice {
    pub const fn is_about_the_puzzle(self) -> bool {
        matches!(
            self,
            Self::SignsTakenAsHidden
                | Self::FirstHiddenSign
                | Self::FirstLongCage
                | Self::WonBefore
                | Self::HelpedBefore
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantNames)]
pub enum BackupFault {
    Unreadable,
    NotABackup,
    TooLarge,
    TooManyGames,
    Newer,
    /// It is whole, but an editor has laid it out anew.
    Reformatted,
    /// It is whole and laid out as it was, but its checksum does not match.
    Altered,
    Damaged,
}
