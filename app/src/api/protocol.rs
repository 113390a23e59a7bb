//! How a server function travels: JSON both ways, and an error with its own HTTP status.

use http::Method;
use leptos::server_fn::client::browser::BrowserClient;
use leptos::server_fn::server::Server;
use leptos::server_fn::{Protocol, ServerFn};
use serde::Serialize;
use serde::de::DeserializeOwned;
use stihia_shared::calls::Flags;

use super::{Failure, client};
use crate::browser::read_json;

/// Declares server functions, each with its path and any of the flags in [`stihia_shared::calls`].
/// Each hands its arguments to the method of the same name on the backend's `Call`.
macro_rules! endpoints {
    ($($path:tt $([$($flag:ident),+])? => $name:ident($($argument:ident: $kind:ty),*) -> $reply:ty;)*) => {$(
        #[leptos::server(
            prefix = "/api/v1",
            endpoint = $path,
            protocol = $crate::api::Api<{ 0 $($(| stihia_shared::calls::$flag)+)? }>
        )]
        pub async fn $name($($argument: $kind),*) -> Result<$reply, $crate::api::Failure> {
            let call = stihia_backend::Call::current();
            call.$name($($argument),*).await.map_err(|refusal| $crate::api::Failure(call.error(&refusal)))
        }
    )*};
}
pub(crate) use endpoints;

pub struct Api<const FLAGS: Flags>;

#[cfg(feature = "ssr")]
type Host = leptos::server_fn::axum::AxumServerFnBackend;
#[cfg(not(feature = "ssr"))]
type Host = leptos::server_fn::mock::BrowserMockServer;
type Request = <Host as Server<Failure>>::Request;
type Response = <Host as Server<Failure>>::Response;

impl<Arguments, Reply, const FLAGS: Flags> Protocol<Arguments, Reply, BrowserClient, Host, Failure>
    for Api<FLAGS>
where
    Arguments: ServerFn<Output = Reply, Error = Failure> + Serialize + DeserializeOwned + 'static,
    Reply: Serialize + DeserializeOwned + Send + 'static,
{
    const METHOD: Method = Method::POST;

    /// The function is reached through its type: a heavy call runs on a thread of its own, to
    /// which the borrowed one cannot go.
    #[cfg(feature = "ssr")]
    async fn run_server<F, Fut>(request: Request, _: F) -> Result<Response, Failure>
    where
        F: Fn(Arguments) -> Fut + Send,
        Fut: Future<Output = Result<Reply, Failure>> + Send,
    {
        use stihia_backend::web::{Endpoint, respond};

        let endpoint = Endpoint {
            path: Arguments::PATH,
            flags: FLAGS,
            handler: |call, body| Box::pin(respond(call, body, Arguments::run_body)),
        };
        Ok(endpoint.serve(request).await)
    }

    #[cfg(not(feature = "ssr"))]
    async fn run_server<F, Fut>(_: Request, _: F) -> Result<Response, Failure>
    where
        F: Fn(Arguments) -> Fut + Send,
        Fut: Future<Output = Result<Reply, Failure>> + Send,
    {
        unreachable!("a browser serves no calls")
    }

    async fn run_client(path: &str, arguments: Arguments) -> Result<Reply, Failure> {
        let body = serde_json::to_string(&arguments).map_err(|_| Failure::offline())?;
        read_json(&client::post(path, body, FLAGS).await?).ok_or_else(Failure::offline)
    }
}
