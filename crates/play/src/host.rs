//! Runs an [`App`] with one background thread for its jobs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, Thread};
use std::time::Instant;

use crate::{
    Action, ActionError, App, Effect, Job, Query, Reply, Storage, Surroundings, View, Workshop,
};

type Listener = Box<dyn Fn(View) + Send>;

enum Order {
    Run(Box<Job>, Arc<AtomicBool>),
    Release,
}

struct Hosted {
    app: App,
    listener: Option<Listener>,
    orders: Sender<Order>,
    worker: Thread,
    cancel: Arc<AtomicBool>,
}

/// A handle on the running app. Every call holds its lock only to change and save the state.
#[derive(Clone)]
pub struct Host(Arc<Mutex<Hosted>>);

impl Host {
    /// Opens the app. Nothing is searched before the first call.
    pub fn start(storage: Box<dyn Storage>, surroundings: Surroundings) -> Self {
        let app = App::open(storage, surroundings);
        Self(Arc::new_cyclic(|hosted| {
            let (orders, inbox) = mpsc::channel();
            let hosted = hosted.clone();
            let worker = thread::spawn(move || work(&hosted, &inbox, Workshop::new(&surroundings)));
            let worker = worker.thread().clone();
            Mutex::new(Hosted { app, listener: None, orders, worker, cancel: Arc::default() })
        }))
    }

    /// Gives the view now, and sends `listener` those that no action of the interface caused.
    pub fn subscribe(&self, listener: impl Fn(View) + Send + 'static) -> View {
        let mut hosted = self.lock();
        hosted.app.return_to_board();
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
        let notices_before = hosted.app.saves.notices().len();
        let reply = hosted.app.query(query);
        // Reading can come upon a damaged file.
        if hosted.app.saves.notices().len() != notices_before {
            hosted.publish();
        }
        reply
    }

    /// For work that comes in steps, such as an import: each step is saved and shown.
    pub(crate) fn with_app<T>(&self, step: impl FnOnce(&mut App) -> T) -> T {
        let mut hosted = self.lock();
        let result = step(&mut hosted.app);
        hosted.app.saves.flush();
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
                    Order::Run(job, self.cancel.clone())
                }
                Effect::Release => Order::Release,
            };
            // Without its worker the app can still show and save games.
            let _ = self.orders.send(order);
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

fn work(hosted: &Weak<Mutex<Hosted>>, inbox: &Receiver<Order>, mut workshop: Workshop) {
    for order in inbox {
        let Order::Run(job, cancel) = order else {
            workshop.release();
            continue;
        };
        let earliest = Instant::now() + job.task.least_duration();
        wait_until(Instant::now() + job.task.delay(), &cancel);
        if cancel.load(Ordering::Relaxed) {
            continue;
        }
        workshop.run(&job, &cancel, &mut |answer| {
            wait_until(earliest, &cancel);
            let Some(host) = hosted.upgrade().map(Host) else { return };
            let mut hosted = host.lock();
            if hosted.app.answer(job.ticket, answer) {
                hosted.publish();
            }
        });
    }
}

fn wait_until(moment: Instant, cancel: &AtomicBool) {
    while let Some(left) = moment.checked_duration_since(Instant::now())
        && !cancel.load(Ordering::Relaxed)
    {
        thread::park_timeout(left);
    }
}
