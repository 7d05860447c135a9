//! The real server under load, over loopback: `cargo bench -p quayholm-server [load] [neighbour] [length]`.
//! Linux only, as it reads `/proc` and uses `taskset`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use quayholm_net::protocol::{BotSeat, Command};
use quayholm_net::{News, Session, Status};
use quayholm_rules::Seat;
use support::guest::{Guest, name, options, start};
use support::process::{BINARY, Process};

const SEATS: usize = 4;
const BETWEEN_MOVES: Duration = Duration::from_secs(2);
const MOVES_A_TABLE: u32 = 30;
const IDLE: Duration = Duration::from_secs(10);

fn main() {
    let (flags, chosen): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    let is_wanted = |part: &str| {
        flags.iter().any(|flag| flag == "--bench") && (chosen.is_empty() || chosen.iter().any(|word| word == part))
    };
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if is_wanted("load") {
        println!("tables  actions  p50 ms  p99 ms  max ms  CPU %  peak MB  idle CPU %");
        [100, 1000].into_iter().for_each(measure_load);
    }
    is_wanted("neighbour").then(measure_neighbour);
    is_wanted("length").then(measure_length);
}

/// Starts a server with room for the largest run. `launcher` is the start of its command line.
fn serve(launcher: &[&str], folder: &Path) -> Process {
    let flags = "--listen 127.0.0.1:0 --seed 1 --max-rate 100000 --max-connections 4000 --max-tables 1000 --data-dir";
    Process::run(std::process::Command::new(launcher[0]).args(&launcher[1..]).args(flags.split(' ')).arg(folder))
}

/// Enters the lobby. `wake` is sent `number` whenever the guest has news.
fn enter(address: SocketAddr, number: usize, wake: &mpsc::Sender<usize>) -> Guest {
    let wake = wake.clone();
    let mut guest =
        Guest::with(Session::open(address.into(), name(&number.to_string()), None, move || _ = wake.send(number)));
    guest.wait(|guest| *guest.session.status() == Status::Connected);
    guest
}

/// Runs so many tables on one server, and prints a row of figures.
/// A move is timed from its sending until all four seats have its update.
fn measure_load(tables: usize) {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&[BINARY], folder.path());
    let (wake, woken) = mpsc::channel();
    let mut guests: Vec<Guest> = Vec::new();
    for number in 0..tables * SEATS {
        guests.push(enter(server.address, number, &wake));
        if number % SEATS == SEATS - 1 {
            start(&mut guests[number + 1 - SEATS..], options("classic", 10), 0);
        }
    }
    woken.try_iter().for_each(|number| _ = guests[number].hear());

    let (began, cpu_before) = (Instant::now(), cpu_seconds(&server));
    let (mut in_flight, mut latencies) = (vec![None; tables], Vec::new());
    for (slot, table) in (0..MOVES_A_TABLE * tables as u32).zip((0..tables).cycle()) {
        let due = began + BETWEEN_MOVES * slot / tables as u32;
        while let Ok(number) = woken.recv_timeout(due.saturating_duration_since(Instant::now())) {
            if let (Some(News::Moved { .. }), Some((sent, unheard))) =
                (guests[number].hear(), &mut in_flight[number / SEATS])
            {
                *unheard -= 1;
                if *unheard == 0 {
                    latencies.push(Instant::now() - *sent);
                    in_flight[number / SEATS] = None;
                }
            }
        }
        let now = Instant::now();
        if in_flight[table].is_none() && guests[table * SEATS..][..SEATS].iter_mut().any(Guest::step) {
            in_flight[table] = Some((now, SEATS));
        }
    }
    let busy = (cpu_seconds(&server) - cpu_before) / began.elapsed().as_secs_f64();

    std::thread::sleep(Duration::from_secs(1));
    let cpu_before = cpu_seconds(&server);
    std::thread::sleep(IDLE);
    let idle = (cpu_seconds(&server) - cpu_before) / IDLE.as_secs_f64();

    let [median, p99, most] = [0.5, 0.99, 1.0].map(|part| quantile_millis(&latencies, part));
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let peak: f64 =
        status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap();
    let (actions, busy, peak, idle) = (latencies.len(), busy * 100.0, peak / 1024.0, idle * 100.0);
    println!(
        "{tables:>6}  {actions:>7}  {median:>6.1}  {p99:>6.1}  {most:>6.1}  {busy:>5.1}  {peak:>7.0}  {idle:>10.1}"
    );
}

/// Times a table's moves on a server with one core, alone and then beside sixteen tables of masters.
fn measure_neighbour() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&["taskset", "--cpu-list", "0", BINARY], folder.path());
    let (mut table, pause) = (EndlessGame::begin(server.address), Duration::from_millis(50));
    let alone = table.time_moves(300, pause);
    let watch_masters = |number| {
        let (mut guest, options) = (Guest::enter(server.address, &format!("Watcher {number}")), options("classic", 10));
        let bots = (1..SEATS).map(|seat| BotSeat { seat: Seat::new(seat), level: name("master") }).collect();
        guest.create(options.clone(), None);
        guest.send(Command::GameOptionsChanged { options, bots });
        guest.send(Command::StartGame);
        guest.wait(|guest| guest.times_seated == 1);
        guest.send(Command::Lend { seat: Seat::new(0) });
        guest
    };
    let _watchers: Vec<_> = (0..16).map(watch_masters).collect();
    std::thread::sleep(Duration::from_secs(3));
    let (began, cpu_before) = (Instant::now(), cpu_seconds(&server));
    let beside = table.time_moves(300, pause);
    let busy = (cpu_seconds(&server) - cpu_before) / began.elapsed().as_secs_f64() * 100.0;
    print_times("alone", &alone);
    print_times(&format!("beside sixteen tables of masters, with the core {busy:.0}% busy"), &beside);
}

/// Times the thousand moves round move 500 of one game, and the thousand round move 10,000.
fn measure_length() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&[BINARY], folder.path());
    let times = EndlessGame::begin(server.address).time_moves(10_500, Duration::ZERO);
    print_times("round move 500", &times[..1000]);
    print_times("round move 10,000", &times[9500..]);
}

/// Two people who make only harmless moves.
struct EndlessGame {
    guests: [Guest; 2],
    woken: mpsc::Receiver<usize>,
}

impl EndlessGame {
    fn begin(address: SocketAddr) -> Self {
        let (wake, woken) = mpsc::channel();
        let mut guests = [0, 1].map(|number| enter(address, number, &wake));
        start(&mut guests, options("classic", 10), 0);
        Self { guests, woken }
    }

    fn time_moves(&mut self, count: usize, pause: Duration) -> Vec<Duration> {
        let time_one = |_| {
            std::thread::sleep(pause);
            let (sent, goal) = (Instant::now(), self.guests[0].public().flow.actions + 1);
            assert!(self.guests.iter().any(|guest| {
                let (view, ticket) = (guest.seats[0].view.view(), guest.seats[0].ticket);
                quayholm_ai::fallback(view).is_some_and(|action| guest.session.act(view.seat, ticket, action))
            }));
            while self.guests.iter().any(|guest| guest.public().flow.actions < goal) {
                self.guests[self.woken.recv().unwrap()].hear();
            }
            sent.elapsed()
        };
        (0..count).map(time_one).collect()
    }
}

fn print_times(what: &str, times: &[Duration]) {
    let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64;
    let [median, p99] = [0.5, 0.99].map(|part| quantile_millis(times, part));
    println!("A move {what}: median {median:.2} ms, mean {mean:.2} ms, p99 {p99:.2} ms");
}

fn quantile_millis(times: &[Duration], part: f64) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[((sorted.len() - 1) as f64 * part) as usize].as_secs_f64() * 1e3
}

fn cpu_seconds(server: &Process) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.child.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
