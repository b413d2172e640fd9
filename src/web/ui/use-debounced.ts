import { useEffect, useState } from 'react';

/** A value as it was at the last pause in typing. */
export function useDebounced<Value>(value: Value, pauseMs = 250): Value {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), pauseMs);
    return () => clearTimeout(timer);
  }, [value, pauseMs]);
  return debounced;
}
