"""HTTP and WebSocket routes over the hall. `docs/protocol.md` describes them."""
