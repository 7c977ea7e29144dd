//! What more than one page does, or an action does from any page.

pub mod backup;
pub mod games;
pub mod own_puzzle;
pub mod page_board;
pub mod study;
