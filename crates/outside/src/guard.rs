//! Making sure that a program and its children end when the host does.
//!
//! The system does the watching, and no signal handler. So it holds however the host ends, SIGKILL included, and the
//! host keeps its exit status and still ignores what `nohup` has it ignore.

pub use self::system::ProcessGuard;

#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A script that is told a program's id, waits for its input to close, and kills that id's group and its own.
    /// The first is for a program that makes a group of its own, as `timeout` does.
    const WATCH: &str = "read id; read _; kill -s KILL -- ${id:+-$id} 0";

    /// A hold on a program and its children, which are killed when it is dropped or the host ends.
    pub struct ProcessGuard {
        /// The leader of the program's group. Only the host has the other end of its input.
        watcher: Child,
        program: Option<Pid>,
    }

    impl ProcessGuard {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            // It starts first, so that there is no moment in which the program runs unwatched.
            let mut watch = Command::new("/bin/sh");
            watch.args(["-c", WATCH]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let watcher = watch.process_group(0).spawn().map_err(|why| io::Error::other(format!("/bin/sh: {why}")))?;
            let mut guard = Self { watcher, program: None };
            let child = command.process_group(Pid::from_child(&guard.watcher).as_raw_pid()).spawn()?;
            guard.program = Some(Pid::from_child(&child));
            // A program that has already killed its own group has left nothing to watch.
            _ = guard.watcher.stdin.as_ref().map(|mut input| writeln!(input, "{}", child.id()));
            Ok((child, guard))
        }
    }

    impl Drop for ProcessGuard {
        fn drop(&mut self) {
            for group in self.program.into_iter().chain([Pid::from_child(&self.watcher)]) {
                _ = kill_process_group(group, Signal::KILL);
            }
            _ = self.watcher.wait();
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// A hold on a program and its children, which are killed when it is dropped or the host ends.
    pub struct ProcessGuard {
        _job: Job,
    }

    impl ProcessGuard {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let child = command.spawn()?;
            // It fails for a program that has already ended, which is a forfeit and no error.
            _ = job.assign_process(child.as_raw_handle() as isize);
            Ok((child, Self { _job: job }))
        }
    }
}
