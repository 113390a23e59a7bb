//! A client's TCP stream, which notes whether a reply is the last thing that it carried.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll};

use hyper::upgrade::{Parts, Upgraded};
use hyper_util::rt::TokioIo;
use stihia_backend::sockets::Connection;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::crowds::Place;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Busy,
    Replied,
    /// The reply has been seen, and a rest is planned.
    Idle,
    /// hyper is letting go of it, and must not close it.
    Resting,
}

#[derive(Clone, Default)]
pub struct LastActivity(Arc<Mutex<Activity>>);

impl LastActivity {
    pub fn get(&self) -> Activity {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, activity: Activity) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = activity;
    }
}

pub struct Wire {
    pub stream: TcpStream,
    pub activity: LastActivity,
    place: Place,
}

impl Wire {
    pub fn new(stream: TcpStream, place: Place) -> Self {
        Self { stream, activity: LastActivity::default(), place }
    }

    /// For a WebSocket, which stays counted among its address's connections.
    pub fn unwrap(upgraded: Upgraded) -> Option<Connection> {
        let Parts { io, read_buf, .. } = upgraded.downcast::<TokioIo<Self>>().ok()?;
        let Self { stream, place, .. } = io.into_inner();
        Some(Connection { stream, read_ahead: read_buf, guard: Box::new(place) })
    }

    fn note_write<T>(&self, written: Poll<T>) -> Poll<T> {
        self.activity.set(if written.is_ready() { Activity::Replied } else { Activity::Busy });
        written
    }
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.stream).poll_read(context, buffer);
        if read.is_ready() {
            self.activity.set(Activity::Busy);
        }
        read
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.note_write(written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.note_write(written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        match self.activity.get() {
            Activity::Resting => Poll::Ready(Ok(())),
            _ => Pin::new(&mut self.stream).poll_shutdown(context),
        }
    }
}
