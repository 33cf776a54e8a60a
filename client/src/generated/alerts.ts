// Written by scripts/types. Do not edit.

export interface PushKeys {
  p256dh: string;
  auth: string;
}

export interface Subscription {
  endpoint: string;
  keys: PushKeys;
}

export interface NewAlerts {
  url: string | null;
  push: Subscription | null;
}

export interface AlertAddress {
  id: string;
  service: string;
  device: string | null;
}

export interface Alerts {
  addresses: AlertAddress[];
  services: string[];
}

export interface PushKey {
  key: string;
}
