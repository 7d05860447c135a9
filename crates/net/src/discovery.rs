//! Finding hosts on the local network, by multicast DNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

use mdns_sd::{ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{Name, Nearby};

const SERVICE: &str = "_quayholm._tcp.local.";
/// The most hosts that are listed, which is more than a list on a phone can show.
const MOST_HOSTS: usize = 100;

/// A host's announcement on the local network, which lasts until it is dropped.
pub struct Announcer(ServiceDaemon, String);

impl Announcer {
    pub fn start(name: &Name, port: u16) -> mdns_sd::Result<Self> {
        // The name travels as plain text beside a label of our own, so any name will do.
        let label = format!("quayholm-{:08x}", rand::random::<u32>());
        let title = &name[..name.floor_char_boundary(200)];
        let service = ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), port, &[("name", title)][..])?;
        let announcer = Self(ServiceDaemon::new()?, service.get_fullname().to_owned());
        announcer.0.register(service.enable_addr_auto())?;
        Ok(announcer)
    }

    #[deprecated(note = "use `start`")]
    pub fn light(name: &Name, port: u16) -> mdns_sd::Result<Self> {
        Self::start(name, port)
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        _ = self.0.unregister(&self.1);
        _ = self.0.shutdown();
    }
}

/// A search that keeps a list of the hosts nearby until it is dropped.
pub struct HostFinder(ServiceDaemon, Arc<Mutex<BTreeMap<String, Nearby>>>);

impl HostFinder {
    /// Begins to look for hosts. `wake` is called when the list may have changed.
    pub fn start(wake: impl Fn() + Send + 'static) -> mdns_sd::Result<Self> {
        let finder = Self(ServiceDaemon::new()?, Arc::default());
        let (events, hosts) = (finder.0.browse(SERVICE)?, finder.1.clone());
        std::thread::spawn(move || {
            for event in events {
                let mut hosts = hosts.lock().expect("nothing panics under this lock");
                match event {
                    ServiceEvent::ServiceResolved(service) if hosts.len() < MOST_HOSTS => {
                        let name = service.get_property_val_str("name").and_then(|name| Name::new(name).ok());
                        let ip = service.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip));
                        if let Some((name, ip)) = name.zip(ip) {
                            let address = SocketAddr::new(IpAddr::V4(ip), service.get_port()).into();
                            hosts.insert(service.get_fullname().to_owned(), Nearby { name, address });
                        }
                    }
                    ServiceEvent::ServiceRemoved(_, label) => _ = hosts.remove(&label),
                    _ => continue,
                }
                wake();
            }
        });
        Ok(finder)
    }

    #[deprecated(note = "use `start`")]
    pub fn post(wake: impl Fn() + Send + 'static) -> mdns_sd::Result<Self> {
        Self::start(wake)
    }

    pub fn hosts(&self) -> Vec<Nearby> {
        self.1.lock().expect("nothing panics under this lock").values().cloned().collect()
    }
}

impl Drop for HostFinder {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}
