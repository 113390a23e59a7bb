// What Telegram's clients put on the window and expect to find there, for checking public/*.js.

type Receiver = (eventType: string, eventData: unknown) => void;

interface Window {
  TelegramWebviewProxy?: { postEvent(eventType: string, eventData: string): void };
  Telegram: { WebView: { receiveEvent: Receiver } };
  TelegramGameProxy: { receiveEvent: Receiver };
  TelegramGameProxy_receiveEvent: Receiver;
  stihiaBridge: object;
}

interface External {
  notify?(message: string): void;
}
