import { LOOPBACK } from '@recipkg-tests/core';

export const FOLDER_ID = 'shared';

/** What a check may choose about a node. It takes effect at the next start. */
export interface Settings {
  type?: 'sendreceive' | 'sendonly' | 'receiveonly';
  /** Notice changes without being asked to scan. */
  watch?: boolean;
  /** Keep replaced and deleted files in `.stversions`. */
  trashcan?: boolean;
  /** What the peer may do. Default: `share`. A `stranger` is not in the configuration at all. */
  peer?: 'share' | 'connect' | 'stranger';
  /** The port at which it looks for the peer. Default: the peer's own. */
  dials?: number | 'nobody';
}

export interface Layout {
  id: string;
  peerId: string;
  folder: string;
  apiKey: string;
  apiPort: number;
  syncPort: number;
  /** Unknown until the peer has started; the peer then dials us. */
  peerPort: number | undefined;
}

/** All of these are on by default, and most would reach beyond this machine. */
const SWITCHED_OFF = [
  'globalAnnounceEnabled',
  'localAnnounceEnabled',
  'relaysEnabled',
  'natEnabled',
  'crashReportingEnabled',
  'startBrowser',
  'setLowPriority',
];

/** The whole of `config.xml`. No value in it needs escaping. */
export function configuration(
  layout: Layout,
  { type = 'sendreceive', watch = false, trashcan, peer = 'share', dials = layout.peerPort ?? 'nobody' }: Settings,
): string {
  const peerAddress = dials === 'nobody' ? 'dynamic' : `tcp://${LOOPBACK}:${dials}`;
  const lines = [
    '<configuration version="51">',
    `<folder id="${FOLDER_ID}" path="${layout.folder}" type="${type}" rescanIntervalS="3600" fsWatcherEnabled="${watch}" fsWatcherDelayS="1">`,
    `<device id="${layout.id}"/>`,
    peer === 'share' && `<device id="${layout.peerId}"/>`,
    trashcan && '<versioning type="trashcan"/>',
    '<maxConflicts>10</maxConflicts><pullerDelayS>0</pullerDelayS><minDiskFree unit="%">0</minDiskFree>',
    '</folder>',
    `<device id="${layout.id}"><address>dynamic</address></device>`,
    peer !== 'stranger' && `<device id="${layout.peerId}"><address>${peerAddress}</address></device>`,
    `<gui enabled="true" tls="false"><address>${LOOPBACK}:${layout.apiPort}</address><apikey>${layout.apiKey}</apikey></gui>`,
    `<options><listenAddress>tcp://${LOOPBACK}:${layout.syncPort}</listenAddress>`,
    SWITCHED_OFF.map((option) => `<${option}>false</${option}>`).join(''),
    '<urAccepted>-1</urAccepted><autoUpgradeIntervalH>0</autoUpgradeIntervalH><stunKeepaliveStartS>0</stunKeepaliveStartS>',
    '<reconnectionIntervalS>5</reconnectionIntervalS><minHomeDiskFree unit="%">0</minHomeDiskFree></options>',
    '</configuration>',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
