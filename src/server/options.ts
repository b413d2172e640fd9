export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** The address that people use, when a proxy stands in front. */
  readonly publicUrl?: URL | undefined;
  /** Whether to believe the nearest proxy about who is calling. */
  readonly trustProxy?: boolean | undefined;
  /** Further host names under which the server may be reached. */
  readonly allowedHosts?: readonly string[] | undefined;
  /** Whether the classic API answers other machines too. */
  readonly classicApi?: boolean | undefined;
  /** Without it the server sends no mail. */
  readonly smtpUrl?: string | undefined;
  readonly mailFrom?: string | undefined;
}
