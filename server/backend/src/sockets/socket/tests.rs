use std::net::{TcpListener, TcpStream};

use futures::FutureExt;
use tungstenite::protocol::Role;

use super::*;
use crate::sockets::frames::{Connection, FrameReader, WebSocket};

fn packet(text: &str) -> Packet {
    text.to_owned().into()
}

/// A socket on a real connection, and the client at its other end.
fn connected() -> (Socket, FrameReader, tungstenite::WebSocket<TcpStream>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (stream, _) = listener.accept().unwrap();
    stream.set_nonblocking(true).unwrap();
    let stream = stream.try_into().unwrap();
    let WebSocket { reader, writer } =
        WebSocket::new(Connection { stream, read_ahead: Default::default(), guard: Box::new(()) });
    let socket = Socket::open();
    socket.attach(writer);
    (socket, reader, tungstenite::WebSocket::from_raw_socket(client, Role::Client, None))
}

#[tokio::test]
async fn what_is_held_goes_out_in_order_with_the_next_packet_or_in_place_of_a_beat() {
    let socket = Socket::open();
    let written = || {
        let packets = socket.outgoing().now_or_never().flatten().unwrap_or_default();
        String::from_iter(packets.iter().map(Packet::text))
    };
    socket.hold(packet("a"));
    assert_eq!(written(), "");
    socket.send(packet("b"));
    assert_eq!(written(), "ab");
    socket.hold(packet("c"));
    assert_eq!(written(), "");
    socket.beat(&packet("beat"));
    assert_eq!(written(), "c");
    socket.beat(&packet("beat"));
    assert_eq!(written(), "beat");
}

#[tokio::test]
async fn a_client_that_stalls_and_recovers_gets_every_packet_whole_and_in_order() {
    let (socket, _reader, mut client) = connected();
    // Each of the three ways in which a frame gives its length.
    let text = |number: usize| number.to_string().repeat([1, 500, 70_000][number % 3]);
    socket.send_now(packet(&text(1)));
    socket.accept(packet(&text(0)));
    let writing = socket.clone();
    tokio::spawn(async move { writing.write_until_closed().await });
    let mut sent = 2;
    while socket.queue().bytes < 100_000 || sent < 10 {
        socket.send_now(packet(&text(sent)));
        sent += 1;
        tokio::task::yield_now().await;
    }
    assert!(socket.silent_since().is_none() && !socket.is_closed());
    let reading = move || (0..sent).all(|it| client.read().unwrap().to_text().unwrap() == text(it));
    assert!(tokio::task::spawn_blocking(reading).await.unwrap());
}

#[tokio::test]
async fn a_client_that_falls_too_far_behind_is_cut_off_and_one_that_keeps_up_is_not() {
    let (deaf, reader) = (Socket::open(), Socket::open());
    let packet = packet(&"4".repeat(POLL_BYTES));
    for _ in 0..=MAX_WAITING_BYTES / POLL_BYTES {
        deaf.send(packet.clone());
        reader.send(packet.clone());
        assert_eq!(reader.outgoing().await.unwrap().len(), 1);
    }
    assert!(deaf.outgoing().await.is_none());
}

#[tokio::test]
async fn pongs_that_cannot_go_out_count_toward_the_limit() {
    let (socket, mut reader, mut client) = connected();
    let pinging = std::thread::spawn(move || {
        for _ in 0..MAX_WAITING_BYTES / 100 {
            client.send(tungstenite::Message::Ping(vec![0; 125].into())).unwrap();
        }
        client.send("the end".into()).unwrap();
        client
    });
    assert_eq!(reader.text(&|frame| socket.send_frame(frame)).await.unwrap(), "the end");
    assert!(socket.is_closed());
    pinging.join().unwrap();
}

#[tokio::test]
async fn a_refused_client_hears_nothing_that_the_game_said_meanwhile() {
    let (socket, reader, mut client) = connected();
    socket.send_now(packet("hello"));
    socket.refuse(packet("44"));
    socket.write_until_closed().await;
    let (writer, last_packets) = socket.detach().unwrap();
    WebSocket { reader, writer }.close(last_packets).await.unwrap();
    assert_eq!(client.read().unwrap(), "44".into());
    assert!(client.read().unwrap().is_close());
}
