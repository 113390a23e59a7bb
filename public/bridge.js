// Speaks Telegram's Mini App protocol, so that no script loads from another host. It runs before
// the page is drawn: Telegram may call in at once, and the theme must be right from the first frame.

(() => {
  /**
   * @typedef {{ data: string, version: string, platform: string, background?: string,
   *   client?: string, memory: Record<string, string> }} Launch
   * @typedef {{ top?: number, bottom?: number }} Insets
   */

  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const framed = window.parent !== window;
  const WEB_CLIENTS = ["web", "webk", "weba"].map((name) => `https://${name}.telegram.org`);

  /** @param {string | null | undefined} text */
  function parse(text) {
    try {
      return JSON.parse(text ?? "");
    } catch {
      return undefined;
    }
  }

  // Session storage where there is any. A frame with cookies blocked has none, and uses the
  // window's name, which also outlives a reload.
  const KEY = "stihia.launch";
  /** @returns {Launch | undefined} */
  function load() {
    try {
      return parse(sessionStorage.getItem(KEY)) ?? undefined;
    } catch {
      return parse(window.name)?.[KEY];
    }
  }
  function save() {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(launch));
    } catch {
      window.name = JSON.stringify({ [KEY]: launch });
    }
  }
  let launch = load();

  const fragment = new URLSearchParams(location.hash.slice(1).replace(/^[^=]*\?/, ""));
  const data = fragment.get("tgWebAppData") ?? "";
  const launched = fragment.has("tgWebAppVersion") || fragment.has("tgWebAppData");
  // Whoever holds the fragment can sign in, so it must not stay in an address that can be copied.
  if (launched) history.replaceState(null, "", location.pathname + location.search);
  // An old launch link in an ordinary browser is ignored, or it would shut a guest out of the tab.
  const inClient = framed || !!window.TelegramWebviewProxy || !!window.external?.notify;
  const expired = Date.now() / 1000 - Number(new URLSearchParams(data).get("auth_date")) > 86_400;
  const fresh = launched && (inClient || !expired);
  const isNew = fresh && data !== launch?.data;
  if (isNew) {
    const parent = location.ancestorOrigins?.[0] ?? document.referrer;
    launch = {
      client: WEB_CLIENTS.find((it) => `${parent}/`.startsWith(`${it}/`)),
      data,
      version: fragment.get("tgWebAppVersion") ?? "6.0",
      platform: fragment.get("tgWebAppPlatform") ?? "",
      background: parse(fragment.get("tgWebAppThemeParams"))?.bg_color,
      memory: {},
    };
    save();
  }
  // A client that reuses its WebView for another launch changes only the fragment.
  addEventListener(
    "hashchange",
    () => location.hash.includes("tgWebAppData=") && location.reload(),
  );
  const signed = new URLSearchParams(launch?.data);
  const user = parse(signed.get("user"));

  /** The page that each kind of start parameter names, by the letters before its id. */
  const OWN_PAGES = new Map([
    ["g", "/g"],
    ["q", "/my/copy"],
    ["edit", "/my/quiz"],
    ["k", "/my/join"],
    ["l", "/my/later"],
    ["club", "/my/club"],
    ["plan", "/my/plan"],
    ["daily", "/my/daily"],
  ]);
  let isLeaving = false;
  /** Sends a launch on to the page that its link names, and keeps the language where cookies cannot. */
  function redirect() {
    if (!launch) return;
    // A client can reuse old launch data, with the old parameter in it.
    const start = query.get("tgWebAppStartParam") ?? signed.get("start_param") ?? "";
    const [, code, team] = /^(\d{6})(?:-(\d{1,9}))?$/.exec(start) ?? [];
    const game = code && `/j/${code}`;
    const cohost = /^c-[\da-f]{64}$/.test(start) && `/my/cohost/${start.slice(2)}`;
    const [, kind = "", id] = /^([a-z]+)-([\da-f]{32})$/.exec(start) ?? [];
    const own = OWN_PAGES.has(kind) && `${OWN_PAGES.get(kind)}/${id}`;
    const library = /^pixel-\d{1,17}$/.test(start) && `/my/pixel/${start.slice(5)}`;
    const event = /^event(s|-\d{1,17})$/.test(start) && `/arena/events/${start.slice(6)}`;
    const named = (start === "arena" && "/arena") || (start === "import" && "/my/import");
    const place = game || cohost || own || library || event || named;
    const follows =
      location.pathname === "/" ? fresh : isNew || (fresh && query.has("tgWebAppStartParam"));
    const invited = follows && place !== location.pathname && place;
    const spoken = /^(ru|en)\b/.exec(user?.language_code ?? "")?.[1];
    const lang = query.get("lang") ?? launch.memory.lang ?? spoken ?? root.lang;
    if (query.has("lang")) launch.memory.lang = lang;
    save();
    if (invited || (lang !== root.lang && !query.has("lang"))) {
      isLeaving = true;
      const table = (invited ? team : query.get("team"))?.replace(/^/, "&team=") ?? "";
      location.replace(
        `${invited || location.pathname}?lang=${encodeURIComponent(lang)}${table}${location.hash}`,
      );
    }
  }

  /** @param {string} since */
  function supports(since) {
    const [major, minor = 0] = (launch?.version ?? "0").split(".").map(Number);
    const [sinceMajor, sinceMinor] = since.split(".").map(Number);
    return major > sinceMajor || (major === sinceMajor && minor >= sinceMinor);
  }

  /**
   * Does nothing on a client older than `since`.
   * @param {string} since @param {string} eventType @param {object} [eventData]
   */
  function send(since, eventType, eventData = {}) {
    if (!supports(since)) return;
    const message = JSON.stringify({ eventType, eventData });
    if (window.TelegramWebviewProxy) {
      window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
    } else if (window.external?.notify) {
      window.external.notify(message);
    } else if (framed) {
      // A message for another origin than the parent's is dropped.
      for (const origin of launch?.client ? [launch.client] : WEB_CLIENTS)
        window.parent.postMessage(message, origin);
    }
  }

  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  function applyTheme() {
    const channels = launch?.background
      ?.match(/[\da-f]{2}/gi)
      ?.map((it) => Number.parseInt(it, 16));
    const light = channels
      ? channels[0] * 3 + channels[1] * 6 + channels[2] > 1275
      : prefersLight.matches;
    // The big screen is dark in any room, unless its address says otherwise.
    const isScreen = location.pathname.startsWith("/screen/");
    root.dataset.theme = (isScreen ? location.search.includes("theme=light") : light)
      ? "light"
      : "dark";
    const color = getComputedStyle(root).getPropertyValue("--ground").trim();
    send("6.1", "web_app_set_background_color", { color });
    send("6.9", "web_app_set_header_color", { color });
  }

  /** @param {string} name @param {number | undefined} pixels */
  function setLength(name, pixels) {
    if (Number.isFinite(pixels)) root.style.setProperty(name, `${pixels}px`);
  }

  /** @param {string} kind @param {Insets} insets */
  function setInsets(kind, insets) {
    setLength(`--${kind}-top`, insets.top);
    setLength(`--${kind}-bottom`, insets.bottom);
  }

  /** @param {string} name @param {unknown} [detail] */
  const tell = (name, detail) => dispatchEvent(new CustomEvent(`stihia:${name}`, { detail }));

  let downloadUrl = "";
  /** @type {Map<string, (value?: string) => void>} */
  const readers = new Map();
  const READ_WITHIN_MS = 1500;

  /** @param {string} eventType @param {any} eventData */
  function receive(eventType, eventData) {
    if (!launch) return;
    switch (eventType) {
      case "theme_changed":
        launch.background = eventData?.theme_params?.bg_color;
        save();
        return applyTheme();
      case "viewport_changed":
        if (eventData?.is_state_stable && eventData.height > 0)
          setLength("--viewport", eventData.height);
        return;
      case "safe_area_changed":
        return setInsets("device", eventData ?? {});
      case "content_safe_area_changed":
        return setInsets("controls", eventData ?? {});
      case "visibility_changed":
        return eventData?.is_visible && tell("resume");
      case "back_button_pressed": {
        const sheet = document.querySelector("dialog");
        return sheet ? sheet.close() : tell("back");
      }
      case "qr_text_received":
        send("6.4", "web_app_close_scan_qr_popup");
        return tell("scanned", String(eventData?.data));
      case "write_access_requested":
        launch.memory.askedToWrite = "yes";
        save();
        return tell("write-access");
      case "file_download_requested":
        return eventData?.status === "cancelled" && tell("download-cancelled", downloadUrl);
      case "device_storage_key_received":
      case "device_storage_failed":
        return readers.get(eventData?.req_id)?.(eventData.value ?? undefined);
      case "reload_iframe":
        send("6.0", "iframe_will_reload");
        return location.reload();
    }
  }

  window.Telegram = { WebView: { receiveEvent: receive } };
  window.TelegramGameProxy = { receiveEvent: receive };
  window.TelegramGameProxy_receiveEvent = receive;
  addEventListener("message", (event) => {
    const message = framed && event.source === window.parent ? parse(event.data) : undefined;
    if (message) receive(message.eventType, message.eventData);
  });

  const openInTelegram = (/** @type {string} */ path_full) =>
    send("7.0", "web_app_open_tg_link", { path_full });

  window.stihiaBridge = {
    inTelegram: () => launch !== undefined,
    isLeaving: () => isLeaving,
    initData: () => launch?.data || undefined,
    recall: (/** @type {string} */ key) => launch?.memory[key],
    remember(/** @type {string} */ key, /** @type {string} */ value) {
      if (launch) launch.memory[key] = value;
      save();
    },
    keepOnDevice: (/** @type {string} */ key, /** @type {string | undefined} */ value) =>
      send("9.0", "web_app_device_storage_save_key", { req_id: "save", key, value: value ?? null }),
    readFromDevice: (/** @type {string} */ key) =>
      new Promise((resolve) => {
        readers.set(key, resolve);
        setTimeout(resolve, supports("9.0") ? READ_WITHIN_MS : 0);
        send("9.0", "web_app_device_storage_get_key", { req_id: key, key });
      }),
    showBackButton: (/** @type {boolean} */ is_visible) =>
      send("6.1", "web_app_setup_back_button", { is_visible }),
    guardAgainstClosing(/** @type {boolean} */ on) {
      send("6.2", "web_app_setup_closing_behavior", { need_confirmation: on });
      send("7.7", "web_app_setup_swipe_behavior", { allow_vertical_swipe: !on });
    },
    vibrate(/** @type {string} */ kind) {
      const feedback = ["success", "error"].includes(kind)
        ? { type: "notification", notification_type: kind }
        : { type: "impact", impact_style: kind };
      send("6.1", "web_app_trigger_haptic_feedback", feedback);
    },
    // Other clients have no camera, and close the scanner at once.
    canScan: () => supports("6.4") && /^(android|ios)/.test(launch?.platform ?? ""),
    scan: (/** @type {string} */ text) => send("6.4", "web_app_open_scan_qr_popup", { text }),
    // Before 7.0 opening a Telegram link closed the app.
    canShare: () => supports("7.0"),
    share(/** @type {string} */ url, /** @type {string} */ text) {
      openInTelegram(`/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`);
    },
    openInTelegram,
    canAskToWrite: () =>
      supports("6.9") && !!user && !user.allows_write_to_pm && !launch?.memory.askedToWrite,
    askToWrite: () => send("6.9", "web_app_request_write_access"),
    openOutside: (/** @type {string} */ url) => send("6.1", "web_app_open_link", { url }),
    // Telegram's frames block downloads, so the client or an outside browser must fetch the file.
    download(/** @type {string} */ path, /** @type {string} */ file_name) {
      const url = new URL(path, location.href).href;
      downloadUrl = url;
      if (supports("8.0")) send("8.0", "web_app_request_file_download", { url, file_name });
      else if (launch) send("6.0", "web_app_open_link", { url });
      else Object.assign(document.createElement("a"), { href: url, download: file_name }).click();
    },
  };

  redirect();
  if (framed) send("6.0", "iframe_ready", { reload_supported: true });
  applyTheme();
  prefersLight.addEventListener("change", applyTheme);
  send("6.0", "web_app_expand");
  send("6.0", "web_app_request_viewport");
  send("8.0", "web_app_request_safe_area");
  send("8.0", "web_app_request_content_safe_area");
  addEventListener("DOMContentLoaded", () => send("6.0", "web_app_ready"));
})();
