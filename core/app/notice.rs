//! What the player is told about their saved games. It stays until it is dismissed.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    GameCutBack,
    GameLost,
    ResultsDamaged,
    SkillsDamaged,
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
    OwnSettingsKept,
    DraftBehindOwn,
    /// A win, an import or the like, while saving is still not working.
    NotSaved,
    BackupRefused(BackupFault),
    TooMuchToBackUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BackupFault {
    Unreadable,
    NotABackup,
    TooLarge,
    TooManyGames,
    Newer,
    Damaged,
}
