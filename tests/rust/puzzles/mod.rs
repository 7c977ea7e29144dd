mod codes;
mod explaining;
mod generating;
pub mod misreading;
mod printing;
mod recipes;
mod scanning;
pub mod solving;
pub mod typed;
