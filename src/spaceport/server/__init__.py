"""Tables over HTTP and WebSocket: storage, the clock and bot workers."""
