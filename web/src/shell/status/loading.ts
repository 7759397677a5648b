import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../client/api";

const RETRY_MS = 1500;

export const isServerUnreachable = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 0;

/** Loads something once, and retries for as long as the server is unreachable. */
export function useLoaded<T>(load: () => Promise<T>): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({});
  const [attempt] = useState(() => load);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    const run = () =>
      attempt().then(
        (value) => wanted && setResult({ value }),
        (error: unknown) => {
          if (!wanted) return;
          setResult({ error });
          if (isServerUnreachable(error)) timer = window.setTimeout(run, RETRY_MS);
        },
      );
    void run();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [attempt]);
  return result;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Spaceport` : "Spaceport";
  }, [title]);
}
