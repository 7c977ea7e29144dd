//! What more than one page does, or an action does from any page.

pub mod backup;
pub mod games;
pub mod own_puzzle;
pub mod side_board;
pub mod study;
