//! Runs an [`App`], with one background thread for its jobs and one for its clock.

mod export;
mod import;
mod threads;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};

use self::threads::Order;
use crate::action::Action;
use crate::app::App;
use crate::environment::Environment;
use crate::error::ActionError;
use crate::front::Activity;
use crate::query::{Query, Reply};
use crate::saves::Storage;
use crate::schedule::Effect;
use crate::searcher::{Searcher, Worker};
use crate::view::View;

type Listener = Box<dyn Fn(View) + Send>;

struct Hosted {
    app: App,
    listener: Option<Listener>,
    orders: Sender<Order>,
    worker: Thread,
    /// Has the clock's thread look again at when it is due.
    clock_changes: Sender<()>,
    cancel: Arc<AtomicBool>,
}

/// A handle on the running app. Every call holds its lock only to change and save the state.
#[derive(Clone)]
pub struct Host(Arc<Mutex<Hosted>>);

impl Host {
    /// Opens the app. Nothing is searched before the first call.
    pub fn start(storage: Box<dyn Storage>, environment: Environment) -> Self {
        Self::run(App::open(storage, environment), move || Searcher::new(&environment))
    }

    /// Runs an app that is open. A worker that panics is replaced by a new one.
    pub fn run<W: Worker>(app: App, new_worker: impl Fn() -> W + Send + 'static) -> Self {
        Self(Arc::new_cyclic(|hosted| {
            let ((orders, inbox), (clock_changes, changes)) = (mpsc::channel(), mpsc::channel());
            let (for_jobs, for_clock) = (hosted.clone(), hosted.clone());
            let worker = thread::spawn(move || threads::do_jobs(&for_jobs, &inbox, new_worker));
            thread::spawn(move || threads::keep_time(&for_clock, &changes));
            let (worker, cancel) = (worker.thread().clone(), Arc::default());
            Mutex::new(Hosted { app, listener: None, orders, worker, clock_changes, cancel })
        }))
    }

    /// Gives the view now, and sends `listener` those that no action of the interface caused.
    pub fn subscribe(&self, listener: impl Fn(View) + Send + 'static) -> View {
        let mut hosted = self.lock();
        // An interface that has just loaded shows the board, whatever the last one had open.
        hosted.app.front.set_visible(true);
        hosted.app.front.show(Activity::Playing);
        hosted.listener = Some(Box::new(listener));
        hosted.settle()
    }

    pub fn act(&self, action: Action) -> Result<View, ActionError> {
        let mut hosted = self.lock();
        hosted.app.act(action)?;
        Ok(hosted.settle())
    }

    /// Like [`act`](Self::act) for what comes from the system: the view goes to the listener.
    pub fn act_and_publish(&self, action: Action) -> Result<(), ActionError> {
        let mut hosted = self.lock();
        hosted.app.act(action)?;
        hosted.publish();
        Ok(())
    }

    pub fn query(&self, query: Query) -> Result<Reply, ActionError> {
        let mut hosted = self.lock();
        let notices_before = hosted.app.device.saves.notices().len();
        let reply = hosted.app.query(query);
        // Reading can come upon a damaged file.
        if hosted.app.device.saves.notices().len() != notices_before {
            hosted.publish();
        }
        reply
    }

    /// For work that comes in steps, such as an import: each step is saved and shown.
    fn with_app<T>(&self, step: impl FnOnce(&mut App) -> T) -> T {
        let mut hosted = self.lock();
        let result = hosted.app.step(step);
        hosted.publish();
        result
    }

    fn lock(&self) -> MutexGuard<'_, Hosted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Hosted {
    fn settle(&mut self) -> View {
        for effect in self.app.effects() {
            let order = match effect {
                Effect::Cancel => {
                    self.cancel_job();
                    continue;
                }
                Effect::Start(job) => {
                    self.cancel = Arc::default();
                    let timing = self.app.timing(&job.task);
                    Order::Run(job, timing, self.cancel.clone())
                }
                Effect::Release => Order::Release,
            };
            // Without its threads the app can still show and save games.
            let _ = self.orders.send(order);
        }
        if self.app.next_tick().is_some() {
            let _ = self.clock_changes.send(());
        }
        self.app.view()
    }

    fn publish(&mut self) {
        let view = self.settle();
        if let Some(listener) = &self.listener {
            listener(view);
        }
    }

    fn cancel_job(&self) {
        self.cancel.store(true, Ordering::Relaxed);
        self.worker.unpark();
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        self.cancel_job();
    }
}

/// The app's lock is not fair: a loop that took it again at once would keep a move waiting.
fn give_way() {
    thread::sleep(std::time::Duration::from_millis(1));
}
