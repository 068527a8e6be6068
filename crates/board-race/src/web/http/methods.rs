//! Axum's `get` and `post`, but with its layers compiled once, and not anew for each route.

use std::pin::Pin;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::response::Response;
use axum::routing::{MethodFilter, MethodRouter, on};

use crate::web::App;

type Reply = Pin<Box<dyn Future<Output = Response> + Send>>;
type AnyHandler = Arc<dyn Fn(Request, Arc<App>) -> Reply + Send + Sync>;

pub fn get<T>(handler: impl Handler<T, Arc<App>>) -> MethodRouter<Arc<App>> {
    route(
        MethodFilter::GET,
        Arc::new(move |request, app| Box::pin(handler.clone().call(request, app))),
    )
}

pub fn post<T>(handler: impl Handler<T, Arc<App>>) -> MethodRouter<Arc<App>> {
    route(
        MethodFilter::POST,
        Arc::new(move |request, app| Box::pin(handler.clone().call(request, app))),
    )
}

fn route(method: MethodFilter, handler: AnyHandler) -> MethodRouter<Arc<App>> {
    on(method, move |State(app), request| handler(request, app))
}
