import { listOf, textAt, type Json } from '../http/json.js';
import type { Stage } from './stage.js';

export const NOTIFYING = ['POST */api/v2/alerts'];

export function isResolved(alert: Json): boolean {
  return Date.parse(textAt(alert, 'endsAt')) <= Date.now();
}

export function sent({ alerts }: Stage, name: string): Json[] {
  return alerts.flatMap(listOf).filter((alert) => textAt(alert, 'labels.alertname') === name);
}
