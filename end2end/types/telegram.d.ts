// What Telegram's clients and our scripts put on the window, for checking public/*.js.

type Receiver = (eventType: string, eventData: unknown) => void;

interface Window {
  TelegramWebviewProxy?: { postEvent(eventType: string, eventData: string): void };
  Telegram: { WebView: { receiveEvent: Receiver } };
  TelegramGameProxy: { receiveEvent: Receiver };
  TelegramGameProxy_receiveEvent: Receiver;
  stihiaBridge: {
    inTelegram(): boolean;
    isLeaving(): boolean;
    initData(): string | undefined;
    recall(key: string): string | undefined;
    remember(key: string, value: string): void;
    [other: string]: unknown;
  };
  stihiaJoining?: Promise<void>;
}

interface External {
  notify?(message: string): void;
}
