//! What an author has scripted: facts and what follows from them, people, prices and boulders.

mod boulders;
mod facts;
mod people;
mod prices;
