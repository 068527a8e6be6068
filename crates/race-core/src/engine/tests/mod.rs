mod choices;
mod games;
mod means;
mod properties;
mod throws;
mod waiting;
