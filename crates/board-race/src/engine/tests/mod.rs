mod games;
mod properties;
mod throws;
