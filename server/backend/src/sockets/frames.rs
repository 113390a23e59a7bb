//! A WebSocket's frames, on the bare TCP stream. tungstenite reads them. They are written here,
//! because it would keep a buffer for each socket as large as the most that was ever sent to it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::{self, ErrorKind, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, Utf8Bytes};

use super::{MAX_MESSAGE_BYTES, Packet};

/// Each socket holds one, and hears little but answers.
const READ_BUFFER_BYTES: usize = 256;
const MAX_HEADER_BYTES: usize = 10;

/// A connection that HTTP has let go of.
pub struct Connection {
    pub stream: TcpStream,
    /// What came right behind the request.
    pub read_ahead: Bytes,
    /// Whatever must live as long as the connection does.
    pub guard: Box<dyn Send>,
}

pub(super) struct WebSocket {
    pub reader: FrameReader,
    pub writer: FrameWriter,
}

impl WebSocket {
    pub fn new(Connection { stream, read_ahead, guard }: Connection) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let protocol =
            WebSocketContext::from_partially_read(read_ahead.to_vec(), Role::Server, Some(config));
        let (incoming, outgoing) = stream.into_split();
        Self {
            reader: FrameReader { incoming, protocol, _guard: guard },
            writer: FrameWriter { outgoing, unsent: Vec::new() },
        }
    }

    /// Only before a session has it. Pings go unanswered that long.
    pub async fn receive(&mut self) -> Option<Utf8Bytes> {
        self.reader.text(&|_| {}).await
    }

    pub async fn send(&mut self, mut packets: VecDeque<Packet>) -> io::Result<()> {
        while !self.writer.write(&mut packets)? {
            poll_fn(|context| self.writer.poll_ready(context)).await?;
        }
        Ok(())
    }

    pub async fn close(mut self, last_packets: VecDeque<Packet>) -> io::Result<()> {
        self.send(last_packets).await?;
        let mut goodbye = io::Cursor::new(Vec::new());
        let normal = CloseFrame { code: CloseCode::Normal, reason: Utf8Bytes::default() };
        let _may_be_closed_already = self.reader.protocol.close(&mut goodbye, Some(normal));
        self.writer.add_frame(goodbye.get_ref());
        self.send(VecDeque::new()).await
    }
}

pub(super) struct FrameReader {
    incoming: OwnedReadHalf,
    protocol: WebSocketContext,
    _guard: Box<dyn Send>,
}

/// Takes a frame that the protocol itself answers with, such as a pong.
type Reply<'a> = &'a (dyn Fn(&[u8]) + Sync);

impl FrameReader {
    /// The next message, or `None` at the end. Safe to cancel.
    pub async fn text(&mut self, reply: Reply<'_>) -> Option<Utf8Bytes> {
        poll_fn(|context| {
            let mut stream = NonBlocking { incoming: &mut self.incoming, context, reply };
            loop {
                match self.protocol.read(&mut stream) {
                    Ok(Message::Text(text)) => return Poll::Ready(Some(text)),
                    Err(Error::Io(it)) if it.kind() == ErrorKind::WouldBlock => {
                        return Poll::Pending;
                    }
                    Ok(Message::Close(_)) | Err(_) => return Poll::Ready(None),
                    Ok(_) => {}
                }
            }
        })
        .await
    }
}

/// The stream as tungstenite wants it.
struct NonBlocking<'a, 'b> {
    incoming: &'a mut OwnedReadHalf,
    context: &'a mut Context<'b>,
    reply: Reply<'a>,
}

impl Read for NonBlocking<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        match Pin::new(&mut *self.incoming).poll_read(self.context, &mut buffer) {
            Poll::Ready(read) => read.map(|()| buffer.filled().len()),
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for NonBlocking<'_, '_> {
    fn write(&mut self, frame: &[u8]) -> io::Result<usize> {
        (self.reply)(frame);
        Ok(frame.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct FrameWriter {
    outgoing: OwnedWriteHalf,
    /// The rest of a write that the system took only a part of. It ends where a frame does.
    unsent: Vec<u8>,
}

impl FrameWriter {
    /// Takes all of the packets, in one system call, unless an earlier write is still stuck.
    /// Says whether everything has gone out.
    pub fn write(&mut self, packets: &mut VecDeque<Packet>) -> io::Result<bool> {
        if !self.flush()? {
            return Ok(false);
        }
        self.unsent.reserve_exact(packets.iter().map(|it| MAX_HEADER_BYTES + it.len()).sum());
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        for packet in packets.drain(..) {
            header.format(packet.len() as u64, &mut self.unsent).map_err(io::Error::other)?;
            self.unsent.extend(packet.text().as_bytes());
        }
        self.flush()
    }

    fn flush(&mut self) -> io::Result<bool> {
        while !self.unsent.is_empty() {
            match self.outgoing.try_write(&self.unsent) {
                Ok(written) => self.unsent = self.unsent[written..].to_vec(),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(false),
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }

    pub fn add_frame(&mut self, frame: &[u8]) {
        self.unsent.extend(frame);
    }

    pub fn unsent_bytes(&self) -> usize {
        self.unsent.len()
    }

    pub fn poll_ready(&self, context: &mut Context) -> Poll<io::Result<()>> {
        self.outgoing.as_ref().poll_write_ready(context)
    }
}
