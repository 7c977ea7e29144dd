//! What the player is told about their saved games, or about a new puzzle.

/// A message that stays over every page until the player dismisses it. Several are shown together, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    /// A game's file was damaged, so the game goes on from its last sound move.
    GameCutBack,
    GameLost,
    ResultsDamaged,
    SkillsDamaged,
    HelpDamaged,
    ReviewLost,
    SettingsDamaged,
    /// The note of where the player left off was damaged.
    PlaceDamaged,
    DraftDamaged,
    /// Part of the save comes from a later release, and has been set aside.
    NewerSave,
    /// What an earlier release set aside as too new has been merged back in.
    TakenBack,
    /// Part of the save could not be read, and has been left as it is.
    Unreadable,
    /// Saving has just stopped working.
    CannotSave,
    ShareFailed,
    /// A backup was merged, and brought this many new games and results.
    Imported {
        games: usize,
        results: usize,
    },
    /// A backup showed that a win here had had help.
    WinWasHelped,
    /// A backup's settings were not taken, since the player had changed their own.
    OwnSettingsKept,
    /// A backup's draft was put behind the player's own, where Undo finds it.
    DraftBehindOwn,
    /// A win, an import or the like happened while saving was still not working.
    NotSaved,
    BackupRefused(BackupFault),
    TooMuchToBackUp,
    /// The current puzzle was typed with signs missing.
    SignsTakenAsHidden,
    /// This is the player's first puzzle with a hidden sign.
    FirstHiddenSign,
    /// This is the player's first puzzle with − or ÷ on more than two squares.
    FirstLongCage,
    /// The game that is beginning is a replay.
    WonBefore,
    /// The game that is beginning counts as helped.
    HelpedBefore,
}

impl Notice {
    /// Whether it is about the current puzzle, and so goes when another is opened.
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

/// Why a backup was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantNames)]
pub enum BackupFault {
    /// The file is empty, or the system could not read it.
    Unreadable,
    NotABackup,
    TooLarge,
    TooManyGames,
    /// The backup comes from a later release.
    Newer,
    /// The backup is whole, but an editor has laid it out anew.
    Reformatted,
    /// The backup is whole and laid out as it was, but its checksum does not match.
    Altered,
    Damaged,
}
