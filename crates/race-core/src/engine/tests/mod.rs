mod choices;
mod games;
mod means;
mod properties;
mod rounds;
mod throws;
mod waiting;
