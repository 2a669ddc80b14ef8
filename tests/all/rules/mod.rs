//! One scenario a rule: draw a small map, act, state the outcome.

mod arrivals;
mod behaviours;
mod consequences;
mod gear;
mod grammar;
mod ground;
mod interactions;
mod items;
mod lines;
mod loans;
mod melee;
mod newcomers;
mod obstacles;
mod people;
mod powers;
mod pursuit;
mod scrolls;
mod sides;
mod stories;
mod stranding;
mod timing;
mod travel;
mod triggers;
mod wares;
mod words;
