//! Many tables on one server, over loopback: `cargo bench -p quayholm-server`. Linux only, as it reads `/proc`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use quayholm_net::{News, Session, Status};
use support::guest::{Guest, name, options, start};
use support::process::Process;

const SEATS: usize = 4;
const SECONDS: u32 = 60;
const IDLE: Duration = Duration::from_secs(10);

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        println!("tables  actions  p50 ms  p99 ms  max ms  CPU %  peak MB  idle CPU %");
        [20, 200].into_iter().for_each(measure);
    }
}

/// Runs so many tables on one server, and prints a row of figures. Each table makes one move a second.
/// A move is timed from its sending until all four seats have its update.
fn measure(tables: usize) {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start("127.0.0.1:0", folder.path());
    let (wake, woken) = mpsc::channel();
    let mut guests: Vec<Guest> = Vec::new();
    for number in 0..tables * SEATS {
        let wake = wake.clone();
        guests.push(Guest::with(Session::open(server.address.into(), name(&number.to_string()), None, move || {
            _ = wake.send(number)
        })));
        guests[number].wait(|guest| *guest.session.status() == Status::Connected);
        if number % SEATS == SEATS - 1 {
            start(&mut guests[number + 1 - SEATS..], options("classic", 10), 0);
        }
    }

    let (began, cpu_before) = (Instant::now(), cpu_seconds(&server));
    let (mut in_flight, mut latencies) = (vec![None; tables], Vec::new());
    for (slot, table) in (0..SECONDS * tables as u32).zip((0..tables).cycle()) {
        let due = began + Duration::from_secs(1) * slot / tables as u32;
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

    latencies.sort();
    let [median, p99, most] =
        [0.5, 0.99, 1.0].map(|part| latencies[((latencies.len() - 1) as f64 * part) as usize].as_secs_f64() * 1e3);
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let peak: f64 =
        status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap();
    let (actions, busy, peak, idle) = (latencies.len(), busy * 100.0, peak / 1024.0, idle * 100.0);
    println!(
        "{tables:>6}  {actions:>7}  {median:>6.1}  {p99:>6.1}  {most:>6.1}  {busy:>5.1}  {peak:>7.0}  {idle:>10.1}"
    );
}

fn cpu_seconds(server: &Process) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.child.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
