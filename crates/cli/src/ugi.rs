//! The Universal Game Interface on standard input and output.
//!
//! Commands take effect in order. While a search runs, `stop`, `quit` and `isready` are still
//! heard, and any other command waits for the search to end. So a script can be piped in whole.

mod command;
mod go;
mod session;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use command::Command;
use session::{Reply, Session};

/// A search this short answers before an `isready` that follows it.
const READY_GRACE: Duration = Duration::from_millis(200);
/// A search this short is finished before a `quit` that follows it.
const QUIT_GRACE: Duration = Duration::from_millis(1200);

enum Event {
    Command(anyhow::Result<Command>),
    EndOfInput,
    Finished(Reply),
}

/// The commands still to be carried out.
struct Inbox {
    events: Receiver<Event>,
    finished: Sender<Event>,
    waiting: VecDeque<anyhow::Result<Command>>,
    is_closed: bool,
}

pub fn run() -> anyhow::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut inbox =
        Inbox { events, finished: sender.clone(), waiting: VecDeque::new(), is_closed: false };
    thread::Builder::new().spawn(move || read_commands(&sender))?;
    let mut session = Session::default();
    while let Some(command) = inbox.next() {
        let reply = match command {
            Ok(Command::Quit) => break,
            Ok(command) if command.takes_time() => inbox.attend(&mut session, &command)?,
            Ok(command) => session.execute(&command, &AtomicBool::new(false)),
            Err(error) => Err(error),
        };
        print(reply)?;
    }
    Ok(())
}

impl Inbox {
    fn next(&mut self) -> Option<anyhow::Result<Command>> {
        while self.waiting.is_empty() && !self.is_closed {
            match self.events.recv() {
                Ok(Event::Command(command)) => return Some(command),
                _ => self.is_closed = true,
            }
        }
        self.waiting.pop_front()
    }

    /// Carries out a long command on another thread, and goes on listening.
    fn attend(&mut self, session: &mut Session, command: &Command) -> io::Result<Reply> {
        let cancel = AtomicBool::new(false);
        let finished = self.finished.clone();
        thread::scope(|scope| {
            let work = || finished.send(Event::Finished(session.execute(command, &cancel)));
            thread::Builder::new().spawn_scoped(scope, work)?;
            let reply = self.listen(command, &cancel);
            cancel.store(true, Ordering::Relaxed);
            reply
        })
    }

    fn listen(&mut self, command: &Command, cancel: &AtomicBool) -> io::Result<Reply> {
        let (start, is_endless) = (Instant::now(), command.is_endless());
        let mut reply: Option<Reply> = None;
        loop {
            let is_stopped = self.should_stop(is_endless, start.elapsed());
            cancel.store(is_stopped, Ordering::Relaxed);
            // After `stop` the answer comes first, so that `readyok` says the search is over.
            while !is_stopped && let Some(place) = self.ready_to_answer(command, start.elapsed()) {
                self.waiting.remove(place);
                print(Ok(vec!["readyok".into()]))?;
            }
            // An endless search keeps its move until it is stopped, even if all is proven.
            if let Some(reply) = reply.take_if(|reply| is_stopped || !is_endless || reply.is_err())
            {
                return Ok(reply);
            }
            let graces = [READY_GRACE, QUIT_GRACE].into_iter();
            let next_grace = graces.filter_map(|grace| grace.checked_sub(start.elapsed())).min();
            match self.events.recv_timeout(next_grace.unwrap_or(QUIT_GRACE)) {
                Ok(Event::Command(command)) => self.waiting.push_back(command),
                Ok(Event::EndOfInput) => self.is_closed = true,
                Ok(Event::Finished(answer)) => reply = Some(answer),
                Err(_) => {}
            }
        }
    }

    fn should_stop(&self, is_endless: bool, elapsed: Duration) -> bool {
        let waiting = || self.waiting.iter().flatten();
        let is_quit = |command: &Command| matches!(command, Command::Quit);
        let is_overdue = elapsed >= QUIT_GRACE
            && waiting().take_while(|command| !command.takes_time()).any(is_quit);
        is_overdue
            || waiting().any(|command| matches!(command, Command::Stop))
            || is_endless && (self.is_closed || waiting().any(is_quit))
    }

    /// Where an `isready` waits that should be answered before `running` ends.
    fn ready_to_answer(&self, running: &Command, elapsed: Duration) -> Option<usize> {
        let place =
            self.waiting.iter().position(|command| matches!(command, Ok(Command::IsReady)))?;
        let is_due = place == 0 && elapsed >= READY_GRACE && !matches!(running, Command::Perft(_));
        (is_due || running.is_endless()).then_some(place)
    }
}

fn read_commands(events: &Sender<Event>) {
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let command = match str::from_utf8(&line) {
            Ok(text) => Command::parse(text).transpose(),
            Err(_) => Some(Err(anyhow::anyhow!("the line is not valid UTF-8"))),
        };
        if command.is_some_and(|command| events.send(Event::Command(command)).is_err()) {
            return;
        }
    }
    let _ = events.send(Event::EndOfInput);
}

fn print(reply: Reply) -> io::Result<()> {
    // An error may quote the input, which must not break the line.
    let lines = reply.unwrap_or_else(|error| {
        vec![format!("info string error: {error:#}").replace(char::is_control, "\u{fffd}")]
    });
    let mut output = io::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(output, "{line}"))
}
