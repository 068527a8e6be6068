//! Playing in a browser: a server for the page in `web/page`.
//!
//! A request that gets past the guards in [`http`] comes to one of the [`routes`] and changes the
//! [`LiveRoom`], which then sends a whole new view to every page. The rules of a room and the views
//! are in `race-app`.

mod broadcast;
mod drawings;
mod editing;
mod http;
mod lists;
mod live_room;
mod lobby;
mod memory;
mod prints;
mod rejection;
mod routes;

use std::any::Any;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use race_app::room::Room;
use race_app::setup::StartOptions;
use termio::lang::Messages;
use termio::tr;

use crate::storage::autosave::SavedSession;
use crate::storage::library::Library;
use crate::system::lock;
use drawings::DrawingCache;
use editing::OpenBoards;
use http::connections;
use http::door::{Arrivals, Door};
use http::limits::{self, Limits};
pub use http::network::Reach;
use lists::Lists;
use live_room::LiveRoom;
pub use live_room::is_alike;
use lobby::Lobby;
pub use memory::Memory;
use prints::PrintCache;
use rejection::{Rejection, Result};

/// How often the room looks for a page that keeps it waiting, and for changes to its save.
const TICK: Duration = Duration::from_secs(1);
/// The game, a drawing, the lists and an editor's figures get a thread each, so that none waits.
const WORKER_THREADS: usize = 4;

/// What a server starts with.
#[derive(Debug, Default)]
pub struct Launch {
    /// Without one, the page asks for what `options` leave open.
    pub session: Option<SavedSession>,
    pub options: StartOptions,
    pub library: Library,
    /// `None` is the usual port if it is free, and 0 is any.
    pub port: Option<u16>,
    pub reach: Reach,
    pub first_screen: FirstScreen,
}

/// Where the host's page opens.
#[derive(Debug, Default)]
pub enum FirstScreen {
    #[default]
    Home,
    /// A game from questions.
    New,
    /// The same, with the list in this file.
    Questions(PathBuf),
}

/// A server that has its port, and is ready to run.
pub struct Server {
    runtime: tokio::runtime::Runtime,
    arrivals: Arrivals,
    stop: connections::Stop,
    /// The path of the first screen.
    path: String,
    app: Arc<App>,
}

/// What every request can reach.
struct App {
    room: Mutex<LiveRoom>,
    door: Door,
    library: Library,
    lobby: Lobby,
    lists: Lists,
    open_boards: OpenBoards,
    /// A game that only tries a board out. It has no guests, and is never saved.
    trial: Mutex<Option<Room<SavedSession>>>,
    drawings: DrawingCache,
    prints: PrintCache,
    limits: Limits,
    /// For pages that have not chosen a language.
    messages: Messages,
}

impl Server {
    pub fn bind(launch: Launch, messages: Messages) -> anyhow::Result<Self> {
        let Launch { session, mut options, library, port, reach, first_screen } = launch;
        let lists = Lists::default();
        let path = match first_screen {
            FirstScreen::Home => "/".to_owned(),
            FirstScreen::New => "/new".to_owned(),
            FirstScreen::Questions(file) => {
                format!("/new?list={}", lists.add_file(&file, messages)?)
            }
        };
        // macOS allows 256 by default, and connections must not take the one that a save needs.
        termio::store::allow_open_files(2 * limits::CONNECTIONS as u64);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(WORKER_THREADS)
            .build()?;
        let (door, arrivals, shared, stop) = {
            let _within = runtime.enter();
            let (door, arrivals) =
                Door::new(reach, port).with_context(|| tr!(messages, "web-cannot-listen"))?;
            let shared = if reach.is_open { door.open(messages)? } else { Vec::new() };
            (door, arrivals, shared, connections::Stop::watch()?)
        };
        let mut room = LiveRoom::open(door.home.port(), session, &options, shared, messages)?;
        if room.room().game().is_ok_and(|game| !game.is_restored()) {
            (options.seed, options.save) = (None, None);
        }
        if room.game().is_ok_and(|game| Some(game.board()) == options.board.as_ref()) {
            room.set_board_id(library.named_id());
        }
        library.note_used(Memory::update(|memory| memory.boards()).unwrap_or_default());
        let app = App {
            room: Mutex::new(room),
            door,
            library,
            lobby: Lobby::new(options),
            lists,
            open_boards: OpenBoards::default(),
            trial: Mutex::default(),
            drawings: DrawingCache::default(),
            prints: PrintCache::default(),
            limits: Limits::new(),
            messages,
        };
        Ok(Self { runtime, arrivals, stop, path, app: Arc::new(app) })
    }

    /// The address that makes a page the host's.
    pub fn address(&self) -> String {
        format!(
            "http://{}{}#{}",
            self.app.door.home,
            self.path,
            lock(&self.app.room).room().people().host_token()
        )
    }

    /// How other devices get in, if they may.
    pub fn directions(&self) -> Option<String> {
        lock(&self.app.room).directions()
    }

    /// Serves until a signal ends it. Then it saves, and says how to go on with the game.
    pub fn run(self) -> anyhow::Result<Option<String>> {
        let Self { runtime, arrivals, stop, app, .. } = self;
        runtime.spawn(connections::accept(arrivals, Arc::clone(&app)));
        runtime.spawn(tick(Arc::clone(&app)));
        runtime.block_on(stop.wait());
        runtime.shutdown_background();
        lock(&app.room).close()
    }
}

async fn tick(app: Arc<App>) {
    loop {
        tokio::time::sleep(TICK).await;
        app.limits.forget_idle_addresses();
        let pass_time = |live: &mut LiveRoom| {
            live.pass_time(TICK);
            Ok(())
        };
        let _ = app.in_room(pass_time).await;
    }
}

impl App {
    /// Does something with the room, on a thread where saving and solving hold up no connection.
    async fn in_room<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut LiveRoom) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = Arc::clone(self);
        in_background(move || work(&mut lock(&app.room))).await
    }

    /// Like [`Self::in_room`], for what a whole class does at once. It returns when the change is on
    /// the disk. The flush waits behind the requests that came meanwhile, so one write serves them all.
    async fn in_room_flushed<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut LiveRoom) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let outcome = self.in_room(work).await?;
        self.in_room(|live| {
            live.flush();
            Ok(outcome)
        })
        .await
    }
}

/// Does slow work off the thread that serves the connections.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    // Tokio compiles its whole task anew for each type, so all jobs are given the same one.
    let job: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send> = Box::new(|| Box::new(work()));
    let outcome = tokio::task::spawn_blocking(job).await.or(Err(Rejection::Failed))?;
    *outcome.downcast::<Result<T>>().or(Err(Rejection::Failed))?
}
