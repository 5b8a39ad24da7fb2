//! Commands that work whichever app has the screen, and readers that take a port's bytes.

use core::fmt;

use super::{Command, Context, Job, Show, Specs};
use crate::console::Port;
use crate::console::terminal::Presence;
use crate::job::Work;

/// What a [`Service`] hears of a port.
#[derive(Debug)]
pub enum Traffic<'a> {
    /// A line as it is being typed, and whether that is at the menu. Every service hears it.
    Typed(&'a str, bool),
    /// The port has just been opened, and is the service's for good.
    Dedicated,
    /// The port has been [diverted](super::Next::divert) to it. All that follows is of that port.
    Diverted,
    Bytes(&'a [u8]),
    /// Nothing has come for so many milliseconds.
    Silence(u64),
    End,
    Work(Work<'a>),
}

/// A table of commands that work anywhere. Its type has a constant `IDLE`, from which it starts.
pub trait Service: 'static {
    fn commands() -> &'static [Command<Self>]
    where
        Self: Sized;

    /// Returns how many of the [`Traffic::Bytes`] it has taken.
    fn handle(&mut self, _traffic: Traffic, _cx: &mut Context) -> usize {
        0
    }

    /// What the diverted port waits for. Once its input has ended, it stays open while this is
    /// `Some`, as [`Job::Background`] is between searches.
    fn job(&self) -> Option<Job> {
        None
    }

    /// Bytes were lost at this point of the diverted port's input.
    fn lose_bytes(&mut self) {}

    /// A port is gone, or has been opened afresh.
    fn forget(&mut self, _port: Port) {}
}

/// A port as the service that reads it sees it. Text that is written here goes out as it is.
#[expect(missing_debug_implementations, reason = "a context has none")]
pub struct Wire<'a, 'b>(pub &'a mut Context<'b>);

impl Wire<'_, '_> {
    /// The bytes that can be written now.
    pub fn room(&mut self) -> usize {
        self.0.terminals.output(self.0.port).room()
    }

    /// Whether the answer to the last line is still to be taken.
    pub fn is_backed_up(&mut self) -> bool {
        self.0.terminals.output(self.0.port).is_backed_up()
    }

    pub fn has_input_ended(&self) -> bool {
        self.0.terminals.client(self.0.port).presence == Presence::Leaving
    }

    /// Gives the port's bytes back to the line editor.
    pub fn end_diversion(&mut self) {
        let cx = &mut *self.0;
        let client = cx.terminals.client_mut(cx.port);
        let was_protocol = client.speaks_protocol();
        (client.diversion, client.last_act_ms) = (None, cx.platform.now_ms());
        cx.clear_notes();
        cx.terminals.adapt(cx.port);
        cx.show(if was_protocol { Show::Board } else { Show::Prompt });
    }
}

impl fmt::Write for Wire<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.terminals.output(self.0.port).queue.write_str(text)
    }
}

/// A list of services, as nested pairs that end in `()`.
pub trait Services: 'static {
    fn commands(index: usize) -> Option<Specs>
    where
        Self: Sized;

    fn get(&self, index: usize) -> Option<&dyn Service>;

    fn get_mut(&mut self, index: usize) -> Option<&mut dyn Service>;

    /// Runs a row of a service's table of commands.
    fn run(&mut self, index: usize, row: usize, argument: &str, cx: &mut Context);
}

impl Services for () {
    fn commands(_: usize) -> Option<Specs> {
        None
    }

    fn get(&self, _: usize) -> Option<&dyn Service> {
        None
    }

    fn get_mut(&mut self, _: usize) -> Option<&mut dyn Service> {
        None
    }

    fn run(&mut self, _: usize, _: usize, _: &str, _: &mut Context) {}
}

impl<S: Service, Rest: Services> Services for (S, Rest) {
    fn commands(index: usize) -> Option<Specs> {
        let own: Specs = |row| S::commands().get(row).map(|command| &command.spec);
        index.checked_sub(1).map_or(Some(own), Rest::commands)
    }

    fn get(&self, index: usize) -> Option<&dyn Service> {
        if index == 0 { Some(&self.0) } else { self.1.get(index - 1) }
    }

    fn get_mut(&mut self, index: usize) -> Option<&mut dyn Service> {
        if index == 0 { Some(&mut self.0) } else { self.1.get_mut(index - 1) }
    }

    fn run(&mut self, index: usize, row: usize, argument: &str, cx: &mut Context) {
        match index.checked_sub(1) {
            Some(index) => self.1.run(index, row, argument, cx),
            None => (S::commands()[row].run)(&mut self.0, argument, cx),
        }
    }
}
