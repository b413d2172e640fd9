import type { FastifyReply, FastifyRequest } from 'fastify';
import { type DestinationStream, type Logger, pino } from 'pino';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/**
 * A line of JSON an event. Invitations and share links carry their secret in the path, and a database error can quote
 * a row, so requests and errors are described from an allow-list.
 */
export function makeLog(level: LogLevel, destination: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      redact: { paths: ['url', 'path'], remove: true },
      serializers: {
        msg: (text: unknown) => withoutSecrets(String(text)),
        err: describeError,
        req: ({ method, routeOptions }: FastifyRequest) => ({ method, route: routeOptions?.url }),
        res: ({ statusCode }: FastifyReply) => ({ status: statusCode }),
      },
    },
    destination,
  );
}

export async function logRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const details = { req: request, res: reply, ms: Math.round(reply.elapsedTime), user: request.caller?.user.id };
  request.log.info(details, 'request');
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutSecrets(String(error)) };
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    message: withoutSecrets(error.message),
    stack: error.stack?.match(/(?<=^ {4}at ).*/gm) ?? undefined,
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** Libraries quote addresses in their messages. This takes out passwords, long path segments and mailboxes. */
function withoutSecrets(text: string): string {
  return text
    .slice(0, 2000)
    .replace(/(?<=[/#=])[\w-]{20,}/g, '…')
    .replace(/[^\s/<"']+@/g, '…@');
}
