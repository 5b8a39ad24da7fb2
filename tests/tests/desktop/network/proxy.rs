//! A bad network between a client and its server: it cuts, delays, repeats and changes messages.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Framing {
    Direct,
    WebSocket,
}

#[derive(Default)]
pub(super) struct Weather {
    pub(super) delay: Duration,
    pub(super) repeats: bool,
    /// New connections are dropped at once.
    pub(super) is_down: bool,
    /// The server's next so many messages are lost.
    pub(super) losses: usize,
    /// The server's next message is changed in its last byte.
    pub(super) tampers: bool,
    /// All that has passed, in the clear as far as the framing goes.
    pub(super) overheard: Vec<u8>,
    streams: Vec<TcpStream>,
}

pub(super) struct Proxy {
    pub(super) address: String,
    weather: Arc<Mutex<Weather>>,
}

impl Proxy {
    pub(super) fn to(server: &str, framing: Framing) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy =
            Self { address: listener.local_addr().unwrap().to_string(), weather: Arc::default() };
        let (server, weather) = (server.to_owned(), Arc::clone(&proxy.weather));
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut now = weather.lock().unwrap();
                let Some(Ok(server)) = (!now.is_down).then(|| TcpStream::connect(&server)) else {
                    continue;
                };
                for (from, to, is_server) in [(&client, &server, false), (&server, &client, true)] {
                    to.set_nodelay(true).unwrap();
                    now.streams.push(to.try_clone().unwrap());
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let weather = Arc::clone(&weather);
                    thread::spawn(move || {
                        let _ = pass(BufReader::new(from), &to, framing, is_server, &weather);
                        let _ = to.shutdown(Shutdown::Write);
                    });
                }
            }
        });
        proxy
    }

    pub(super) fn weather(&self) -> MutexGuard<'_, Weather> {
        self.weather.lock().unwrap()
    }

    /// Drops every connection, and lets none be made until the weather changes.
    pub(super) fn cut(&self) {
        let mut weather = self.weather();
        weather.is_down = true;
        weather.streams.drain(..).for_each(|it| drop(it.shutdown(Shutdown::Both)));
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.cut();
    }
}

fn pass(
    mut from: impl BufRead,
    mut to: &TcpStream,
    framing: Framing,
    is_server: bool,
    weather: &Mutex<Weather>,
) -> io::Result<()> {
    let (mut opening, end) =
        (Vec::new(), if framing == Framing::Direct { "\n" } else { "\r\n\r\n" });
    while (is_server || framing == Framing::WebSocket) && !opening.ends_with(end.as_bytes()) {
        take(&mut from, 1, &mut opening)?;
    }
    to.write_all(&opening)?;
    loop {
        let (mut frame, text) = read_frame(&mut from, framing)?;
        // To repeat a command such as `bind` would test the relay, and not Parlour.
        let is_mail = framing == Framing::Direct || text.windows(7).any(|it| it == b"\"phase\"");
        let mut now = weather.lock().unwrap();
        now.overheard.extend(text);
        let mut copies = 1 + usize::from(now.repeats && is_mail);
        if is_server && is_mail && now.losses > 0 {
            (copies, now.losses) = (0, now.losses - 1);
        } else if is_server && std::mem::take(&mut now.tampers) {
            *frame.last_mut().unwrap() ^= 1;
        }
        let delay = now.delay;
        drop(now);
        thread::sleep(delay);
        to.write_all(&frame.repeat(copies))?;
    }
}

/// A frame as it was sent, and what it carries.
fn read_frame(from: &mut impl Read, framing: Framing) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let (mut frame, number) =
        (Vec::new(), |it: Vec<u8>| it.iter().fold(0, |all, &it| all << 8 | usize::from(it)));
    let (length, mask) = if framing == Framing::Direct {
        (number(take(from, 4, &mut frame)?), vec![0])
    } else {
        let second = take(from, 2, &mut frame)?[1];
        let length = match second & 0x7f {
            126 => number(take(from, 2, &mut frame)?),
            127 => number(take(from, 8, &mut frame)?),
            short => short.into(),
        };
        (length, if second >> 7 == 1 { take(from, 4, &mut frame)? } else { vec![0] })
    };
    let text = take(from, length, &mut frame)?
        .iter()
        .zip(mask.iter().cycle())
        .map(|it| it.0 ^ it.1)
        .collect();
    Ok((frame, text))
}

fn take(from: &mut impl Read, count: usize, all: &mut Vec<u8>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; count];
    from.read_exact(&mut bytes)?;
    all.extend(&bytes);
    Ok(bytes)
}
