//! A session over a transport that is only two channels.

use std::sync::mpsc::{Receiver, Sender, channel};

use quayholm_net::protocol::{Command, Envelope, Event, Notice, decode};
use quayholm_net::{Name, Session, Status, Transport, TransportEvent};

struct Channels(Receiver<TransportEvent>, Sender<String>);

impl Transport for Channels {
    fn poll(&mut self) -> Option<TransportEvent> {
        self.0.try_recv().ok()
    }

    fn send(&mut self, text: String) -> bool {
        self.1.send(text).is_ok()
    }
}

#[test]
fn a_session_greets_enters_and_rejoins_over_any_transport() {
    let ((host, events), (frames, sent)) = (channel(), channel());
    let mut session = Session::over(Channels(events, frames), Name::new("Ann").unwrap(), None);
    let mut reply_to = |event| {
        host.send(event).unwrap();
        session.poll().unwrap();
        (sent.try_recv().unwrap_or_default(), session.status().clone())
    };
    let text = |json: &str| TransportEvent::Received(json.into());
    let welcome = text(r#"{"Welcome": {"version": 1, "maps": [], "features": ["tides"]}}"#);

    let hello = serde_json::json!({"Hello": {"features": quayholm_net::protocol::Features::supported(), "version": 1}});
    assert_eq!(reply_to(TransportEvent::Connected).0, hello.to_string());
    assert_eq!(reply_to(welcome.clone()).0, r#"{"EnterLobby":{"name":"Ann"}}"#);
    let entered = text(r#"{"Entered": {"name": "Ann", "token": "t", "users": [], "games": []}}"#);
    assert_eq!(reply_to(entered).1, Status::Connected);
    let lost = TransportEvent::Lost(Notice::ConnectionFault("rain".into()));
    assert_eq!(reply_to(lost).1, Status::Dialling(Some("rain".into())));
    reply_to(TransportEvent::Connected);
    assert_eq!(reply_to(welcome).0, r#"{"Rejoin":{"token":"t"}}"#);
    let english = Notice::CannotConnect.to_string();
    assert_eq!(reply_to(TransportEvent::Failed(Notice::CannotConnect)).1, Status::Ended(english.clone()));
    assert_eq!(session.code_of(&english), Some(&Notice::CannotConnect));
    assert!(session.host_features().iter().eq([&Name::new("tides").unwrap()]));
}

#[test]
fn features_are_extra_keys_that_a_plain_decoder_ignores_and_have_a_limit() {
    let hello = Envelope::new(Command::Hello { version: 1 }).with_features(Name::new("tides").into_iter().collect());
    assert_eq!(Envelope::decode(&hello.encode()).unwrap(), hello);
    assert_eq!(decode::<Command>(&hello.encode()).unwrap(), hello.message);
    assert!(Envelope::<Event>::decode(r#"{"Welcome": {"version": 1, "maps": []}}"#).unwrap().features.is_empty());

    let names: Vec<_> = (0..65).map(|number| number.to_string()).collect();
    let greedy = serde_json::json!({"Hello": {"version": 1, "features": names}}).to_string();
    assert_eq!(Envelope::<Command>::decode(&greedy).unwrap_err().to_string(), "features: the limit is 64 features");
}
