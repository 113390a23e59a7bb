// Lets a newcomer into a game while the app is still downloading. Anything but a plain success is
// left to the app, which tries again and explains.

(() => {
  /** As in the app. */
  const ACCOUNT_KEY = "stihia.account";
  /** Switching the language loads the page anew. */
  const TYPED_KEY = "stihia.typed-name";
  const TIMEOUT_MS = 7000;
  const settings = document.documentElement.dataset;
  const bridge = window.stihiaBridge;
  /** @type {HTMLElement | null} */
  const card = document.querySelector(".entrance[data-code]");
  const code = card?.dataset.code;
  const team = /[?&]team=(\d{1,9})/.exec(location.search)?.[1];

  /** @param {string} name @param {object} body @param {string} [token] */
  async function call(name, body, token) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), TIMEOUT_MS);
    const reply = await fetch(`/api/v1/${name}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        "Accept-Language": document.documentElement.lang,
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    if (!reply.ok) throw reply;
    return reply.text();
  }

  /** It throws where the browser refuses storage. */
  const hasAccount = () =>
    bridge.inTelegram()
      ? bridge.recall(ACCOUNT_KEY)
      : (sessionStorage.getItem(ACCOUNT_KEY) ?? localStorage.getItem(ACCOUNT_KEY));

  /** It is kept before the join, so that a reload finds the seat. @param {string} account */
  function keep(account) {
    if (bridge.inTelegram()) return bridge.remember(ACCOUNT_KEY, account);
    if (!localStorage.getItem(ACCOUNT_KEY)) localStorage.setItem(ACCOUNT_KEY, account);
    sessionStorage.setItem(ACCOUNT_KEY, account);
  }

  /** It takes turns with the sign of loading. @param {HTMLElement} card @param {boolean} on */
  function showForm(card, on) {
    for (const part of card.querySelectorAll(":scope > :not(h1)"))
      part.toggleAttribute("hidden", on === part.matches(".loading"));
  }

  /** @param {HTMLElement} card @returns {Promise<string>} */
  function askName(card) {
    const [input, error] = [card.querySelector("input"), card.querySelector(".error")];
    showForm(card, true);
    if (input) input.value ||= sessionStorage.getItem(TYPED_KEY) ?? "";
    input?.addEventListener("input", () => sessionStorage.setItem(TYPED_KEY, input.value));
    input?.focus();
    return new Promise((named) =>
      card.addEventListener("submit", (event) => {
        event.preventDefault();
        if (input?.value.trim()) named(input.value);
        else error?.replaceChildren(error.getAttribute("data-if-empty") ?? "");
      }),
    );
  }

  /** @param {HTMLElement} card */
  async function signIn(card) {
    const init_data = bridge.initData();
    if (init_data) return call("auth/telegram", { init_data });
    if ("noGuests" in settings) return;
    // The reply comes sooner than a name can be typed.
    const lost = new Promise((_, fail) => {
      call("game/check-code", { code }).catch((reply) => reply.status === 404 && fail(reply));
    });
    const name = await Promise.race([askName(card), lost]).finally(() => showForm(card, false));
    settings.sentName = name;
    sessionStorage.removeItem(TYPED_KEY);
    // Another tab may have signed in meanwhile.
    if (!hasAccount()) return call("auth/guest", { name });
  }

  async function join() {
    const account = card && !bridge.isLeaving() && !hasAccount() && (await signIn(card));
    if (!account) return;
    keep(account);
    const now = () => Math.round(performance.now());
    const sentAt = now();
    settings.joined = await call("game/join", { code, team }, JSON.parse(account).token);
    settings.joinedBetween = JSON.stringify([sentAt, now()]);
    delete settings.sentName;
    history.replaceState(null, "", `/g/${JSON.parse(settings.joined).game}`);
  }

  window.stihiaJoining = join().catch(() => {});
})();
