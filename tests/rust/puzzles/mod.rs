mod codes;
mod explaining;
mod generating;
pub mod misreading;
mod printing;
pub mod recipes;
mod scanning;
pub mod solving;
pub mod typed;
